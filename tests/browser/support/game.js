import { button, cell, expect, expectBoard } from "./fixtures.js";

/** An easy puzzle from our own generator. */
export const PUZZLE = ".34.72.89....19.5..2.53.4.6..37..8.5.4.....6.6.7..13..4.6.25.3..8.16....27.39.61.";
export const SOLUTION = "534672189768419253921538476193746825842953761657281394416825937389167542275394618";
export const BLANKS = [...PUZZLE].flatMap((symbol, index) => (symbol === "." ? [index] : []));

/** The frozen version 1 link of the engine's tests. */
export const GAME_LINK =
  "g=1.8gUCAwG_x6WrpoWqpq2a7A4qDwMEFQcCCAklAQkFAgUDBAYDBwgFBAYGBwEDBAYCBQMIAQYCBwMJBgEwgAgBoAKACAExgAgBEIAIAQQ.b0c634e3";

export async function openPuzzle(page, puzzle = PUZZLE) {
  await page.goto(`./#p=${puzzle}`);
  await expectBoard(page, puzzle);
}

export async function enter(page, index, key) {
  await cell(page, index).click();
  await page.keyboard.press(key);
}

/** Types the solution over the whole board, by keyboard alone. */
export async function finish(page, solution = SOLUTION) {
  await cell(page, 0).focus();
  for (const [index, digit] of [...solution].entries()) {
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
    if (index % 9 === 8) await page.keyboard.press("ArrowDown");
  }
}

export const withDigit = (board, index, digit) => board.slice(0, index) + digit + board.slice(index + 1);

export async function openFromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
  await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
}

/** The button of one of the game's actions. Where the screen has no room for it, this opens the menu. */
export async function action(page, name, press = (target) => target.click()) {
  await expect(button(page, "Menu")).toBeVisible();
  if (await button(page, name).isHidden()) await press(button(page, "Menu"));
  return button(page, name);
}

/** Changes settings as a player does, and comes back to the game. */
export async function choose(page, ...names) {
  await openFromMenu(page, "Settings");
  for (const name of names) {
    await page.getByRole("checkbox", { name }).or(page.getByRole("radio", { name })).check();
  }
  await button(page, "Back").click();
  await expect(button(page, "Menu")).toBeVisible();
}

export async function expectCounters(page, hints, mistakes) {
  await expect(page.locator(".status")).toContainText(`Hints ${hints}Mistakes ${mistakes}`);
}

export const expectLabel = (page, index, label) => expect(cell(page, index)).toHaveAccessibleName(label);

/** Opens the puzzle with the page's clocks stopped, so that time passes only by `page.clock.runFor`. */
export async function openWithStoppedClock(page) {
  await page.clock.install({ time: "2030-01-07T12:00:00" });
  await page.clock.pauseAt("2030-01-07T12:01:00");
  await openPuzzle(page);
}

/** Presses Solve, and agrees to see the solution. */
export async function solve(page) {
  await button(page, "Solve").click();
  await button(page.getByRole("dialog", { name: "Show the solution?" }), "Solve").click();
}
