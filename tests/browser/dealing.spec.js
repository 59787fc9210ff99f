import { button, expect, expectBoard, test } from "./support/fixtures.js";

// The engine's own tests expect this same puzzle from the native build.
const SIXTH_OF_JANUARY_2030 = ".......4......45.15....8692.728......9.4.3.5......137.2341....98.79......5.......";

test("a seed deals the same puzzle in WebAssembly as natively", async ({ page }) => {
  await page.clock.setFixedTime("2030-01-06T12:00:00");
  await page.goto("./");
  await button(page, "New game").click();
  await button(page, "Daily puzzle").click();
  await expect(page.locator(".level")).toContainText("Daily · Expert");
  await expectBoard(page, SIXTH_OF_JANUARY_2030);
});
