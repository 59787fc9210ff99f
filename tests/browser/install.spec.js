import { nearlyWon, openAt, record, win, winAt } from "./support/daily.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { openPuzzle } from "./support/game.js";
import { expectStored, stored } from "./support/storage.js";

test.use({ timezoneId: "UTC", viewport: { width: 390, height: 664 } });

const NOW = "2026-12-27T15:00";
const CAME_BACK = record("earlier", "2026-12-26T10:00");

const offer = (page) => page.getByRole("group", { name: "Install Ninefold" });

/** Offers installation as Chrome does, before the `screens` module has loaded. */
const mockPrompt = (page, outcome = "accepted") =>
  page.addInitScript((outcome) => {
    globalThis.prompts = 0;
    const prompt = async () => (globalThis.prompts++, { outcome });
    const whenStarted = new MutationObserver(() => {
      if (!globalThis.ninefold) return;
      whenStarted.disconnect();
      dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt }));
    });
    whenStarted.observe(document, { childList: true, subtree: true });
  }, outcome);

test("a newcomer's first win offers nothing", async ({ page }) => {
  await mockPrompt(page);
  await winAt(page, NOW);
  await expect(offer(page)).toHaveCount(0);
});

test("a player who has come back is offered the browser's own question", async ({ page }) => {
  await mockPrompt(page);
  await winAt(page, NOW, {}, CAME_BACK);
  await expect(offer(page)).toBeVisible();
  expect((await page.locator(".summary").boundingBox()).height).toBeLessThanOrEqual(260);
  await expectAccessible(page);
  await button(offer(page), "Install").click();
  await expect(offer(page)).toHaveText("Ninefold is installed on this device.");
  expect(await page.evaluate(() => globalThis.prompts)).toBe(1);
});

for (const isDeclined of [true, false]) {
  test(`an offer ${isDeclined ? "never comes again after Not now" : "that is passed over comes again another day"}`, async ({
    page,
  }) => {
    await mockPrompt(page);
    await winAt(page, NOW, {}, CAME_BACK);
    if (isDeclined) {
      await button(offer(page), "Not now").click();
      await expect(offer(page)).toBeFocused();
    }
    await expectStored(page, `"answered":${isDeclined}`);
    expect(await page.evaluate(() => globalThis.prompts)).toBe(0);

    await openAt(page, "2027-01-20T15:00", "#/daily", nearlyWon("next", { date: "2027-01-20", saved_at: 2e12 }));
    await button(page, "Easy Carry on").click();
    await win(page);
    await expect(offer(page)).toHaveCount(isDeclined ? 0 : 1);
  });
}

test("a browser that cannot install is offered nothing, and no offer is used up", async ({ page }) => {
  await winAt(page, NOW, {}, CAME_BACK);
  await expect(offer(page)).toHaveCount(0);
  await expectStored(page, '"utc_offset":0');
  expect(Object.keys(await stored(page))).not.toContain("ninefold.install");
});

test("the card installs on request, and points to the menu once the browser's question is spent", async ({ page }) => {
  await mockPrompt(page, "dismissed");
  await page.goto("./#/backup");
  await button(page, "Install Ninefold").click();
  await expect(page.getByText("its menu has Install")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expect(page.getByText("Ninefold is installed on this device.")).toBeVisible();
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1" });

  test("the offer says how, and that a backup carries the games over", async ({ page }) => {
    await winAt(page, NOW, {}, CAME_BACK);
    await button(offer(page), "Show me how").click();
    await expect(offer(page)).toContainText(/storage of its own.*Add to Home Screen.*import the backup/);
    await expectAccessible(page);
    await button(offer(page), "Make a backup").click();
    await expect(button(page, "Export everything")).toBeVisible();
    await expect(page.getByText("and then Add to Home Screen")).toBeVisible();
    await expectAccessible(page);
  });

  test("the Home Screen app offers nothing", async ({ page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await winAt(page, NOW, {}, CAME_BACK);
    await expect(offer(page)).toHaveCount(0);
  });
});

test.describe("with the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("the launcher's shortcuts open their screens under a sub-path, with no server", async ({ page, site }) => {
    await openPuzzle(page);
    const devtools = await page.context().newCDPSession(page);
    const { shortcuts } = (await devtools.send("Page.getAppManifest")).manifest;
    expect(shortcuts.map(({ url }) => url)).toEqual([`${site.url}#/daily`, `${site.url}#/scan`]);
    for (const { icons } of (await (await page.request.get("manifest.webmanifest")).json()).shortcuts) {
      expect((await page.request.get(icons[0].src)).headers()["content-type"]).toBe("image/png");
    }

    await expect.poll(() => page.evaluate(() => globalThis.ninefold.release.offline())).toBe("ready");
    site.stop();
    for (const [index, name] of ["Daily", "Scan a puzzle"].entries()) {
      const launched = await page.context().newPage();
      await launched.goto(shortcuts[index].url);
      await expect(launched.getByRole("heading", { name, level: 1 })).toBeVisible();
    }
  });
});
