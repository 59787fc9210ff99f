import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { PUZZLE, SOLUTION, enter, openFromMenu, openPuzzle } from "./support/game.js";

const sheet = (page, name) => page.getByRole("img", { name: `Page: ${name}` });

/** The boards on a page, read from where each digit is drawn. */
const boardsOn = (sheet) =>
  sheet.locator(".diagram").evaluateAll((grids) =>
    grids.map((grid) => {
      const frame = grid.querySelector("path").getBBox();
      const board = Array(81).fill(".");
      for (const digit of grid.querySelectorAll("text")) {
        const { x, y, width, height } = digit.getBBox();
        const line = (middle) => Math.floor((middle * 9) / frame.width);
        board[line(y + height / 2) * 9 + line(x + width / 2)] = digit.textContent;
      }
      return board.join("");
    }),
  );

async function expectPages(page, count) {
  for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "A5", landscape: true }]) {
    const pdf = (await page.pdf(paper)).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), paper.format).toHaveLength(count);
  }
}

test("the current puzzle prints on one page, and its solution on a second", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 0, "1");
  await openFromMenu(page, "Print");
  await expect.poll(() => boardsOn(sheet(page, "Sudoku"))).toEqual([PUZZLE]);
  await expectPages(page, 1);
  await page.getByLabel("Solutions").check();
  await expect.poll(() => boardsOn(sheet(page, "Solution"))).toEqual([SOLUTION]);
  await expectPages(page, 2);

  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await button(page, "Print").click();
  await expect(page).toHaveTitle("printed");
});

test("sheets of 1, 2, 4 and 6 new puzzles come with their solutions", async ({ page }) => {
  await openPuzzle(page);
  await openFromMenu(page, "Print");
  await page.getByLabel("New puzzles").check();
  // Changing the order while one is being made must leave only the last.
  await page.getByLabel("Extreme").check();
  await page.getByLabel("Easy").check();
  await page.getByRole("checkbox", { name: "Solutions" }).check();
  for (const count of [1, 2, 4, 6]) {
    await page.getByRole("radio", { name: String(count), exact: true }).check();
    await expect(sheet(page, "Sudoku").getByText("Easy")).toHaveCount(count);
    const puzzles = await boardsOn(sheet(page, "Sudoku"));
    const solutions = await boardsOn(sheet(page, "Solution"));
    expect(new Set(puzzles).size).toBe(count);
    // A puzzle's dots make it a pattern for its solution.
    expect(solutions).toEqual(puzzles.map((puzzle) => expect.stringMatching(new RegExp(puzzle))));
    expect(solutions.join("")).toMatch(/^\d+$/);
    await expectPages(page, 2);
  }

  const before = await boardsOn(sheet(page, "Sudoku"));
  await button(page, "Other puzzles").click();
  await expect(button(page, "Print")).toBeEnabled();
  expect(await boardsOn(sheet(page, "Sudoku"))).not.toContain(before[0]);
});

test("a puzzle with several solutions says so on paper", async ({ page }) => {
  await openPuzzle(page, PUZZLE.slice(0, 27).padEnd(81, "."));
  await openFromMenu(page, "Print");
  await expect(sheet(page, "Sudoku")).toContainText("several solutions");
  await expectPages(page, 1);
  await expectAccessible(page);
});
