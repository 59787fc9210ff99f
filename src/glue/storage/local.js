// The store's two uses for local storage, which throws where it is full or blocked.

const JOURNAL = "ninefold-journal.";
const ownJournal = JOURNAL + Math.random();

/**
 * @param {string} prefix
 * @returns {[string, string][]}
 */
export function localItems(prefix) {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/**
 * Removes each of these, unless it has been written again since it was read.
 * @param {Iterable<[string, string]>} items
 */
export function dropLocalItems(items) {
  for (const [key, text] of items) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}

export const journals = () => localItems(JOURNAL);

/**
 * A closing page cannot wait for the database, so it leaves its last changes here for the next one.
 * @param {unknown[]} changes
 */
export function writeJournal(changes) {
  try {
    if (changes.length > 0) localStorage.setItem(ownJournal, JSON.stringify(changes));
    else localStorage.removeItem(ownJournal);
  } catch {
    // The database may still take them in time.
  }
}
