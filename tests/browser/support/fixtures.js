import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { serve } from "../../../tools/site/server.js";

export { expect };

export const test = base.extend({
  // Most tests have no use for the offline copy, and storing it takes time.
  serviceWorkers: "block",

  /** A server for dist/ that belongs to this test, under a sub-path. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  site: async ({}, use) => {
    const site = await serve("dist", { base: "/ninefold/" });
    await use(site);
    site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  /** Uncaught errors, policy violations and requests to other hosts. Any left fail the test. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => {
        if (/Content.Security.Policy|panicked at/.test(message.text())) faults.push(message.text());
      });
      context.on("request", (request) => {
        const url = new URL(request.url());
        if (url.protocol.startsWith("http") && url.hostname !== "127.0.0.1") faults.push(`request to ${url}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export const cell = (scope, index) => scope.getByRole("gridcell").nth(index);

/** The visible board as 81 characters, with a dot for a blank. */
export const boardOf = (scope) =>
  scope
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.querySelector(".digit")?.textContent ?? ".").join(""));

export const expectBoard = (scope, board) => expect.poll(() => boardOf(scope)).toBe(board);

/** Runs axe-core on what is showing, in the light theme and the dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page })
      .options({ preload: false, rules: { "target-size": { enabled: true } } })
      .analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
  }
}
