import init, { Scan } from "wasm:scan";

import { outlines } from "./outlines.js";

/** @typedef {{ data: Uint8Array | Uint8ClampedArray, width: number, height: number }} Pixels RGBA */

/**
 * @typedef {object} Glance
 * @property {string} digits 81 characters, with a dot for a blank
 * @property {string} printed the same without the handwritten digits
 * @property {number[]} doubtful
 * @property {number[]} corners eight fractions of the picture, clockwise from the board's top left
 */

/** @typedef {(image: Pixels, parameters: Record<string, string>) => Promise<import("tesseract.js").Page>} Recognize */

/** Pictures are scaled to this before they are read. */
export const LONGEST_SIDE = 1600;

/** Page segmentation mode 6 is a block of text. Nothing in the strips is white on black. */
const TESSERACT_PARAMETERS = {
  tessedit_char_whitelist: "123456789",
  tessedit_pageseg_mode: "6",
  tessedit_do_invert: "0",
  user_defined_dpi: "300",
};

/**
 * @param {{ cv: import("./outlines.js").OpenCv, recognize: Recognize }} libraries both started
 */
export async function createReader({ cv, recognize }) {
  await init();

  /**
   * @param {Scan} scan
   * @param {Pixels} image
   */
  function find(scan, { width, height }) {
    const thresholds = scan.thresholds().map((threshold) => take(threshold, ["scale", "window", "offset"]));
    scan.find(outlines(cv, { data: scan.grey(), width, height }, thresholds));
  }

  return {
    tesseractParameters: TESSERACT_PARAMETERS,

    /**
     * @param {Pixels} image
     * @param {ArrayLike<number>} [corners] where the player says the board is
     * @returns {Promise<(Glance & { straightened: Pixels }) | null>} null if there is no board
     */
    async read(image, corners) {
      const scan = start(image);
      try {
        if (corners) scan.findWithin(Float32Array.from(corners));
        else find(scan, image);

        const strips = scan.strips();
        const page = strips && recognize(pixels(strips), TESSERACT_PARAMETERS);
        const straightened = scan.straightened();
        const picture = straightened && pixels(straightened);
        for (const { text, confidence, bbox } of symbols(await page)) {
          scan.addSymbol(text, confidence / 100, (bbox.x0 + bbox.x1) / 2, (bbox.y0 + bbox.y1) / 2);
        }
        const found = reading(scan);
        return found && picture ? { ...found, straightened: picture } : null;
      } finally {
        scan.free();
      }
    },

    /**
     * A quick reading by the network alone, for frames from the camera.
     * @param {Pixels} image
     */
    async glance(image) {
      const scan = start(image);
      try {
        find(scan, image);
        return reading(scan);
      } finally {
        scan.free();
      }
    },
  };
}

/** @param {Pixels} image */
function start({ data, width, height }) {
  return new Scan(new Uint8Array(data.buffer, data.byteOffset, data.length), width, height);
}

/**
 * @param {Scan} scan
 * @returns {Glance | null}
 */
function reading(scan) {
  const found = scan.reading();
  if (!found) return null;
  const { digits, printed, doubtful, corners } = take(found, ["digits", "printed", "doubtful", "corners"]);
  return { digits, printed, doubtful: [...doubtful], corners: [...corners] };
}

/** @param {import("wasm:scan").Pixels} owned */
function pixels(owned) {
  const { data, width, height } = take(owned, ["data", "width", "height"]);
  return { data: new Uint8ClampedArray(data.buffer), width, height };
}

/** @param {import("tesseract.js").Page | undefined} page */
function symbols(page) {
  const lines = page?.blocks?.flatMap((block) => block.paragraphs).flatMap((paragraph) => paragraph.lines) ?? [];
  return lines.flatMap((line) => line.words).flatMap((word) => word.symbols);
}

/**
 * Copies fields out of a Rust value, and frees it.
 * @template {{ free(): void }} Owned
 * @template {keyof Owned} Field
 * @param {Owned} owned
 * @param {Field[]} fields
 */
function take(owned, fields) {
  const copy = Object.fromEntries(fields.map((field) => [field, owned[field]]));
  owned.free();
  return /** @type {Pick<Owned, Field>} */ (copy);
}
