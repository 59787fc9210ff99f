import { assetUrl } from "./assets.js";

/** @type {typeof import("./entries/screens.js") | undefined} */
let screens;
let attempts = 0;

async function load() {
  // Browsers remember a failed import by its address, so a retry needs another one.
  const suffix = attempts++ === 0 ? "" : `#${attempts}`;
  const sheet = document.createElement("link");
  const styled = new Promise((resolve, reject) => {
    Object.assign(sheet, { rel: "stylesheet", href: assetUrl("screens.css"), onload: resolve, onerror: reject });
  });
  document.head.append(sheet);
  /** @type {[typeof import("./entries/screens.js"), unknown]} */
  const [module] = await Promise.all([import(assetUrl("screens.js") + suffix), styled]);
  await module.init();
  return module;
}

/** Fetches the `screens` module, unless it is here already. */
export async function loadScreens() {
  screens ??= await load();
}

/** @type {typeof import("./entries/screens.js").open} */
export function openScreen(screen, file, onExit) {
  screens?.open(screen, file, onExit);
}

export function closeScreen() {
  screens?.close();
}
