import { boardOf, button, cell, expect, expectBoard, test } from "./support/fixtures.js";
import {
  BLANKS,
  PUZZLE,
  SOLUTION,
  enter,
  expectCounters,
  expectLabel,
  finish,
  openFromMenu,
  openPuzzle,
  openWithStoppedClock,
  solve,
  withDigit,
} from "./support/game.js";

const congratulations = (page) => page.getByRole("dialog").filter({ hasText: "Congratulations!" });

test("a first visit is playable without the worker", async ({ page, context }) => {
  await context.route("**/engine-worker.js", () => {});
  await page.goto("./");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  const board = await boardOf(page);
  expect(board).toMatch(/\d/);
  await enter(page, board.indexOf("."), "5");
  await expectBoard(page, board.replace(".", "5"));
});

test("a whole game by keyboard ends with its time, hints and mistakes", async ({ page }) => {
  await openWithStoppedClock(page);
  await enter(page, 0, "1");
  await button(page, "Check cell").click();
  await expectCounters(page, 0, 1);
  await button(page, "Reveal cell").click();
  await expectCounters(page, 1, 1);
  await page.clock.runFor(65_000);
  await finish(page);
  await expect(congratulations(page)).toContainText("Time 1:05 Hints 1 Mistakes 1");

  await page.keyboard.press("Escape");
  await page.clock.runFor(10_000);
  await expect(page.getByRole("timer")).toHaveText("1:05");
  await openFromMenu(page, "Statistics");
  await expect(page.getByRole("region", { name: "Easy" })).toContainText("Won 1 Unaided 0 Best – Median 1:05");
  await expect(page.getByRole("img", { name: "Times: 1:05" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a whole game by touch, with nothing that opens the system keyboard", async ({ page }) => {
    await openPuzzle(page);
    await expect(page.locator("input, textarea, [contenteditable]")).toHaveCount(0);
    for (const index of BLANKS) {
      await cell(page, index).tap();
      await button(page, SOLUTION[index]).tap();
    }
    await expect(congratulations(page)).toBeVisible();
  });
});

test("a clash is marked by shape, and differently from a wrong digit", async ({ page }) => {
  const marks = (index) =>
    cell(page, index).evaluate((element) => ({
      ring: getComputedStyle(element, "::before").content !== "none",
      strike: getComputedStyle(element.firstElementChild, "::after").content !== "none",
    }));
  await openPuzzle(page);
  await enter(page, 0, "3");
  await expectLabel(page, 0, "Row 1, column 1, 3, entered, clashes");
  await expectLabel(page, 1, "Row 1, column 2, 3, given, clashes");
  expect(await marks(0)).toEqual({ ring: true, strike: false });

  await enter(page, 0, "1");
  await button(page, "Check cell").click();
  await expectLabel(page, 0, "Row 1, column 1, 1, entered, wrong");
  expect(await marks(0)).toEqual({ ring: false, strike: true });
});

test("Check cell makes a right digit a given, and Reveal cell fills one in", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Check cell").click();
  await expect(page.getByText("Choose a cell first.")).toBeVisible();
  await enter(page, 0, SOLUTION[0]);
  await button(page, "Check cell").click();
  await expectLabel(page, 0, /given$/);
  await enter(page, 0, "Delete");
  await cell(page, 3).click();
  await button(page, "Reveal cell").click();
  await expectBoard(page, withDigit(withDigit(PUZZLE, 0, SOLUTION[0]), 3, SOLUTION[3]));
  await button(page, "Undo").click();
  await expectBoard(page, withDigit(PUZZLE, 0, SOLUTION[0]));
  await expectCounters(page, 2, 0);
  await button(page, "Redo").click();
  await expect(cell(page, 3)).toHaveText(SOLUTION[3]);
});

test("Clear restarts the puzzle, and Undo takes that back", async ({ page }) => {
  await openWithStoppedClock(page);
  await cell(page, 0).click();
  await button(page, "Reveal cell").click();
  await expectCounters(page, 1, 0);
  await page.clock.runFor(30_000);
  await button(page, "Clear").click();
  await expectBoard(page, PUZZLE);
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await expectCounters(page, 0, 0);
  await button(page, "Undo").click();
  await expectBoard(page, withDigit(PUZZLE, 0, SOLUTION[0]));
  await expect(page.getByRole("timer")).toHaveText("0:30");
});

test("Solve asks first when there is work at stake, and earns nothing", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 0, "1");
  await button(page, "Solve").click();
  await button(page, "Cancel").click();
  await expectBoard(page, withDigit(PUZZLE, 0, "1"));
  await button(page, "Solve").click();
  await button(page.getByRole("dialog"), "Solve").click();
  await expectBoard(page, SOLUTION);
  await button(page, "Undo").click();
  await expectBoard(page, withDigit(PUZZLE, 0, "1"));
  await finish(page);
  await expect(page.getByText("earns no record")).toBeVisible();
  await expect(congratulations(page)).toHaveCount(0);
  await openFromMenu(page, "Statistics");
  await expect(page.getByText("No games won yet")).toBeVisible();
});

