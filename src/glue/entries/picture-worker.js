// Opens picture files. It stands apart from the scan worker so that a bad file is refused at once,
// even while OpenCV.js is still downloading or starting.

import { imageDimensionsFromData } from "image-dimensions";

import { pixelsOf } from "../pixels.js";
import { LONGEST_SIDE } from "../reader/index.js";
import { answerInOrder } from "../tasks.js";

/** Room for the thumbnails, colour profiles and depth maps that phones put before a JPEG's size. */
const HEADER_BYTES = 4_000_000;

answerInOrder({
  /**
   * The format and size that the header states, if it is a known one. Nothing is decoded.
   * @param {Blob} file
   */
  async measure(file) {
    return imageDimensionsFromData(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()));
  },

  /** @param {Blob} file */
  async decode(file) {
    const bitmap = await createImageBitmap(file);
    try {
      return { pixels: pixelsOf(bitmap, bitmap, LONGEST_SIDE), width: bitmap.width, height: bitmap.height };
    } finally {
      bitmap.close();
    }
  },
});
