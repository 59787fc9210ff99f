// Reading items from the database. Each function here rejects if that does not answer.

import { promisifyRequest } from "idb-keyval";

import { transact } from "./database.js";
import { PAST } from "./items.js";

/** Enough items for a few milliseconds of work, after which the page can paint and a move can be written. */
export const BATCH = 500;

/** @typedef {Map<string, unknown>} Found texts by key, with `undefined` for a key that has none */

/** The first key after all those with a prefix that ends in a full stop. */
const after = (/** @type {string} */ prefix) => `${prefix.slice(0, -1)}/`;

/**
 * @param {string[]} keys
 * @param {IDBKeyRange[]} [ranges]
 * @param {number} [limit] for each range
 * @returns {Promise<Found>}
 */
export function read(keys, ranges = [], limit = undefined) {
  return transact("items", "readonly", async (part) => {
    const lists = [
      [keys, Promise.all(keys.map((key) => promisifyRequest(part.get(key))))],
      ...ranges.map((range) => [part.getAllKeys(range, limit), part.getAll(range, limit)].map(promisifyRequest)),
    ];
    const found = await Promise.all(lists.map((list) => Promise.all(list)));
    return new Map(found.flatMap(([names, texts]) => names.map((key, index) => [String(key), texts[index]])));
  });
}

/**
 * Everything but the past, and these keys, as of one moment.
 * @param {string[]} keys
 */
export function readPresent(keys) {
  const [ledgers, records] = PAST;
  return read(keys, [
    IDBKeyRange.upperBound(ledgers, true),
    IDBKeyRange.bound(after(ledgers), records, false, true),
    IDBKeyRange.lowerBound(after(records)),
  ]);
}

/**
 * The ledgers and records, a batch at a time.
 * @param {(found: Found) => void} take
 */
export async function readPast(take) {
  for (const prefix of PAST) {
    /** @type {string[]} */
    let keys = [];
    do {
      const found = await read(
        [],
        [IDBKeyRange.bound(keys.at(-1) ?? prefix, after(prefix), keys.length > 0, true)],
        BATCH,
      );
      take(found);
      keys = [...found.keys()];
    } while (keys.length === BATCH);
  }
}
