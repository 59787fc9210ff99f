// render.js screen|newspaper FOLDER FIRST_SEED COUNT: writes pictures of that kind, and a labels.tsv for them.

import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../../tools/chromium.js";
import { serve } from "../../tools/site/server.js";

const [kind, folder, first, count] = process.argv.slice(2);
await mkdir(folder, { recursive: true });

const browser = await chromium.launch(chromiumOptions());
const site = await serve(import.meta.dirname);
const page = await browser.newPage();
await page.goto(`${site.url}${kind}.js`);
let labels = "file\tboard\n";
for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const { url, board } = await page.evaluate(async (seed) => (await import(location.href)).draw(seed), seed);
  const image = await (await fetch(url)).blob();
  const file = `${seed}.${path.basename(image.type)}`;
  await writeFile(path.join(folder, file), Buffer.from(await image.arrayBuffer()));
  labels += `${file}\t${board}\n`;
}
await writeFile(path.join(folder, "labels.tsv"), labels);
await browser.close();
site.stop();
