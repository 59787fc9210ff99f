// Puzzles from our own generator, by their codes.

import { cell, expect } from "./fixtures.js";

export const KILLER =
  "9-k9aabaca14abac4adbd24aeafbe10agah11aibi14bbbccb14bfbgbh17cccdce15cfcg3chci17dadb9dcdd11deee13dfef3dgeg17dhehfh10diei6eafa10ebec13edfdfe10fbfc9fffg12fighgi15gagb14gcgdge13gfhdhehf13gghg15haia8hbhcib17hhhi18icidie10ifig7ihii-gzzzc";
export const KILLER_SOLUTION = "259178463461392578378546912892754136137869254546231897783925641625413789914687325";
export const JIGSAW = "6-jabbbbbaacdbdaccdddaccedeaceeeeffffff-ga13c2c61a216d512a16c4c21a";
export const JIGSAW_SOLUTION = "613452254361321645435126162534546213";
export const SIXTEEN =
  "16-ga3a89D2FCEa45a7aDF2GBd5cCa1C57bAa3aG1Ba6aDBb91a5GDF7A2aE8dEaDAGb17a622cF9a5bBd4bDC6a8aEA29a1aFaBa6G1eDCAd147eD6EaBa5aCa48ABa9a2F7bGd5b7aAEc997aBDb648a5dFCa72E1DB6aGAb56aGa349aAaEbF8B4a9cBdFGE17aDaA5aF831476a2a";

export async function openKind(page, code) {
  await page.goto(`./#k=1.${code}`);
  await expect(page).not.toHaveURL(/#k=/);
  await expect(page.getByRole("gridcell")).toHaveCount(Number.parseInt(code) ** 2);
}

/** Types a solution over the whole board. */
export async function fillIn(page, solution) {
  const size = Math.sqrt(solution.length);
  await cell(page, 0).focus();
  for (const [index, digit] of [...solution].entries()) {
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
    if (index % size === size - 1) await page.keyboard.press("ArrowDown");
  }
}
