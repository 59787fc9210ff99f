import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";

/** What wasm-bindgen calls an import or a closure's export. */
const HASHED_NAME = /(?:__wbg_|__wbindgen_cast_|wasm_bindgen_)\w*?[0-9a-f]{16}/g;

/**
 * Numbers the functions by which a module and its script call each other. Their names end in hashes,
 * which do not compress, and both files spell them out. Each keeps its length, so that the module
 * need not be taken apart.
 * @param {string} site
 * @param {string} module
 */
export async function blankNames(site, module) {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  /** @param {string} name */
  const blanked = (name) => {
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return `_${numbers.get(name)}`.padEnd(name.length, "_");
  };
  for (const file of [`${module}.js`, `${module}_bg.wasm`].map((name) => path.join(site, name))) {
    await writeFile(file, (await readFile(file, "latin1")).replace(HASHED_NAME, blanked), "latin1");
  }
}
