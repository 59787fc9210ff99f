/** @typedef {typeof import("@techstark/opencv-js")} OpenCv */
/** @typedef {import("@techstark/opencv-js").Mat} Mat */

/** Contours smaller than this many pixels each way are specks or letters. */
const SMALLEST_SIDE = 9;
/** How far a contour's hull may stray from four straight sides, as a share of its length. */
const STRAYING = 0.035;
/** A block that has lost two corners to filled cells keeps 8/9 of its hull, less what blur takes. */
const MOST_OF_A_RECTANGLE = 0.85;

/**
 * The four-sided contours of a picture under each threshold.
 * @param {OpenCv} cv
 * @param {{ data: Uint8Array, width: number, height: number }} grey
 * @param {{ scale: number, window: number, offset: number }[]} thresholds
 * @returns {Float32Array} eight fractions of the picture for each
 */
export function outlines(cv, { data, width, height }, thresholds) {
  const source = new cv.Mat(height, width, cv.CV_8UC1);
  const [scaled, lines] = [new cv.Mat(), new cv.Mat()];
  try {
    source.data.set(data);
    const found = thresholds.flatMap(({ scale, window, offset }) => {
      const size = new cv.Size(Math.ceil(width * scale), Math.ceil(height * scale));
      if (scaled.cols !== size.width || scaled.rows !== size.height) {
        cv.resize(source, scaled, size, 0, 0, cv.INTER_AREA);
        cv.blur(scaled, scaled, new cv.Size(3, 3));
      }
      const polarity = offset > 0 ? cv.THRESH_BINARY_INV : cv.THRESH_BINARY;
      cv.adaptiveThreshold(scaled, lines, 255, cv.ADAPTIVE_THRESH_MEAN_C, polarity, window, offset);
      // A screenshot often ends where the board does, which leaves its outer cells open.
      cv.rectangle(lines, new cv.Point(0, 0), new cv.Point(size.width - 1, size.height - 1), new cv.Scalar(255));
      return quadrilaterals(cv, lines).map((place, index) => (place + 0.5) / (index % 2 ? size.height : size.width));
    });
    return Float32Array.from(found);
  } finally {
    for (const mat of [source, scaled, lines]) mat.delete();
  }
}

/**
 * @param {OpenCv} cv
 * @param {Mat} lines
 * @returns {number[]} eight coordinates for each
 */
function quadrilaterals(cv, lines) {
  const contours = new cv.MatVector();
  const [hierarchy, hull, polygon] = [new cv.Mat(), new cv.Mat(), new cv.Mat()];
  const found = [];
  try {
    cv.findContours(lines, contours, hierarchy, cv.RETR_LIST, cv.CHAIN_APPROX_SIMPLE);
    for (let index = 0, count = contours.size(); index < count; index++) {
      const contour = contours.get(index);
      try {
        if (cv.contourArea(contour) < SMALLEST_SIDE ** 2) continue;
        cv.convexHull(contour, hull);
        cv.approxPolyDP(hull, polygon, STRAYING * cv.arcLength(hull, true), true);
        found.push(...(polygon.rows === 4 ? polygon.data32S : completedRectangle(cv, hull)));
      } finally {
        contour.delete();
      }
    }
    return found;
  } finally {
    for (const mat of [contours, hierarchy, hull, polygon]) mat.delete();
  }
}

/**
 * @param {OpenCv} cv
 * @param {Mat} hull
 * @returns {number[]} the corners of the rectangle that it nearly fills, if there is one
 */
function completedRectangle(cv, hull) {
  const box = cv.minAreaRect(hull);
  const isFilled = cv.contourArea(hull) > MOST_OF_A_RECTANGLE * box.size.width * box.size.height;
  return isFilled ? cv.RotatedRect.points(box).flatMap(({ x, y }) => [x, y]) : [];
}
