import { button, cell, expect, expectAccessible, expectBoard, test } from "./support/fixtures.js";
import { PUZZLE, SOLUTION, BLANKS, enter, openFromMenu, openPuzzle } from "./support/game.js";

const screen = (page) => page.locator("main.page:visible");

test.beforeEach(({ page }) => openPuzzle(page));

test("the walkthrough goes forward and back, to the solution", async ({ page }) => {
  await enter(page, 0, "5");
  await button(page, "Solve").click();
  await button(page, "Walk through it step by step").click();
  await expect(page.getByText(`Step 1 of ${BLANKS.length}`)).toBeVisible();
  await expectAccessible(page);
  const first = await page.locator(".conclusion").innerText();
  await button(page, "Next").click();
  await expect(page.locator(".conclusion")).not.toHaveText(first);
  await button(page, "Previous").click();
  await expect(page.locator(".conclusion")).toHaveText(first);
  await expectBoard(screen(page), PUZZLE);
  await page.getByRole("slider").press("End");
  await expectBoard(screen(page), SOLUTION);
  await expect(page.getByText(`Solved, in ${BLANKS.length} steps.`)).toBeVisible();
});

test("a hint leads to its lesson, and back to the same hint", async ({ page }) => {
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  const technique = await page.locator(".hint h2").innerText();
  await button(page, "Lesson").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(technique);
  await button(page, "Back").click();
  await expect(button(page, "Apply")).toBeVisible();
});

test("a lesson has a drawn example, and practice that judges an answer", async ({ page }) => {
  await openFromMenu(page, "Lessons");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^XY-chain/ }).click();
  await expect(screen(page).locator(".drawing .link").first()).toBeVisible();
  await expectAccessible(page);

  await button(page, "Try it yourself").click();
  await expect(screen(page).locator(".drawing .link")).toHaveCount(0);
  await button(page, "Show the answer").click();
  const conclusion = await screen(page).locator(".conclusion").innerText();
  const [[digit], [, row, column]] = [conclusion.match(/\b\d\b/), conclusion.match(/r(\d)c(\d)/)];
  await button(page, "Back").click();

  await button(page, "Try it yourself").click();
  await page.getByRole("gridcell", { name: /given/ }).first().click();
  await button(page, digit).click();
  await expect(page.getByRole("status")).toContainText("not a candidate");
  await expectAccessible(page);
  await cell(page, (row - 1) * 9 + (column - 1)).click();
  await page.keyboard.press(digit);
  await expect(page.getByRole("status")).toHaveText("That's it!");
  await button(page, "Next lesson").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Alternating chain");
});
