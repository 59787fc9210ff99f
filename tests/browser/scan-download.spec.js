import { button, expect, expectBoard, test } from "./support/fixtures.js";
import { boardPicture } from "./support/pictures.js";
import { attempt, choose, openScanner, problem, PUZZLE } from "./support/scanning.js";

test("the libraries load on first use, with progress, and a failed download is retried", async ({ page, context }) => {
  const fetched = [];
  context.on("request", (request) => request.url().includes("/vendor/") && fetched.push(request.url()));
  const held = new Promise((resolve) => page.route("**/eng.traineddata.gz", resolve, { times: 1 }));
  await page.goto(`./#p=${PUZZLE}`);
  await expectBoard(page, PUZZLE);
  expect(fetched).toEqual([]);

  await button(page, "Scan").click();
  const lastFile = await held;
  await page.getByLabel("Picture file").setInputFiles(await boardPicture(page, PUZZLE));
  await expect(page.getByRole("img", { name: "Your picture" })).toBeVisible();
  const progress = page.getByRole("progressbar", { name: /Downloading the scanner/ });
  await expect(progress).toHaveAttribute("value", /^[1-9]\d$/);
  await lastFile.fulfill({ body: "cut short" });
  await expect(problem(page)).toContainText("could not be downloaded");

  fetched.length = 0;
  await attempt(page, () => button(page, "Try again").click());
  await expectBoard(page, PUZZLE);
  expect(fetched[0]).toContain("eng.traineddata.gz");
});

test.describe("with the server gone", () => {
  test.use({ serviceWorkers: "allow" });

  async function expectToScanOffline(page, site) {
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    site.stop();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.clearBrowserCache");
    await openScanner(page);
    await choose(page, await boardPicture(page, PUZZLE));
    await expectBoard(page, PUZZLE);
  }

  test("a scanner that was opened once works", async ({ page, site }) => {
    await openScanner(page);
    await page.locator(".scan[data-ready]").waitFor();
    await expectToScanOffline(page, site);
  });

  test("a scanner that was fetched in Settings works", async ({ page, site }) => {
    await page.goto("./");
    await button(page, "Menu").click();
    await button(page, "Settings").click();
    await button(page, "Download the scanner").click();
    await expect(page.getByText("The scanner is on this device")).toBeVisible();
    await expectToScanOffline(page, site);
  });
});
