import { createRequire } from "node:module";

import { expect, test } from "@playwright/test";

import { outlines } from "../../src/glue/reader/outlines.js";

const SIDE = 200;

/** The cells of a light block, 40 pixels each, on a dark ground. Those marked # are as dark as the ground. */
async function hasWholeBlock(rows) {
  const cv = await createRequire(import.meta.url)("@techstark/opencv-js");
  const isLight = (x, y) => rows[Math.floor(y / 40) - 1]?.[Math.floor(x / 40) - 1] === ".";
  const data = Uint8Array.from({ length: SIDE ** 2 }, (_, at) => (isLight(at % SIDE, at / SIDE) ? 240 : 40));
  const found = outlines(cv, { data, width: SIDE, height: SIDE }, [{ scale: 1, window: 101, offset: 5 }]);
  const isOfBlock = (place) => [40, 160].some((edge) => Math.abs(place * SIDE - edge) < 4);
  return found.some((_, at) => at % 8 === 0 && found.slice(at, at + 8).every(isOfBlock));
}

test("a block keeps its outline when filled cells take a corner or two", async () => {
  expect(await hasWholeBlock(["#..", "...", "..."])).toBe(true);
  expect(await hasWholeBlock(["#.#", "...", "..."])).toBe(true);
  expect(await hasWholeBlock(["#.#", "...", "#.#"])).toBe(false);
});
