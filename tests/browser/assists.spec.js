// The optional assists, motion, and the guided start.

import { button, cell, expect, expectAccessible, expectBoard, test } from "./support/fixtures.js";
import { PUZZLE, SOLUTION, choose, enter, expectCounters, expectLabel, openPuzzle, withDigit } from "./support/game.js";
import { fingerOn, phone } from "./support/touch.js";

const without = (cells) => cells.reduce((board, index) => withDigit(board, index, "."), SOLUTION);

test("Check as I go strikes through a wrong digit that clashes with nothing", async ({ page }) => {
  await openPuzzle(page);
  await choose(page, "Check as I go");
  await enter(page, 0, "1");
  await expectLabel(page, 0, /1, entered, wrong/);
  await enter(page, 0, "5");
  await expectLabel(page, 0, /5, entered$/);
  await expectCounters(page, 0, 1);
});

test("the last singles are finished for a player who asks", async ({ page }) => {
  await openPuzzle(page, without([0, 1, 12, 24, 28, 40, 52, 56, 68, 80]));
  await choose(page, "Finish the last singles");
  await enter(page, 0, "5");
  await expect(page.getByRole("dialog")).toContainText("Congratulations!");
});

test("a digit's places and the cells with two candidates are picked out", async ({ page }) => {
  await openPuzzle(page);
  await choose(page, "Highlight a digit's candidates", "Show cells with two candidates");
  await button(page, "Fill notes").click();
  await cell(page, PUZZLE.indexOf("7")).click();
  const indices = (cells) => cells.evaluateAll((all) => all.map((it) => it.dataset.cell));
  await expect(page.locator(".possible").first()).toBeVisible();
  expect(await indices(page.locator(".possible"))).toEqual(await indices(page.locator(".cell:has(.note-7)")));
  expect(await indices(page.getByRole("gridcell", { name: /two candidates/ }))).toEqual(
    await indices(page.locator(".cell:has([data-count='2'])")),
  );
  await expectAccessible(page);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a digit, a house and a win move and buzz only if motion is welcome: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      Object.assign(window, { waves: [], buzzes: [] });
      Navigator.prototype.vibrate = (pattern) => window.buzzes.push(pattern.length);
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...parts) {
        window.waves.push(Number(this.dataset.cell));
        return animate.apply(this, parts);
      };
    });
    const isCalm = reducedMotion === "reduce";
    const move = async (index) => {
      await enter(page, index, SOLUTION[index]);
      return page.evaluate(() => [window.waves.splice(0).length, window.buzzes.splice(0)]);
    };
    // The 5 in r1c1 completes nothing, and the 3 beside it only its row.
    await openPuzzle(page, without([0, 1, 9, 10, 22, 40]));
    expect(await move(0)).toEqual([0, []]);
    await expect(cell(page, 0).locator(".digit")).toHaveCSS("animation-duration", isCalm ? "0s" : "0.14s");
    await choose(page, "Vibrate");
    expect(await move(1)).toEqual(isCalm ? [0, []] : [9, [3]]);
    for (const index of [9, 10, 22]) await move(index);
    expect(await move(40)).toEqual(isCalm ? [0, []] : [81, [5]]);
  });
}

test("large print has larger digits than the other themes, and is kept", async ({ page }) => {
  await openPuzzle(page);
  const size = () => cell(page, 1).evaluate((it) => parseFloat(getComputedStyle(it).fontSize) / it.clientWidth);
  const usual = await size();
  await choose(page, "Large print");
  await page.reload();
  await expectBoard(page, PUZZLE);
  expect(await size()).toBeGreaterThan(1.25 * usual);
  await expect(cell(page, 1)).toHaveCSS("color", "rgb(0, 0, 0)");
});

test.describe(() => {
  test.use(phone(320, 568));

  test("a first visit offers the guided start, which leaves the game as it was", async ({ page }) => {
    const finger = await fingerOn(page);
    await openPuzzle(page);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await finger.tap(button(page, "Show me"));
    const task = page.locator(".guide > .message");
    await expect(task).toContainText("1 of 4");
    await expect(button(page, "9")).toBeInViewport({ ratio: 1 });
    await finger.tap(cell(page, 40));
    await finger.tap(button(page, "4"));
    await expect(page.getByText("The row has that digit already")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    for (const target of [button(page, "5"), cell(page, 9), button(page, "7")]) await finger.tap(target);
    await finger.hold(button(page, "2"), () => expectLabel(page, 0, /notes 2/));
    for (const name of ["Notes", "5"]) await finger.tap(button(page, name));
    await expect(task).toContainText("Well done");
    await finger.tap(button(page, "Start playing"));
    await expectBoard(page, PUZZLE);
    await page.reload();
    await expectBoard(page, PUZZLE);
    await expect(page.getByText("New here?")).toHaveCount(0);
  });
});
