/**
 * What storage refused, by key. It hangs on the page, so that every WebAssembly module sees it.
 * @returns {Map<string, string>}
 */
export function unsaved() {
  const page = /** @type {{ ninefoldUnsaved?: Map<string, string> }} */ (globalThis);
  return (page.ninefoldUnsaved ??= new Map());
}
