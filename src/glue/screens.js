import { assetUrl } from "./assets.js";

/** @type {typeof import("./entries/screens.js") | undefined} */
let screens;
/** @type {Promise<void> | undefined} */
let loading;
let attempts = 0;

async function load() {
  // Browsers remember a failed import by its address, so a retry needs another one.
  const suffix = attempts++ === 0 ? "" : `#${attempts}`;
  const sheet = document.createElement("link");
  const styled = new Promise((resolve, reject) => {
    Object.assign(sheet, { rel: "stylesheet", href: assetUrl("screens.css"), onload: resolve, onerror: reject });
  });
  document.head.append(sheet);
  try {
    /** @type {Promise<typeof import("./entries/screens.js")>} */
    const imported = import(assetUrl("screens.js") + suffix);
    await Promise.all([imported.then(({ init }) => init()), styled, globalThis.ninefold.store.past()]);
    screens = await imported;
  } catch (error) {
    sheet.remove();
    loading = undefined;
    throw error;
  }
}

/**
 * Fetches the `screens` module once, however often it is asked for meanwhile. It also waits for every
 * ledger and record, so that no screen has to.
 */
export const loadScreens = () => (loading ??= load());

/** @type {typeof import("./entries/screens.js").show} */
export function showScreen(address, game, parcel, onOutcome) {
  screens?.show(address, game, parcel, onOutcome);
}

/**
 * Fills an element of the win's dialog, in place of any screen. `hideScreen` empties it again.
 * @type {typeof import("./entries/screens.js").showSummary}
 */
export function showSummary(parent, game, isRecorded, onOutcome) {
  screens?.showSummary(parent, game, isRecorded, onOutcome);
}

export function hideScreen() {
  screens?.hide();
}

/** @param {Map<string, string>} items */
export async function migrate(items) {
  await loadScreens();
  screens?.migrate(items);
}
