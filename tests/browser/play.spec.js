import { boardOf, button, cell, expect, test } from "./support/fixtures.js";

test("a first visit is playable", async ({ page }) => {
  await page.goto("./");
  await expect.poll(() => boardOf(page)).toMatch(/\d/);
  const blank = (await boardOf(page)).indexOf(".");
  await cell(page, blank).click();
  await button(page, "5").click();
  await expect(cell(page, blank)).toHaveText("5");
  await button(page, "Solve").click();
  await expect.poll(() => boardOf(page)).not.toContain(".");
  await button(page, "Scan").click();
  await button(page, "Back").click();
  await expect(cell(page, 0)).toBeVisible();
});
