// The browser's history. An address is a fragment without its `#`, and each entry's state is the
// list of the app's addresses that come before it.

/** Browsers keep about as many entries. */
const LONGEST_TRAIL = 50;

/** @type {string[]} */
let trail = [];
let address = "";
/**
 * Where the player was on each screen of the trail, by its length then.
 * @type {{ address: string, scroll: number, focus: Element | null }[]}
 */
const spots = [];

/**
 * Calls back with the address now, and whenever the browser moves to another.
 * @param {(address: string) => void} onAddress
 */
export function watchAddress(onAddress) {
  history.scrollRestoration = "manual";
  /** @param {string[]} presumedTrail for an entry that the app did not make */
  const arrive = (presumedTrail) => {
    trail = Array.isArray(history.state) ? history.state : presumedTrail;
    replaceAddress(location.hash.slice(1));
    // An address may name a puzzle, which needs its ledger.
    const [arrived, { store }] = [address, globalThis.ninefold];
    if (!arrived || store.hasPast()) onAddress(address);
    else store.past().then(() => address === arrived && onAddress(address));
  };
  addEventListener("popstate", () => arrive(location.hash.slice(1) === address ? trail : leave()));
  arrive([]);
}

/** Notes where the player is, and returns the trail of an entry that follows this one. */
function leave() {
  spots[trail.length] = { address, scroll: scrollY, focus: document.activeElement };
  return [...trail, address].slice(-LONGEST_TRAIL);
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {string} next
 */
function write(method, next) {
  address = next;
  try {
    history[method](trail, "", location.pathname + location.search + (next && `#${next}`));
  } catch {
    // Safari refuses more than 100 changes in ten seconds, as from a slider. The next one will do.
  }
}

/** @param {string} next */
export function pushAddress(next) {
  trail = leave();
  spots.length = trail.length;
  write("pushState", next);
}

/** @param {string} next */
export const replaceAddress = (next) => write("replaceState", next);

/** The addresses that Back can reach, the nearest last. */
export function earlierAddresses() {
  const index = Reflect.get(globalThis, "navigation")?.currentEntry?.index ?? history.length - 1;
  return trail.slice(Math.max(0, trail.length - index));
}

/** @param {number} steps */
export const goBack = (steps) => history.go(-steps);

/** Scrolls a screen that has just been shown to where the player left it, or else to its top. */
export function restoreSpot() {
  const spot = spots[trail.length]?.address === address ? spots[trail.length] : undefined;
  scrollTo(0, 0);
  if (!spot) return;
  requestAnimationFrame(() => {
    // A screen is built anew each time, so its button is found again by its words.
    const isSame = (/** @type {Element} */ other) => other.textContent === spot.focus?.textContent;
    const focus = spot.focus?.isConnected ? spot.focus : [...document.querySelectorAll(".page button")].find(isSame);
    if (focus instanceof HTMLElement) focus.focus({ preventScroll: true });
    scrollTo(0, spot.scroll);
  });
}
