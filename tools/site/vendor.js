import { copyFile, mkdir, stat } from "node:fs/promises";
import path from "node:path";

import { VENDOR_FILES, VENDOR_FOLDER } from "../../src/glue/vendor-files.js";

/** The notices that must travel with the libraries. */
const LICENCES = {
  "opencv.LICENSE.txt": "@techstark/opencv-js/LICENSE",
  "tesseract.LICENSE.txt": "tesseract.js/LICENSE.md",
  "worker.min.js.LICENSE.txt": "tesseract.js/dist/worker.min.js.LICENSE.txt",
};

/**
 * Copies the scanner's libraries from their pinned packages, so that the site calls no other host.
 * @param {string} site
 */
export async function copyVendor(site) {
  const folder = path.join(site, VENDOR_FOLDER);
  await mkdir(folder, { recursive: true });
  for (const { name, from, bytes } of VENDOR_FILES) {
    const source = path.join("node_modules", from, name);
    const { size } = await stat(source);
    if (size !== bytes) {
      throw new Error(`${source} now has ${size} bytes: update its size and the folder in src/glue/vendor-files.js.`);
    }
    await copyFile(source, path.join(folder, name));
  }
  for (const [name, source] of Object.entries(LICENCES)) {
    await copyFile(path.join("node_modules", source), path.join(folder, name));
  }
}
