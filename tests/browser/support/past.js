// Made-up years of play, for the tests and the benchmark.

const DAY_MS = 86_400_000;
const LEVELS = ["easy", "medium", "hard", "expert", "master", "extreme"];
const GIVENS = ".34.72.89....19.5..2.53.4.6..37..8.5.4.....6.6.7..13..4.6.25.3..8.16....27.39.61.";

/**
 * Records with their ledgers, by key: six a day up to yesterday, of which one is a daily puzzle's.
 * The times fall over the years.
 * @param {number} count
 */
export function madeUpPast(count) {
  const today = Math.floor(Date.now() / DAY_MS);
  /** @type {Record<string, string>} */
  const items = {};
  for (let index = 0; index < count; index++) {
    const [day, turn] = [today - 1 - Math.floor(index / 6), index % 6];
    const daily = turn === 0;
    const givens = String(index).padStart(6, "0").replaceAll("0", ".") + GIVENS.slice(6);
    const won_at = day * DAY_MS + (18 - turn) * 3_600_000;
    const scatter = ((index * 7919) % 101) / 100;
    const millis = Math.round((turn + 1) * 120_000 * (1 + index / count + scatter * scatter));
    const help = { hints: Number(index % 5 === 1), mistakes: index % 7 === 2 ? 2 : 0 };
    const record = { version: 1, won_at, givens, level: LEVELS[turn], daily, millis, ...help, utc_offset: 0 };
    const ledger = { version: 1, ...help, solution_seen: false, head_start: false, finished_at: won_at };
    items[`ninefold.record.${daily ? `daily-${day}` : index.toString(16).padStart(16, "0")}`] = JSON.stringify(record);
    items[`ninefold.ledger.${givens}`] = JSON.stringify(ledger);
  }
  return items;
}

/**
 * Writes items to the database that the app has made, behind its back.
 * @param {import("@playwright/test").Page} page
 * @param {Record<string, string>} items
 */
export function putStored(page, items) {
  // As one string, because Playwright is slow to pass a large object.
  return page.evaluate(async (json) => {
    const opening = indexedDB.open("ninefold");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("items", "readwrite");
    for (const [key, text] of Object.entries(JSON.parse(json))) transaction.objectStore("items").put(text, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, JSON.stringify(items));
}