test("New game deals the chosen level, and the last game keeps its own history", async ({ page }) => {
  await openWithStoppedClock(page);
  await enter(page, 0, "1");
  await page.clock.runFor(5000);
  await button(page, "New game").click();
  await button(page, "Hard").click();
  await expect(page.locator(".level")).toHaveText("Hard");
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.locator(".level").click();
  await expect(page.getByRole("dialog")).toContainText(/Level Hard Rating [23]\.\d/);
  await page.keyboard.press("Escape");

  await button(page, "Go back to it").click();
  await expectBoard(page, withDigit(PUZZLE, 0, "1"));
  await expect(page.getByRole("timer")).toHaveText("0:05");
  await button(page, "Undo").click();
  await expectBoard(page, PUZZLE);
});

test("making a puzzle can be cancelled", async ({ page, context }) => {
  await context.route("**/engine-worker.js", () => {});
  await openPuzzle(page);
  await button(page, "New game").click();
  await button(page, "Extreme").click();
  await button(page, "Cancel").click();
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await expectBoard(page, PUZZLE);
  await solve(page);
  await expectBoard(page, SOLUTION);
});

test("several games are kept, and can be resumed or deleted", async ({ page }) => {
  const other = withDigit(PUZZLE, 0, SOLUTION[0]);
  await openPuzzle(page);
  await enter(page, 3, "1");
  await openPuzzle(page, other);
  await openFromMenu(page, "Your games");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await page.getByRole("listitem").filter({ hasNotText: "Playing now" }).getByRole("button").first().click();
  await expectBoard(page, withDigit(PUZZLE, 3, "1"));
  await openFromMenu(page, "Your games");
  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await page.goBack();
  await expectBoard(page, withDigit(PUZZLE, 3, "1"));
});

test("the daily puzzle depends on the date alone", async ({ browser, site }) => {
  const daily = async (timezoneId, time) => {
    const page = await browser.newPage({ timezoneId, serviceWorkers: "block" });
    await page.clock.setFixedTime(time);
    await page.goto(site.url);
    await button(page, "New game").click();
    await button(page, "Daily puzzle").click();
    await expect(page.locator(".level")).toContainText("Daily");
    return boardOf(page).finally(() => page.close());
  };
  const inTokyo = await daily("Asia/Tokyo", "2030-01-08T00:30:00+09:00");
  expect(await daily("America/Lima", "2030-01-08T23:30:00-05:00")).toBe(inTokyo);
  expect(await daily("Asia/Tokyo", "2030-01-09T00:30:00+09:00")).not.toBe(inTokyo);
});

test("only visible, unpaused play counts", async ({ page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await openWithStoppedClock(page);
  await page.clock.runFor(3000);
  await button(page, "Pause").click();
  await expectBoard(page, ".".repeat(81));
  await page.clock.runFor(20_000);
  await button(page, "Resume").click();
  await expectBoard(page, PUZZLE);
  await setHidden(true);
  await page.clock.runFor(20_000);
  await setHidden(false);
  await page.clock.runFor(2000);
  await expect(page.getByRole("timer")).toHaveText("0:05");
});

test("a linked puzzle with several solutions is flagged, and any of them wins", async ({ page }) => {
  // Without its 1s and 2s, the puzzle is solved just as well with the two swapped.
  const swapped = SOLUTION.replace(/[12]/g, (digit) => (digit === "1" ? "2" : "1"));
  const puzzle = SOLUTION.replace(/[12]/g, ".");
  const blank = puzzle.indexOf(".");
  for (const solution of [SOLUTION, swapped]) {
    await openPuzzle(page, puzzle);
    await expect(page.getByText("more than one solution")).toBeVisible();
    await enter(page, blank, solution[blank]);
    await button(page, "Check cell").click();
    await expectCounters(page, 1, 0);
    await finish(page, solution);
    await expect(congratulations(page)).toBeVisible();
  }
});

test("a paused game reopens paused", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Pause").click();
  await page.reload();
  await expect(button(page, "Carry on")).toBeVisible();
  await expectBoard(page, ".".repeat(81));
  await button(page, "Carry on").click();
  await page.reload();
  await expectBoard(page, PUZZLE);
});

test("Solve asks before it spoils the daily puzzle", async ({ page }) => {
  await page.clock.setFixedTime("2030-01-07T12:00:00");
  await openPuzzle(page);
  await button(page, "New game").click();
  await button(page, "Daily puzzle").click();
  await expect(button(page, "Daily · Easy · 7 Jan")).toBeVisible();
  await button(page, "Solve").click();
  await expect(page.getByRole("dialog", { name: "Show the solution?" })).toBeVisible();
});

test("a win after Solve and Clear says that it earns no record", async ({ page }) => {
  await openPuzzle(page);
  await solve(page);
  await expectBoard(page, SOLUTION);
  await button(page, "Clear").click();
  await finish(page);
  await expect(page.getByRole("dialog")).toContainText("earns no record");
});

test("printing the game screen prints the board alone", async ({ page }) => {
  await openPuzzle(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});
