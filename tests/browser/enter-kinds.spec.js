// Entering killers, jigsaws and other sizes.

import { button, cell, expect, expectAccessible, expectBoard, test } from "./support/fixtures.js";
import { expectLabel } from "./support/game.js";
import { KILLER } from "./support/kinds.js";
import { fingerOn, phone } from "./support/touch.js";

const verdict = (page) => page.locator("#verdict");
const field = (page) => page.getByLabel("Puzzle as text");

async function begin(page, size, ...kinds) {
  await page.goto("./#/enter");
  await page.getByRole("combobox", { name: "Size" }).selectOption(size);
  for (const kind of kinds) await button(page, kind).click();
}

test.describe("by finger", () => {
  test.use(phone(390, 664));

  test("a killer is drawn by dragging and tapping, survives a reload, and is played", async ({ page }) => {
    const finger = await fingerOn(page);
    const cells = (indices) => indices.map((index) => cell(page, index));
    const type = async (sum) => {
      for (const figure of sum) await finger.tap(button(page, figure));
    };
    await begin(page, "4×4", "Killer");
    await finger.drag(cells([0, 1, 2, 3]));
    await type("10");
    for (const target of cells([4, 8])) await finger.tap(target);
    await type("9");
    await expect(verdict(page)).toContainText("The cage at r2c1, r3c1 cannot add up to 9");
    await expectLabel(page, 8, /part of an impossible rule/);
    await expectAccessible(page);
    await page.reload();
    await type("5");
    await expectLabel(page, 8, "Row 3, column 1, empty, 2-cell cage at r2c1, sum 5");
    await expectLabel(page, 3, /4-cell cage at r1c1, sum 10/);
    await finger.tap(button(page, "Play"));
    await expect(button(page, "4×4 Killer · Unrated")).toBeVisible();
  });

  test("a jigsaw X takes three strokes for its four regions", async ({ page }) => {
    const finger = await fingerOn(page);
    await begin(page, "4×4", "X", "Jigsaw");
    for (const [left, region] of [
      [4, [0, 1, 2, 3]],
      [3, [4, 5, 6, 7]],
      [2, [8, 9, 10, 11]],
    ]) {
      await expect(verdict(page)).toContainText(`${left} to go`);
      await finger.drag(region.map((index) => cell(page, index)));
    }
    await expectLabel(page, 15, "Row 4, column 4, empty, region 4, falling diagonal");
    await page.getByRole("radio", { name: "Digits" }).check();
    for (const digit of "12343") await finger.tap(button(page, digit));
    await expect(verdict(page)).toContainText("One solution.");
  });
});

test("a cage is drawn from the keyboard, and Undo takes it back", async ({ page }) => {
  await begin(page, "6×6", "Killer");
  await cell(page, 0).focus();
  for (const key of ["Shift+ArrowRight", "Shift+ArrowDown", "9"]) await page.keyboard.press(key);
  await expectLabel(page, 7, /3-cell cage at r1c1, sum 9/);
  await page.keyboard.press("Control+z");
  await expectLabel(page, 7, "Row 2, column 2, empty");
});

test("a mistyped sum is pointed out, and put right by a press", async ({ page }) => {
  await page.goto("./#/enter");
  await field(page).fill(`https://example.org/#k=1.${KILLER.replace("24aeafbe", "23aeafbe")}`);
  await expect(page.getByRole("region", { name: "What is wrong" })).toContainText("The sums add up to 404, not 405.");
  await expectLabel(page, 4, /part of the contradiction/);
  await button(page, "Change the sum 23 in row 1, column 5 to 24").click();
  await expect(verdict(page)).toContainText("One solution.");
  await expect(page.getByRole("region", { name: "Difficulty" })).toContainText("Medium");
});

test("a rule that the app lacks is refused by its name, and another size is undone", async ({ page }) => {
  await page.goto("./#/enter");
  await cell(page, 0).click();
  await page.keyboard.type("53");
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  await field(page).fill(JSON.stringify({ size: 4, grid, antiknight: true }));
  await expect(verdict(page)).toContainText(/anti-knight/i);
  await button(page, "Keep my grid").click();
  await page.getByRole("combobox", { name: "Size" }).selectOption("12×12");
  await cell(page, 0).click();
  await page.keyboard.type("c");
  await expectBoard(page, "C".padEnd(144, "."));
  await button(page, "Undo").dblclick();
  await expectBoard(page, "53".padEnd(81, "."));
});
