import { kept, mockSharing, record, sent, sharedLines, winAt } from "./support/daily.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { PUZZLE } from "./support/game.js";

test.use({ timezoneId: "UTC", viewport: { width: 390, height: 664 } });

/** A Sunday, whose main puzzle is expert. */
const NOW = "2026-12-27T15:00";
const TODAY = { date: "2026-12-27" };
const GIVENS = PUZZLE.replaceAll(".", "0");

/** Unaided easy wins of so many minutes. */
const wins = (...minutes) =>
  Object.assign({}, ...minutes.map((it) => record(`won${it}`, "2026-12-20T10:00", { millis: it * 60_000 })));

test("a first win says so, and leads to today's puzzle", async ({ page }) => {
  const dialog = await winAt(page, NOW);
  await expect(dialog).toContainText("This is your first win at Easy.");
  await expect(dialog).toContainText("Daily streak 0 days");
  await expectAccessible(page);
  await button(dialog, "Play today's Expert puzzle").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goto("./#/games");
  await expect(page.getByRole("listitem")).toHaveText([/Daily · Expert · 27 Dec/]);
});

test("a win is set against the best and the median before it", async ({ page }) => {
  const dialog = await winAt(page, NOW, {}, wins(3, 9, 20));
  await expect(dialog).toContainText(/This was \d:\d\d faster than your median at Easy\./);
  await expect(dialog).toContainText("Best 3:00 Median 9:00");
  await button(dialog, "Statistics").click();
  await expect(page.getByRole("heading", { name: "Statistics", level: 1 })).toBeVisible();
  await expect(page.locator(".summary")).toHaveCount(0);
  await page.goBack();
  await expect(dialog).toContainText("Best 3:00 Median 9:00");
  await button(dialog, "Statistics").click();
  await expect(page.getByRole("heading", { name: "Statistics", level: 1 })).toBeVisible();
});

test("a daily win shows the streak and a new best, fits a phone, and is shared without spoilers", async ({
  page,
  site,
}) => {
  await mockSharing(page);
  const dialog = await winAt(page, NOW, TODAY, { ...wins(9), ...kept(["2026-12-25", "2026-12-26"]) });
  await expect(dialog).toContainText("This is your best at Easy");
  await expect(dialog).toContainText("Previous best 9:00 Median 9:00 Daily streak 3 days");
  expect((await page.locator(".summary").boundingBox()).height).toBeLessThanOrEqual(260);

  const [time, minutes, seconds] = (await dialog.textContent()).match(/(?<=Time )(\d+):(\d\d)/);
  expect(await sharedLines(page)).toEqual([
    "Ninefold Daily, 27 Dec 2026 · Easy",
    `⏱️ Solved in ${time}, with no hints and no mistakes.`,
    "🔥 My streak is 3 days.",
    "Can you beat my time?",
    `${site.url}#p=${GIVENS}&as=daily-20814-easy&beat=${minutes * 60 + Number(seconds)}s`,
  ]);
  await expectAccessible(page);
});

test("a win with hints sets no best, and its result admits them", async ({ page }) => {
  await mockSharing(page);
  const dialog = await winAt(page, NOW, { tally: [60_000, 3, 1, 0] }, wins(9));
  await expect(dialog).toContainText("only an unaided win sets one");
  await expect(dialog).toContainText("Best 9:00");
  expect((await sharedLines(page))[1]).toContain("with 3 hints and 1 mistake.");
});

const ledger = (fields) => ({
  [`ninefold.ledger.${PUZZLE}`]: JSON.stringify({
    ...{ version: 1, hints: 0, mistakes: 0, solution_seen: false, head_start: false, finished_at: null },
    ...fields,
  }),
});

for (const [cause, streak] of [
  ["head_start", "Daily streak 1 day"],
  ["solution_seen", "Win another of today's puzzles for your streak."],
]) {
  test(`a win with ${cause} claims nothing, and sets no time to beat`, async ({ page, site }) => {
    await mockSharing(page);
    const dialog = await winAt(page, NOW, TODAY, { ...wins(9), ...ledger({ [cause]: true }) });
    await expect(dialog).toContainText("Best 9:00 Median 9:00");
    await expect(dialog).toContainText(streak);
    await expect(dialog.locator(".verdict")).toHaveCount(0);
    expect((await sharedLines(page)).slice(1)).toEqual([
      "Can you solve it?",
      `${site.url}#p=${GIVENS}&as=daily-20814-easy&beat=none`,
    ]);
  });
}

test("the last of today's puzzles offers no other", async ({ page }) => {
  const others = ["", "-medium", "-hard", "-x"].map((level) => record(`daily-20814${level}`, "2026-12-27T09:00"));
  const dialog = await winAt(page, NOW, TODAY, Object.assign({}, ...others));
  await expect(dialog.getByRole("button", { name: /today's/ })).toHaveCount(0);
  await button(dialog, "Calendar").click();
  await expect(page.getByText("You won them all.")).toBeVisible();
});

for (const [sheet, road] of [
  ["works", "sheet"],
  ["fails", "clipboard"],
]) {
  test(`a result goes by the ${road} when the share sheet ${sheet}`, async ({ page }) => {
    await mockSharing(page, { sheet });
    await button(await winAt(page, NOW), "Share").click();
    await expect.poll(() => sent(page)).toEqual([[road, expect.stringContaining(`#p=${GIVENS}&beat=`)]]);
  });
}

test("a result that can be neither sent nor copied is shown", async ({ page }) => {
  await mockSharing(page, { sheet: "fails", clipboard: "fails" });
  const dialog = await winAt(page, NOW);
  await button(dialog, "Share").click();
  await expect(dialog.locator("pre")).toContainText(`#p=${GIVENS}&beat=`);
  expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await expectAccessible(page);
});
