import { button, expect, expectBoard } from "./fixtures.js";
import { BLANKS, PUZZLE, SOLUTION, enter, withDigit } from "./game.js";
import { plant } from "./storage.js";

export const dayOf = (date) => Date.parse(date) / 86_400_000;

/** A stored record, won at a time in UTC. */
export const record = (id, wonAt, fields = {}) => ({
  [`ninefold.record.${id}`]: JSON.stringify({
    version: 1,
    won_at: Date.parse(`${wonAt}Z`),
    // Not the puzzle that the tests go on to win.
    givens: [...PUZZLE].reverse().join(""),
    level: "easy",
    daily: id.startsWith("daily-"),
    millis: 252_000,
    hints: 0,
    mistakes: 0,
    ...fields,
  }),
});

/** The records of these dates' main puzzles, each won on its day. */
export const kept = (dates, fields = { level: "hard", utc_offset: 0 }) =>
  Object.assign({}, ...dates.map((date) => record(`daily-${dayOf(date)}`, `${date}T12:00`, fields)));

/** A stored easy game that lacks one digit. With a date, it is that day's easy puzzle. */
export const nearlyWon = (id, { date, tally = [240_000, 0, 0, 0], ...fields } = {}) => ({
  [`ninefold.game.${id}`]: JSON.stringify({
    version: 1,
    saved_at: 1,
    givens: PUZZLE,
    level: "easy",
    dealt: true,
    day: date ? dayOf(date) : null,
    tally,
    played: BLANKS.length - 1,
    restarts: [],
    moves: BLANKS.slice(1).map((index) => `e${SOLUTION[index]}:${index}`),
    ...fields,
  }),
});

/** Opens an address at a time in UTC, with these items stored. */
export async function openAt(page, time, address, items = {}) {
  await page.clock.setFixedTime(`${time}Z`);
  await plant(page, items);
  await page.goto(`./${address}`);
}

/** Enters the digit that `nearlyWon` lacks, and gives the dialog once its summary is there. */
export async function win(page) {
  await expectBoard(page, withDigit(SOLUTION, BLANKS[0], "."));
  await enter(page, BLANKS[0], SOLUTION[BLANKS[0]]);
  const dialog = page.getByRole("dialog", { name: "Congratulations!" });
  await expect(button(dialog, "Statistics")).toBeVisible();
  return dialog;
}

export async function winAt(page, time, game = {}, items = {}) {
  await openAt(page, time, "", { ...nearlyWon("near", game), "ninefold.current": "near", ...items });
  return win(page);
}

/** Replaces the share sheet and the clipboard. Each "works" or "fails", and the sheet may be "none". */
export const mockSharing = (page, { sheet = "none", clipboard = "works" } = {}) =>
  page.addInitScript(
    ({ sheet, clipboard }) => {
      globalThis.sent = [];
      const road = (name, behaviour) => async (data) => {
        if (behaviour !== "works") throw new DOMException("", "NotAllowedError");
        globalThis.sent.push([name, data.text ?? data]);
      };
      delete Navigator.prototype.share;
      if (sheet !== "none") navigator.share = road("sheet", sheet);
      navigator.clipboard.writeText = road("clipboard", clipboard);
    },
    { sheet, clipboard },
  );

export const sent = (page) => page.evaluate(() => globalThis.sent);

/** Presses Share, and gives the lines that were copied. */
export async function sharedLines(page) {
  await button(page.getByRole("dialog"), "Share").click();
  await expect(page.getByText("Result copied.")).toBeVisible();
  return (await sent(page)).at(-1)[1].split("\n");
}
