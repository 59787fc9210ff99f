import { dayOf, kept, mockSharing, nearlyWon, openAt, record, sharedLines, win } from "./support/daily.js";
import { button, expect, expectAccessible, expectBoard, test } from "./support/fixtures.js";

test.use({ timezoneId: "UTC", viewport: { width: 390, height: 664 } });

/** A Sunday. */
const NOW = "2026-12-27T15:00";
const HISTORY = {
  // As the release before streaks stored them.
  ...kept(["2026-11-28", "2026-11-29", "2026-11-30", "2026-12-01"], { level: "hard" }),
  ...kept(["2026-12-25", "2026-12-26"]),
  ...record(`daily-${dayOf("2026-12-24")}-easy`, "2026-12-26T09:00", { utc_offset: 0, hints: 2 }),
  ...nearlyWon("begun", { date: "2026-12-23" }),
};

// What the native engine deals for 24 December 2026 and for 1 January 1970.
const HARD_24 = "7........265.7....94...61...8.5.2..1..7...3..4..7.8.5...43...28....8.713........4";
const EASY_24 = ".95..712.73..92.58..2.....33.982..6.82.....39.5..738.22.....9..97.51..46.482..37.";
const FIRST_OF_ALL = "57.....244.....5....35....9..9.78.....4.5.3.....31.8..9....76....2.....864.....15";

const day = (page, number) => page.getByRole("table").getByRole("button", { name: new RegExp(` ${number} \\D`) });
const puzzles = (page) => page.locator(".puzzles").getByRole("button");
const expectChosen = (page, text) => expect(page.locator("#chosen-day")).toHaveText(text);
const expectStreaks = (page, current, best) =>
  expect(page.locator(".streaks")).toHaveText(`Current streak ${current} Best streak ${best}`);

test("a newcomer sees today's puzzles, and how to start a streak", async ({ page }) => {
  await openAt(page, NOW, "#/daily");
  await expectChosen(page, /^Today Sunday,? 27 December 2026$/);
  await expect(puzzles(page)).toHaveText(["Easy Play", "Medium Play", "Hard Play", "Expert Play", "X Play"]);
  await expectStreaks(page, "0 days", "0 days");
  await expect(page.getByText("Win any one of these to start a streak.")).toBeVisible();
  await expect(day(page, 27)).toHaveAttribute("aria-current", "date");
  await expect(day(page, 28)).toBeDisabled();
  await expect(button(page, "Next month")).toBeDisabled();
  await expectAccessible(page);
});

test("won, made-up and begun days differ in name and in shape", async ({ page }) => {
  await openAt(page, NOW, "#/daily", HISTORY);
  await expectStreaks(page, "2 days", "4 days");
  const shapes = new Set();
  for (const [number, name] of [
    [25, /2026: Won on the day$/],
    [24, /2026: Made up later$/],
    [23, /2026: Begun$/],
    [22, /2026$/],
  ]) {
    await expect(day(page, number)).toHaveAccessibleName(name);
    const shapeOf = (mark) => {
      const { borderRadius, borderStyle, backgroundColor } = getComputedStyle(mark);
      return [borderRadius, borderStyle, backgroundColor === "rgba(0, 0, 0, 0)"].join();
    };
    shapes.add(await day(page, number).locator(".mark").evaluate(shapeOf));
  }
  expect(shapes.size).toBe(4);
  await expect(page.getByRole("listitem")).toHaveText(["Won on the day", "Made up later", "Begun"]);
  await day(page, 23).click();
  await expect(puzzles(page)).toHaveText(["Easy Carry on", "Medium Play", "Hard Play", "Killer Play"]);
  await expectAccessible(page);
});

