// Notes, coloured candidates and links.

import { button, cell, expect, expectBoard, test } from "./support/fixtures.js";
import { PUZZLE, choose, enter, expectLabel, openPuzzle, withDigit } from "./support/game.js";
import { plant } from "./support/storage.js";
import { fingerOn, phone } from "./support/touch.js";

/** The middle of each of these, as shares of the cell's width and height. */
const placesIn = (target, selector) =>
  target.evaluate((element, selector) => {
    const area = element.getBoundingClientRect();
    return [...element.querySelectorAll(selector)].map((note) => {
      const { x, y, width, height } = note.getBoundingClientRect();
      return [(x + width / 2 - area.x) / area.width, (y + height / 2 - area.y) / area.height];
    });
  }, selector);
const thirds = (places) => places.map((place) => place.map((share) => Math.floor(share * 3)));

test("a new player's notes have fixed places, and the keypad shows them", async ({ page }) => {
  await openPuzzle(page);
  await cell(page, 0).click();
  await button(page, "Notes").click();
  await expect(page.getByRole("group", { name: "Keypad for notes" })).toBeVisible();
  for (const digit of "934") await button(page, digit).click();
  await expectLabel(page, 0, /empty, notes 3 4 9$/);
  expect(thirds(await placesIn(cell(page, 0), "i"))).toEqual([
    [2, 0],
    [0, 1],
    [2, 2],
  ]);
  expect(thirds(await placesIn(button(page, "7"), "span"))).toEqual([[0, 2]]);
  await button(page, "Notes").click();
  await button(page, "5").click();
  await expectBoard(page, withDigit(PUZZLE, 0, "5"));
});

test("someone who has played before keeps corner and centre notes", async ({ page }) => {
  await plant(page, { "ninefold.current": "earlier" });
  await openPuzzle(page);
  await expect(button(page, "Corner notes")).toBeVisible();
  await expect(page.getByText("New here?")).toHaveCount(0);
});

test("no number of corner notes overprints the centre", async ({ page }) => {
  await openPuzzle(page);
  await choose(page, "Corner and centre");
  await enter(page, 0, "Control+5");
  await page.keyboard.press("Control+8");
  for (const digit of "123456789") {
    await page.keyboard.press(`Shift+Digit${digit}`);
    await expect(cell(page, 0).locator(".corner i")).toHaveCount(Number(digit));
    const places = await placesIn(cell(page, 0), ".corner i");
    expect(thirds(places).filter(([, row]) => row === 1)).toEqual([]);
    expect(new Set(places.map(String)).size).toBe(places.length);
  }
});

test("automatic notes can be struck out, and stay so after a reload", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Menu").click();
  await button(page, "Auto notes").click();
  await expect(button(page, "Auto notes")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await expectLabel(page, 18, /notes 1 7 8 9$/);
  await enter(page, 18, "Shift+Digit8");
  await enter(page, 0, "1");
  await page.reload();
  await expectLabel(page, 18, /notes 7 9$/);
  await enter(page, 0, "Delete");
  await expectLabel(page, 18, /notes 1 7 9$/);
});

test("candidates are coloured and linked, read out, saved and undone", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Colour").click();
  await button(page, "Blue candidate").click();
  await enter(page, 0, "5");
  await button(page, "Strong link").click();
  await enter(page, 0, "1");
  await expect(page.getByText("Now choose the other end")).toBeVisible();
  await enter(page, 18, "1");
  await page.reload();
  await expect(page.locator(".marks .mark.first")).toHaveCount(1);
  await expect(page.locator(".marks .link.strong")).toHaveCount(1);
  await expectLabel(page, 0, /1 strongly linked to 1 in r3c1, 5 blue/);
  await button(page, "Undo").click();
  await expect(page.locator(".marks .link")).toHaveCount(0);
  await enter(page, 0, "Delete");
  await expect(page.locator(".marks")).toHaveCount(0);
});

test.describe(() => {
  test.use(phone(390, 664));

  test("a long press writes a note, and no digit as well", async ({ page }) => {
    const finger = await fingerOn(page);
    await openPuzzle(page);
    await finger.tap(cell(page, 0));
    await finger.hold(button(page, "5"), () => expectLabel(page, 0, /notes 5$/));
    await finger.hold(button(page, "1"), () => expectLabel(page, 0, /notes 1 5$/));
    await finger.hold(button(page, "5"), () => expectLabel(page, 0, /notes 1$/));
    await choose(page, "Digit first");
    await finger.tap(button(page, "7"));
    await finger.hold(cell(page, 9), () => expectLabel(page, 9, /notes 7$/));
    await finger.tap(cell(page, 10));
    await expectBoard(page, withDigit(PUZZLE, 10, "7"));
  });
});

test("a right click on a key writes a note", async ({ page }) => {
  await openPuzzle(page);
  await cell(page, 0).click();
  await button(page, "5").click({ button: "right" });
  await expectLabel(page, 0, /empty, notes 5$/);
});
