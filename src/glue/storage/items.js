// The store's copy in memory.

/** The prefixes of the items that pile up over the years, in the order of their keys. */
export const PAST = ["ninefold.ledger.", "ninefold.record."];

/**
 * Each kind of the past has a map to itself, so that no search for other items passes through it.
 * @type {{ prefix: string, texts: Map<string, string> }[]}
 */
const shelves = [...PAST, ""].map((prefix) => ({ prefix, texts: new Map() }));

/** @param {string} key */
const shelfOf = (key) => /** @type {(typeof shelves)[0]} */ (shelves.find(({ prefix }) => key.startsWith(prefix)));

/** @param {string} key */
export const isPast = (key) => shelfOf(key).prefix !== "";

/** @param {string} key */
export const held = (key) => shelfOf(key).texts.get(key) ?? null;

/**
 * @param {string} key
 * @param {unknown} text anything but a string stands for no item
 */
export function hold(key, text) {
  if (typeof text === "string") shelfOf(key).texts.set(key, text);
  else shelfOf(key).texts.delete(key);
}

/** The keys of everything but the past. */
export const presentKeys = () => [...shelfOf("").texts.keys()];

/**
 * @param {string} prefix
 * @param {(text: string, key: string) => void} visit
 */
export function visitUnder(prefix, visit) {
  for (const shelf of shelves) {
    if (shelf.prefix.startsWith(prefix)) shelf.texts.forEach(visit);
    else if (shelf === shelfOf(prefix)) shelf.texts.forEach((text, key) => key.startsWith(prefix) && visit(text, key));
  }
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  /** @type {string[]} */
  const keys = [];
  visitUnder(prefix, (_, key) => keys.push(key));
  return keys;
}
