// The site's embed.js. Its public types and their documentation are in public/embed.d.ts.

import { initSync, Widget } from "wasm:embed";

const CELLS = 81;

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * wasm-bindgen frees a widget that nothing refers to, and a page may well drop what `mount` returns.
 * @type {Map<HTMLElement, Widget>}
 */
const widgets = new Map();

/** @type {typeof import("../../public/embed.js").mount} */
export function mount(id) {
  if (typeof id !== "string") throw new TypeError("Ninefold: mount() takes an element's id, as a string.");
  const element = document.getElementById(id);
  if (!element) throw new Error(`Ninefold: no element has the id "${id}".`);
  if (element.querySelector(":scope > ninefold-board")) throw new Error(`Ninefold: "${id}" holds a board already.`);

  // An element of our own, because most kinds cannot have a shadow root, and none can lose it again.
  const host = document.createElement("ninefold-board");
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [(sheet ??= start())];
  const frame = Object.assign(document.createElement("div"), { className: "ninefold-embed", lang: "en" });
  widgets.set(host, new Widget(shadow.appendChild(frame)));
  element.replaceChildren(host);

  function mounted() {
    const widget = widgets.get(host);
    if (!widget) throw new Error("Ninefold: this board has been removed.");
    return widget;
  }
  return {
    get: () => [...mounted().get()],
    set: (data) => mounted().set(checked(data)),
    reset: () => mounted().set(new Uint8Array(CELLS)),
    solve: () => mounted().solve(),
    remove() {
      host.remove();
      widgets.get(host)?.free();
      widgets.delete(host);
    },
  };
}

/** Starts the WebAssembly module and makes the style sheet that every board shares. */
function start() {
  initSync({ module: Uint8Array.from(atob(EMBED_WASM_BASE64), (byte) => byte.charCodeAt(0)) });
  const styles = new CSSStyleSheet();
  styles.replaceSync(EMBED_CSS);
  return styles;
}

/**
 * WebAssembly would take 1.5, "7" or 263 for a digit without complaint.
 * @param {ArrayLike<number>} data
 */
function checked(data) {
  if (typeof data !== "object" || typeof data?.length !== "number") {
    throw new TypeError(`Ninefold: set() takes an array of ${CELLS} integers.`);
  }
  if (data.length !== CELLS) throw new RangeError(`Ninefold: set() needs ${CELLS} values, not ${data.length}.`);
  return Uint8Array.from(data, (value, index) => {
    if (!Number.isInteger(value)) throw new TypeError(`Ninefold: data[${index}] is not an integer.`);
    if (value < 0 || value > 9) throw new RangeError(`Ninefold: data[${index}] is ${value}, not from 0 to 9.`);
    return value;
  });
}
