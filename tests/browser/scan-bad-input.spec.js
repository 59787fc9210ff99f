import { boardOf, button, cell, expect, expectBoard, test } from "./support/fixtures.js";
import { boardPicture, pagePicture } from "./support/pictures.js";
import { attempt, changed, choose, heading, openScanner, problem, PUZZLE } from "./support/scanning.js";

const file = (name, mimeType, content) => ({ name, mimeType, buffer: Buffer.from(content) });

test("each bad file is refused by its cause without the libraries, and the game is untouched", async ({ page }) => {
  await page.route("**/vendor/**", () => {});
  await page.goto(`./#p=${PUZZLE}`);
  await cell(page, 2).click();
  await page.keyboard.press("4");
  await button(page, "Scan").click();

  const { buffer: png } = await boardPicture(page, PUZZLE);
  // Only the header says so: a refusal that names the size cannot have come from decoding.
  const huge = Buffer.from(png);
  huge.writeUInt32BE(12_000, 16);
  huge.writeUInt32BE(9_000, 20);
  for (const [bad, cause] of [
    [file("empty.png", "image/png", ""), "This file is empty."],
    [file("cut.png", "image/png", png.subarray(0, 60)), "This file is damaged"],
    [file("scan.tiff", "image/tiff", "II*\0\x08\0\0\0\0\0"), "cannot open TIFF files"],
    [file("words.jpg", "image/jpeg", "Only words."), "is not a picture"],
    [file("photo.heic", "image/heic", "\0\0\0\x10ftypheic\0\0\0\0"), "cannot open HEIC files"],
    [file("huge.png", "image/png", huge), "108 megapixels, and the limit is 100"],
  ]) {
    await choose(page, bad);
    await expect(problem(page)).toContainText(cause);
    expect(await boardOf(page)).toBe("");
  }
  await button(page, "Back").click();
  await expectBoard(page, changed(PUZZLE, { 2: "4" }));
});

test("a picture with no grid gives no board, even within corners", async ({ page }) => {
  await openScanner(page);
  for (const size of [{ width: 1, height: 1 }, { width: 4000, height: 2 }, {}]) {
    await choose(page, await pagePicture(page, { grids: [], ...size }));
    await expect(problem(page)).toHaveText("No Sudoku grid was found in this picture.");
    await expect(heading(page, "Mark the corners")).toBeVisible();
  }
  await attempt(page, () => button(page, "Read this grid").click());
  await expect(problem(page)).toContainText("No Sudoku grid");
  expect(await boardOf(page)).toBe("");
});

test("a bad file leaves a review and its corrections as they were", async ({ page }) => {
  await openScanner(page);
  await choose(page, await boardPicture(page, PUZZLE));
  await cell(page, 2).click();
  await page.keyboard.press("4");
  await choose(page, file("empty.png", "image/png", ""));
  await expect(problem(page)).toBeVisible();
  await expectBoard(page, changed(PUZZLE, { 2: "4" }));
});
