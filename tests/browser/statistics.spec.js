import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { PUZZLE } from "./support/game.js";
import { madeUpPast, putStored } from "./support/past.js";

/** 2026-12-25, as days since 1970. */
const DAY = 20812;
const HOUR_MS = 3_600_000;

test.use({ timezoneId: "UTC" });

const record = (day, seconds, fields) =>
  JSON.stringify({
    ...{ version: 1, won_at: (day * 24 + 12) * HOUR_MS, givens: PUZZLE, level: "easy", daily: false },
    ...{ millis: seconds * 1000, hints: 0, mistakes: 0, ...fields },
  });

async function openWith(page, items) {
  await page.goto("./");
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goto("./icon.svg");
  await putStored(page, items);
  await page.goto("./#/statistics");
}

const easy = (page) => page.getByRole("region", { name: "Easy" });

test("with no records, it says what to do", async ({ page }) => {
  await page.goto("./#/statistics");
  await expect(page.getByRole("heading", { name: "No games won yet" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Play my game").click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a chart has times, dates, a trend and the best unaided game", async ({ page }) => {
  await openWith(page, {
    "ninefold.record.a": record(DAY - 30, 420),
    "ninefold.record.b": record(DAY - 20, 9000),
    "ninefold.record.c": record(DAY - 10, 250),
    "ninefold.record.d": record(DAY, 100, { hints: 1 }),
  });
  await expect(easy(page).getByRole("img")).toHaveAccessibleName(/^Times: 7:00, 2:30:00, 4:10, 1:40\./);
  await expect(easy(page).locator(".times span")).toHaveText(["0:00", "2:00", "4:00", "6:00", "8:00"]);
  await expect(easy(page).locator(".dates span")).toHaveText(["25 Nov 2026", "25 Dec 2026"]);
  await expect(easy(page).locator("figcaption > span")).toHaveText([
    "One game",
    "Rolling median",
    "Over 8:00",
    "Best 4:10, on 15 Dec 2026",
  ]);
  const [plot, best] = await Promise.all([".rules", ".plot .best"].map((it) => easy(page).locator(it).boundingBox()));
  expect((best.x + best.width / 2 - plot.x) / plot.width).toBeCloseTo(2 / 3, 1);
  expect((best.y + best.height / 2 - plot.y) / plot.height).toBeCloseTo(1 - 250 / 480, 1);
  await expect(page.getByRole("radio")).toHaveCount(0);
  await expectAccessible(page);
});

test("a long past makes a bounded page, with a choice of range", async ({ page }) => {
  await openWith(page, madeUpPast(1800));
  await expect(easy(page).getByRole("img")).toHaveAccessibleName(/^Times of 300 games since .* rolling median was/);
  await expect(easy(page)).toContainText("Median of 6 games");
  await expect(easy(page).locator(".plot .dot")).toHaveCount(50);
  await page.getByRole("radio", { name: "Last 20" }).check();
  await expect(easy(page).locator(".plot .dot")).toHaveCount(20);
  await expect(page.getByRole("listitem")).toHaveCount(25);
  await button(page, "Show earlier games").click();
  await expect(page.getByRole("listitem")).toHaveCount(50);
  await expectAccessible(page);
});

for (const percent of [100, 200]) {
  test(`at 320 px and ${percent}% text, nothing spills and no label is under 12 px`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await openWith(page, madeUpPast(150));
    await expect(easy(page).getByRole("img")).toBeVisible();
    const faults = await page.evaluate((percent) => {
      document.documentElement.style.fontSize = `${percent}%`;
      const isFaulty = (label) => {
        const [box, card] = [label, label.closest(".card")].map((element) => element.getBoundingClientRect());
        return parseFloat(getComputedStyle(label).fontSize) < 12 || box.left < card.left || box.right > card.right;
      };
      return [...document.querySelectorAll(".card :is(span, dt, dd, b)")].filter(isFaulty).map((it) => it.textContent);
    }, percent);
    expect(faults).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("a daily record shows its own date, and removing it warns of the streak", async ({ page }) => {
  await openWith(page, {
    [`ninefold.record.daily-${DAY - 3}-easy`]: record(DAY + 1, 300, { daily: true, utc_offset: 0 }),
    // Noon in London is already tomorrow in Auckland.
    [`ninefold.record.daily-${DAY + 1}-easy`]: record(DAY, 300, { daily: true, utc_offset: 780 }),
    "ninefold.record.plain": record(DAY - 1, 300, { hints: 1, mistakes: 2 }),
  });
  await expect(page.getByRole("listitem")).toContainText([
    "Daily of 22 Dec 2026, won 26 Dec 2026 Unaided",
    "Daily of 26 Dec 2026 Unaided",
    "24 Dec 2026 1 hint, 2 mistakes",
  ]);
  await button(page, "Remove").last().click();
  await expect(page.getByRole("dialog")).not.toContainText("streak");
  await button(page, "Keep it").click();
  await button(page, "Remove").first().click();
  await expect(page.getByRole("dialog")).toContainText("the calendar for good, which may end a streak");
  await expectAccessible(page);
  await button(page.getByRole("dialog"), "Remove").click();
  await expect(page.getByRole("listitem")).toContainText(["Daily of 26 Dec 2026", "24 Dec 2026"]);
});

test("absurd times and dates break nothing", async ({ page }) => {
  const absurd = record(DAY, 1, { utc_offset: 0 }).replace(/("won_at"|"millis"):\d+/g, "$1:18446744073709551615");
  await openWith(page, { "ninefold.record.a": absurd, "ninefold.record.b": record(0, 0), "ninefold.record.c": "{" });
  await expect(easy(page)).toContainText("Won 2");
  await expect(page.getByRole("listitem")).toHaveCount(2);
});
