// render.js FOLDER FIRST_SEED COUNT: writes app screens, and a labels.tsv for them.

import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../../tools/chromium.js";
import { drawScreen } from "./screen.js";

const [folder, first, count] = process.argv.slice(2);
await mkdir(folder, { recursive: true });

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
let labels = "file\tboard\n";
for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const { url, board } = await page.evaluate(drawScreen, seed);
  const image = await (await fetch(url)).blob();
  const file = `${seed}.${path.basename(image.type)}`;
  await writeFile(path.join(folder, file), Buffer.from(await image.arrayBuffer()));
  labels += `${file}\t${board}\n`;
}
await writeFile(path.join(folder, "labels.tsv"), labels);
await browser.close();
