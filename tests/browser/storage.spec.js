import { readFile } from "node:fs/promises";

import { boardOf, button, cell, expect, expectBoard, test } from "./support/fixtures.js";
import {
  PUZZLE,
  SOLUTION,
  enter,
  expectCounters,
  expectLabel,
  openFromMenu,
  openPuzzle,
  openWithStoppedClock,
  withDigit,
} from "./support/game.js";

const GAME_V1 = await readFile("tests/saves/game-v1.json", "utf8");

const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

/** Puts a save in place as the game in progress, from a page that is not the app. */
async function plant(page, text) {
  await page.goto("./icon.svg");
  await page.evaluate((text) => {
    localStorage.setItem("ninefold.game.planted", text);
    localStorage.setItem("ninefold.current", "planted");
  }, text);
  await page.goto("./");
}

test("a killed tab loses no digit, note, second or undo step", async ({ page, context }) => {
  await openWithStoppedClock(page);
  await enter(page, 0, "5");
  await page.clock.runFor(7000);
  await enter(page, 3, "Control+6");
  await enter(page, 6, "1");
  await page.keyboard.press("Control+z");
  await expect(cell(page, 6)).toHaveText("");
  // A round trip through another tab's storage shows that the last write has left this process.
  const next = await context.newPage();
  await next.goto("./icon.svg");
  await expect.poll(() => next.evaluate(() => Object.values(localStorage).join())).toContain('"played":2');
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const reopened = await context.newPage();
  await reopened.goto("./");
  await expectLabel(reopened, 3, /notes 6/);
  await expect(reopened.getByRole("timer")).toHaveText("0:07");
  await button(reopened, "Redo").click();
  await expect(cell(reopened, 6)).toHaveText("1");
  for (let step = 0; step < 3; step++) await button(reopened, "Undo").click();
  await expectBoard(reopened, PUZZLE);
});

test("two tabs keep each other's moves", async ({ page, context }) => {
  await openWithStoppedClock(page);
  const other = await context.newPage();
  await other.goto("./");
  await enter(page, 0, "5");
  await expect(cell(other, 0)).toHaveText("5");
  await enter(other, 3, "6");
  await expect(cell(page, 3)).toHaveText("6");

  await button(other, "New game").click();
  await button(other, "Medium").click();
  await expect(other.locator(".level")).toHaveText("Medium");
  await enter(page, 6, "1");
  await openFromMenu(other, "Your games");
  await other.getByRole("button", { name: /Easy/ }).click();
  await expect.poll(() => boardOf(other)).toMatch(/^5346721/);
});

test("play goes on when storage is blocked", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await openPuzzle(page);
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  await enter(page, 0, "5");
  await expect(cell(page, 0)).toHaveText("5");
  await button(page, "Back up").click();
  const download = page.waitForEvent("download");
  await button(page, "Export everything").click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("e5:0");
});

test("play goes on when storage is full, and saving resumes when there is room", async ({ page }) => {
  await openPuzzle(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23, part = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${part++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await button(page, "Fill notes").click();
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  await page.evaluate(() =>
    localStorage.removeItem(Object.keys(localStorage).find((key) => localStorage[key].length > 1e6)),
  );
  await enter(page, 0, "5");
  await expect(page.getByText("storage is full or blocked")).toBeHidden();
  await page.reload();
  await expect(cell(page, 0)).toHaveText("5");
  await expectLabel(page, 18, /notes 1 7 8 9/);
});

test("a version 1 save opens", async ({ page }) => {
  await plant(page, GAME_V1);
  await expect(page.locator(".level")).toHaveText("Daily · Hard");
  await expectCounters(page, 1, 1);
  await expectLabel(page, 9, /notes 7 8$/);
});

for (const [cause, text] of [
  ["it is damaged", GAME_V1.slice(0, 150)],
  ["a newer version", GAME_V1.replace('"version":1', '"version":2')],
]) {
  test(`a save is kept when the cause is: ${cause}`, async ({ page }) => {
    await plant(page, text);
    await expect(page.getByRole("status")).toContainText(cause);
    await enter(page, (await boardOf(page)).indexOf("."), "5");
    await openFromMenu(page, "Your games");
    await expect(page.getByRole("listitem").last()).toContainText(cause);
    expect(await stored(page, "ninefold.game.planted")).toBe(text);
  });
}

test("changing the system clock does not change the time played", async ({ page }) => {
  await openWithStoppedClock(page);
  for (const time of ["2001-01-01", "2060-01-01"]) {
    await page.clock.runFor(2000);
    await page.clock.setSystemTime(time);
  }
  await page.clock.runFor(2000);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("0:06");
});

test("a worker that dies is reported and replaced", async ({ page, context, faults }) => {
  await context.route("**/engine_bg.wasm", (route) => route.abort());
  await openPuzzle(page);
  await button(page, "Solve").click();
  await expect(page.getByText("The solver stopped unexpectedly")).toBeVisible();
  await context.unrouteAll();
  await button(page, "Solve").click();
  await expectBoard(page, SOLUTION);
  expect(new Set(faults.splice(0))).toEqual(new Set(["Failed to fetch"]));
});

test("a panic is reported, and the game is there after reloading", async ({ page, faults }) => {
  await openPuzzle(page);
  await enter(page, 0, "5");
  // Leptos panics when the browser refuses to make an element.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag) => create(tag === "h2" ? "" : tag);
  });
  await button(page, "Menu").click();
  await expect(page.getByRole("alertdialog")).toContainText("Your game is saved");
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await expectBoard(page, withDigit(PUZZLE, 0, "5"));
  expect(faults.splice(0).join()).toMatch(/unreachable|panicked/);
});

test("persistent storage is asked for at the first move", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await openPuzzle(page);
  await enter(page, 0, "5");
  await expect.poll(() => page.evaluate(() => window.askedToPersist)).toBe(true);
});

test("a backup carries everything to another browser", async ({ page, browser, site }) => {
  await openPuzzle(page);
  await enter(page, 0, "5");
  await openFromMenu(page, "Settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  const download = page.waitForEvent("download");
  await button(page, "Export everything").click();

  const other = await browser.newPage({ serviceWorkers: "block" });
  await other.goto(site.url);
  await openFromMenu(other, "Settings");
  const chooser = other.locator("input[type=file]");
  await chooser.setInputFiles({ name: "notes.json", mimeType: "application/json", buffer: Buffer.from("[1, 2") });
  await expect(other.getByText("not a Ninefold backup")).toBeVisible();
  await chooser.setInputFiles(await (await download).path());
  await expect(other.getByText("Games added: 1")).toBeVisible();
  await expect(other.getByRole("radio", { name: "Dark" })).toBeChecked();
  await other.goto(`${site.url}#p=${PUZZLE}`);
  await expectBoard(other, withDigit(PUZZLE, 0, "5"));
  await other.close();
});
