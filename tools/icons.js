// Redraws public/icons/ from public/icon.svg: `./run with node tools/icons.js`.

import { readFile } from "node:fs/promises";

import { chromium } from "@playwright/test";

import { chromiumOptions } from "./chromium.js";

const svg = await readFile("public/icon.svg", "utf8");
const tileColour = svg.match(/fill="(.+?)"/)?.[1];

// Android and iOS cut their own shape out of a full square. Android may keep only the middle 80%.
const ICONS = [
  { name: "192", size: 192, background: "none", inset: 0 },
  { name: "512", size: 512, background: "none", inset: 0 },
  { name: "maskable", size: 512, background: tileColour, inset: 56 },
  { name: "apple", size: 180, background: tileColour, inset: 0 },
];

const browser = await chromium.launch(chromiumOptions());
for (const { name, size, background, inset } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="display: grid; margin: ${inset}px; background: ${background}">${svg}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
