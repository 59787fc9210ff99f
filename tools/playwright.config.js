import { defineConfig } from "@playwright/test";

import { chromiumOptions } from "./chromium.js";

export default defineConfig({
  testDir: "../tests/browser",
  outputDir: "../target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: chromiumOptions(), viewport: { width: 1280, height: 800 } },
});
