/**
 * The address of a file in this release's asset folder, which also holds every bundled script.
 * @param {string} name
 */
export function assetUrl(name) {
  return new URL(name, import.meta.url).href;
}
