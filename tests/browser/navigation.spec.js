import { button, cell, expect, expectBoard, test } from "./support/fixtures.js";
import { enter, openFromMenu, openPuzzle, PUZZLE, SOLUTION, withDigit } from "./support/game.js";
import { boardPicture } from "./support/pictures.js";
import { choose, heading, openScanner } from "./support/scanning.js";

/** The browser's Back button, on a screen that stays open. */
async function stepBack(page) {
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("popstate", ({ state }) => state && resolve());
        history.back();
      }),
  );
}

test("the browser's Back leaves one screen at a time, each where it was left", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openPuzzle(page);
  await openFromMenu(page, "Lessons");
  const lesson = page.getByRole("button", { name: /^Forcing chain/ });
  await lesson.scrollIntoViewIfNeeded();
  const scroll = await page.evaluate(() => scrollY);
  await lesson.click();
  await button(page, "Try it yourself").click();
  await expect(heading(page, "Forcing chain: your turn")).toBeVisible();

  await stepBack(page);
  await expect(button(page, "Try it yourself")).toBeVisible();
  await stepBack(page);
  await expect(lesson).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(scroll);
  await page.goBack();
  await expectBoard(page, PUZZLE);
  await expect(button(page, "New game")).toBeVisible();
});

test("the browser's Back from the corners keeps a corrected reading", async ({ page }) => {
  await openScanner(page);
  await choose(page, await boardPicture(page, PUZZLE));
  await enter(page, 0, "5");
  await button(page, "Adjust corners").click();
  await expect(heading(page, "Mark the corners")).toBeVisible();
  await stepBack(page);
  await expectBoard(page, withDigit(PUZZLE, 0, "5"));
});

test("a link opens its puzzle from two screens deep", async ({ page }) => {
  const other = withDigit(PUZZLE, 0, "5");
  await openPuzzle(page);
  await openFromMenu(page, "Lessons");
  await page.getByRole("button", { name: /^Naked pair/ }).click();
  await openPuzzle(page, other);
  await expect(button(page, "New game")).toBeVisible();
});

test("on a phone, a lesson's board stays in sight while its text scrolls", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openPuzzle(page);
  await openFromMenu(page, "Lessons");
  await page.getByRole("button", { name: /^Forcing chain/ }).click();
  await button(page, "Try it yourself").focus();
  await expect(button(page, "Try it yourself")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});

test("Enter takes a hint through to the end, and hands the focus to the board", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Hint").press("Enter");
  await button(page, "Explain").press("Enter");
  await expect(button(page, "Apply")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("gridcell", { name: /entered/ })).toBeFocused();

  await button(page, "Pause").press("Enter");
  await button(page, "Carry on").press("Enter");
  await expect(page.getByRole("gridcell", { name: /entered/ })).toBeFocused();
});

test("after a click on Undo, Space changes the mode and undoes no more", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 0, SOLUTION[0]);
  await enter(page, 3, SOLUTION[3]);
  await button(page, "Undo").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Corner notes")).toHaveAttribute("aria-pressed", "true");
  await expect(cell(page, 0)).toHaveText(SOLUTION[0]);
});
