// Real Firefox and WebKit through WebDriver. Playwright drives only its own patched builds of them.

import { setTimeout } from "node:timers/promises";

import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const BROWSERS = {
  Firefox: {
    program: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] },
    },
  },
  WebKit: {
    program: "WebKitWebDriver",
    capabilities: { browserName: "MiniBrowser" },
    // With no GPU, compositing an animation takes the processor time that the scanner needs.
    environment: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
  },
};

/** Starts a browser with an empty profile. */
export async function launch({ program, capabilities, environment = {} }) {
  const port = await findFreePort();
  const env = { ...process.env, ...environment };
  const service = new DriverService(program, { port, args: [`--port=${port}`], env, loopback: true });
  try {
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities(capabilities)
      .build();
    // A driver that is stuck never answers the request to quit.
    const quit = () => Promise.race([driver.quit(), setTimeout(30_000, null, { ref: false })]);
    return { driver, quit: () => quit().finally(() => service.kill()) };
  } catch (error) {
    await service.kill();
    throw error;
  }
}
