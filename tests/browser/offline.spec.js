import { cp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { writeServiceWorker } from "../../tools/site/offline.js";
import { serve } from "../../tools/site/server.js";
import { button, cell, expect, expectBoard, test } from "./support/fixtures.js";
import { PUZZLE, SOLUTION, enter, finish, openFromMenu, openPuzzle, withDigit } from "./support/game.js";

/** What may be downloaded, gzipped, before the first board is playable. */
const FIRST_BOARD_BUDGET = 200_000;

test.use({ serviceWorkers: "allow" });

const controlled = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

test("after one visit under a sub-path, everything works with the server stopped", async ({ page, context, site }) => {
  await openPuzzle(page);
  await enter(page, 0, "5");
  await controlled(page);
  site.stop();
  await page.close();

  const offline = await context.newPage();
  await offline.goto("./");
  await expectBoard(offline, withDigit(PUZZLE, 0, "5"));
  await button(offline, "Hint").click();
  await expect(button(offline, "Explain")).toBeVisible();
  await finish(offline);
  await expect(offline.getByRole("dialog")).toContainText("Congratulations!");
  await button(offline, "Play another").click();
  await button(offline, "Daily puzzle").click();
  await expect(offline.locator(".level")).toContainText("Daily");
  await button(offline, "Enter a puzzle").click();
  await offline.getByLabel("Puzzle as text").fill(PUZZLE);
  await button(offline, "Solve").click();
  await expectBoard(offline, SOLUTION);
});

test("a new release is offered mid-game, and takes over every tab whole", async ({ page, context }, info) => {
  const folder = info.outputPath("site");
  await cp("dist", folder, { recursive: true, filter: (file) => !file.includes("vendor") });
  const site = await serve(folder);
  await page.goto(`${site.url}#p=${PUZZLE}`);
  await controlled(page);
  await enter(page, 0, "5");
  const other = await context.newPage();
  await other.goto(site.url);

  const [old] = await readdir(path.join(folder, "assets"));
  await rename(path.join(folder, "assets", old), path.join(folder, "assets", "next"));
  const index = path.join(folder, "index.html");
  await writeFile(index, (await readFile(index, "utf8")).replaceAll(old, "next"));
  await rm(path.join(folder, "sw.js"));
  await writeServiceWorker(folder);

  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("A new version is ready")).toBeVisible();
  // Until the player agrees, the old release stays whole although the server has dropped it.
  await openFromMenu(page, "Settings");
  await button(page, "Back").click();

  await Promise.all([page.waitForEvent("load"), other.waitForEvent("load"), button(page, "Update").click()]);
  for (const tab of [page, other]) {
    await expect(cell(tab, 0)).toHaveText("5");
    await openFromMenu(tab, "Settings");
    const loaded = await tab.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map((entry) => entry.name)
        .join(),
    );
    expect(loaded).toContain("assets/next/screens_bg.wasm");
    expect(loaded).not.toContain(old);
  }
  site.stop();
});

test("the policy allows nothing from elsewhere", async ({ page, faults }) => {
  await openPuzzle(page);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|\*|https?:/);
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.hasRun = true" }));
    return Boolean(window.hasRun);
  });
  expect(hasRun).toBe(false);
  await expect.poll(() => faults.splice(0).join()).toMatch(/Content.Security.Policy/);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("the first board fits its download budget", async ({ page, site }) => {
    // With timers stopped, the page fetches only what it needs to show a board.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 600_000);
    const files = new Set();
    page.on("request", (request) => files.add(request.url().slice(site.url.length) || "index.html"));
    await page.goto("./");
    await expect(page.getByRole("gridcell")).toHaveCount(81);
    const sizes = await Promise.all([...files].map(async (file) => gzipSync(await readFile(`dist/${file}`)).length));
    expect([...files].join()).toContain("play_bg.wasm");
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(FIRST_BOARD_BUDGET);
  });
});
