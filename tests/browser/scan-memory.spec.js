import { chromiumOptions } from "../../tools/chromium.js";
import { expect, expectBoard, test } from "./support/fixtures.js";
import { pagePicture } from "./support/pictures.js";
import { choose, openScanner, PUZZLE } from "./support/scanning.js";

// These let the page count its own memory and its workers' at once, without isolation headers.
const options = chromiumOptions();
options.args.push("--disable-web-security", "--enable-blink-features=ForceEagerMeasureMemory");
test.use({ launchOptions: options, reducedMotion: "reduce" });

/** The browser's count leaves out WebAssembly, so this notes the memory of each module that starts. */
function watchModules() {
  const memories = [];
  globalThis.moduleBytes = () => memories.map(({ buffer }) => buffer.byteLength);
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...inputs) => {
      const started = await instantiate(...inputs);
      const { exports } = started.instance ?? started;
      memories.push(...Object.values(exports).filter((item) => item instanceof WebAssembly.Memory));
      return started;
    };
  }
}

/** Runs in the scan worker. A large block lands above all that OpenCV holds, so a leak moves it. */
function topOfOpenCvHeap() {
  return Promise.resolve(globalThis.cv).then((cv) => {
    const probe = new cv.Mat(1, 8e6, cv.CV_8U);
    const address = probe.data.byteOffset;
    probe.delete();
    return address;
  });
}

test("fifty scans in a row do not grow memory", async ({ page }) => {
  test.slow();
  await page.addInitScript(watchModules);
  await page.route("**/scan-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${watchModules})();${await response.text()}` });
  });
  await openScanner(page);
  const grids = [{ printed: PUZZLE, x: 30, y: 30, side: 420 }];
  const picture = await pagePicture(page, { grids, width: 480, height: 480 });
  const memoryAfter = async (scans) => {
    for (let scan = 0; scan < scans; scan++) await choose(page, picture);
    await expectBoard(page, PUZZLE);
    const worker = page.workers().find((worker) => worker.url().endsWith("scan-worker.js"));
    const openCv = await worker.evaluate(topOfOpenCvHeap);
    const { bytes } = await page.evaluate(() => performance.measureUserAgentSpecificMemory());
    const modules = await Promise.all([page, worker].map((scope) => scope.evaluate(() => globalThis.moduleBytes())));
    // The game and the screens; OpenCV and the reader.
    expect(modules.map(({ length }) => length)).toEqual([2, 2]);
    const wasm = modules.flat().reduce((sum, size) => sum + size);
    return { openCv, bytes, wasm, workers: page.workers().length };
  };
  const early = await memoryAfter(5);
  const late = await memoryAfter(45);
  // Keeping as little as one grey copy of each picture would add 10 MB.
  expect(late.bytes - early.bytes).toBeLessThan(4e6);
  expect(late.wasm - early.wasm).toBeLessThan(1e6);
  expect(late.openCv - early.openCv).toBeLessThan(1e6);
  expect(late.workers).toBe(early.workers);
});
