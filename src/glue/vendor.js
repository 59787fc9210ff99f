import { assetUrl } from "./assets.js";
import { VENDOR_FOLDER } from "./vendor-files.js";

/** The address of the folder that holds OpenCV.js and Tesseract.js, with its final slash. */
export function vendorUrl() {
  return assetUrl(`../../${VENDOR_FOLDER}`);
}