test("a past day deals its own puzzle at each level, and stays chosen through Back and reload", async ({ page }) => {
  await openAt(page, NOW, "#/daily");
  await day(page, 24).click();
  await expect(page).toHaveURL(/#\/daily\/2026-12-24$/);
  for (const [level, givens] of [
    ["Hard", HARD_24],
    ["Easy", EASY_24],
  ]) {
    await button(page, `${level} Play`).click();
    await expectBoard(page, givens);
    await page.goBack();
    await expectChosen(page, "Thursday 24 December 2026");
  }
  await page.reload();
  await expect(day(page, 24)).toHaveAttribute("aria-pressed", "true");
  await page.goto("./#/games");
  await expect(page.getByRole("listitem").first()).toContainText("Daily · Easy · 24 Dec");
  await page.goto("./#/share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/&as=daily-20811-easy&/);
});

test("choosing days adds nothing to the history", async ({ page }) => {
  await openAt(page, NOW, "#/games");
  await expect(page.getByRole("heading", { name: "Your games" })).toBeVisible();
  await page.goto("./#/daily");
  for (const number of [3, 9, 27, 12]) await day(page, number).click();
  await expectChosen(page, "Saturday 12 December 2026");
  await button(page, "Back").click();
  await expect(page).toHaveURL(/#\/games$/);
});

test("a day that is made up is marked, and mends no streak", async ({ page }) => {
  const items = { ...kept(["2026-12-24", "2026-12-26"]), ...nearlyWon("late", { date: "2026-12-25" }) };
  await openAt(page, NOW, "#/daily/2026-12-25", items);
  await button(page, "Easy Carry on").click();
  const dialog = await win(page);
  await expect(dialog).toContainText("You made this day up later");
  await button(dialog, "Calendar").click();
  await expectChosen(page, "Friday 25 December 2026");
  await expect(day(page, 25)).toHaveAccessibleName(/Made up later$/);
  await expectStreaks(page, "1 day", "1 day");
});

test("the keyboard moves through days, months and years, and never past today", async ({ page }) => {
  await openAt(page, NOW, "#/daily");
  await button(page, "Previous month").focus();
  await page.keyboard.press("Tab");
  await expect(day(page, 27)).toBeFocused();
  for (const [key, date] of [
    ["ArrowDown", "27 December 2026"],
    ["Home", "21 December 2026"],
    ["Shift+PageUp", "21 December 2025"],
    ["PageDown", "21 January 2026"],
    ["End", "25 January 2026"],
    ["ArrowDown", "1 February 2026"],
    ["ArrowLeft", "31 January 2026"],
    ["Shift+PageDown", "27 December 2026"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator(":focus")).toHaveAccessibleName(new RegExp(` ${date}$`));
    await expectChosen(page, new RegExp(` ${date}$`));
  }
});

test("the lists reach any month since 1970, and Today leads home", async ({ page }) => {
  await openAt(page, NOW, "#/daily");
  const [month, year] = ["Month", "Year"].map((name) => page.getByRole("combobox", { name }));
  await year.selectOption("1970");
  await month.selectOption("February");
  await expectChosen(page, "Friday 27 February 1970");
  await button(page, "Previous month").click();
  await expect(month).toHaveValue("1");
  await expect(button(page, "Previous month")).toBeDisabled();
  await day(page, 1).click();
  await button(page, "Hard Play").click();
  await expectBoard(page, FIRST_OF_ALL);
  await page.goBack();
  await expect(year).toHaveValue("1970");
  await button(page, "Today").click();
  await expect(day(page, 27)).toBeFocused();
  await expect(year).toHaveValue("2026");
  await expect(month).toHaveValue("12");
});

test("an address of a day to come, or of no day, shows today and says so", async ({ page }) => {
  await openAt(page, NOW, "#/daily/2026-12-28");
  await expect(page.getByRole("alert")).toContainText("has not come yet");
  await expectChosen(page, /^Today/);
  await page.goto("./#/daily/2026-02-30");
  await expect(page.getByRole("alert")).toContainText("names no day");
});

test("the screen turns over at midnight, and a streak lasts until a whole day is missed", async ({ page }) => {
  await openAt(page, "2026-12-31T23:59:59", "#/daily", kept(["2026-12-30", "2026-12-31"]));
  await expect(page.getByText("Your streak is safe for today.")).toBeVisible();
  await page.clock.setFixedTime("2027-01-01T00:00:00Z");
  await expectChosen(page, /^Today Friday,? 1 January 2027$/);
  await expect(page.getByRole("combobox", { name: "Year" })).toHaveValue("2027");
  await expect(page.getByText("Win any one of these to keep your streak.")).toBeVisible();
  await expectStreaks(page, "2 days", "2 days");
  await page.clock.setFixedTime("2027-01-02T00:00:00Z");
  await expectStreaks(page, "0 days", "2 days");
  await expect(day(page, 2)).toBeEnabled();
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("a flight from California loses a date, but not the streak", async ({ page }) => {
    const items = {
      ...kept(["2026-12-24", "2026-12-25"], { level: "hard", utc_offset: -480 }),
      ...nearlyWon("landed", { date: "2026-12-27" }),
    };
    await openAt(page, "2026-12-26T20:00", "#/daily/2026-12-26", items);
    await expect(page.getByText("The date line took this day.")).toBeVisible();
    await button(page, "Today").click();
    await button(page, "Easy Carry on").click();
    await expect(await win(page)).toContainText("Daily streak 3 days");
  });
});

test("a win in another tab shows at once", async ({ page, context }) => {
  await openAt(page, NOW, "#/daily", nearlyWon("shared", { date: "2026-12-27" }));
  await expectStreaks(page, "0 days", "0 days");
  const other = await context.newPage();
  await other.goto("./#/daily");
  await button(other, "Easy Carry on").click();
  await win(other);
  await expectStreaks(page, "1 day", "1 day");
  await expect(day(page, 27)).toHaveAccessibleName(/Won on the day$/);
});

test("a won puzzle can be shared again, or played again", async ({ page, site }) => {
  await mockSharing(page);
  await openAt(page, NOW, "#/daily/2026-12-24", HISTORY);
  await button(page, "Easy 4:12").click();
  await expect(page.getByRole("dialog", { name: "Made up later" })).toContainText("Time 4:12 Hints 2");
  const lines = await sharedLines(page);
  expect(lines.slice(0, -1)).toEqual([
    "Ninefold Daily, 24 Dec 2026 · Easy",
    "⏱️ Solved in 4:12, with 2 hints and no mistakes.",
    "Can you beat my time?",
  ]);
  expect(lines.at(-1).replace(/\d{81}/, "…")).toBe(`${site.url}#p=…&as=daily-20811-easy&beat=252s`);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Easy 4:12")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page, "Play it again").click();
  await expectBoard(page, EASY_24);
});

test("a friend's link counts as the daily that it names", async ({ page }) => {
  await openAt(page, NOW, `#p=${EASY_24.replaceAll(".", "0")}&as=daily-20811-easy&beat=252s`, {});
  await expect(page.getByText("Daily · Easy").first()).toBeAttached();
  await page.goto("./#/daily/2026-12-24");
  await expect(button(page, "Easy Carry on")).toBeVisible();
});

test("choosing a day never moves the calendar, and large text needs no sideways scrolling", async ({ page }) => {
  await openAt(page, NOW, "#/daily", HISTORY);
  const top = () => page.getByRole("table").evaluate((table) => table.getBoundingClientRect().top + scrollY);
  for (const width of [390, 320]) {
    await page.setViewportSize({ width, height: 568 });
    const tops = new Set();
    for (const number of [9, 23, 24, 26, 27]) {
      await day(page, number).click();
      await expect(day(page, number)).toHaveAttribute("aria-pressed", "true");
      tops.add(Math.round(await top()));
    }
    expect([...tops]).toHaveLength(1);
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await day(page, 9).click();
  await expect(puzzles(page).first()).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
