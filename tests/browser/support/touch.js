// Real touch events. They carry their own times, so a busy machine cannot turn one gesture into another.

import { expect } from "./fixtures.js";

export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  let seconds = 0;
  const send = (type, touchPoints, later) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (seconds += later) });
  const rest = () => (seconds = Math.max(seconds + 1, Date.now() / 1000));
  async function press(point, later) {
    await send("touchStart", [point], later);
    await send("touchEnd", [], 0.04);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }
  async function middleOf(target) {
    if (!target.boundingBox) return target;
    await expect(target).toBeEnabled();
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  return {
    /** Takes a locator or a point. */
    async tap(target) {
      const point = await middleOf(target);
      rest();
      await press(point, 0);
    },
    /** `between` waits for what the first tap brings under the finger. */
    async doubleTap(target, between = () => {}) {
      const point = await middleOf(target);
      rest();
      await press(point, 0);
      await between();
      await press(point, 0.12);
    },
    /** Keeps the finger down until `done` settles. */
    async hold(target, done) {
      const point = await middleOf(target);
      rest();
      await send("touchStart", [point], 0);
      await done();
      await send("touchEnd", [], 0.6);
    },
    /** Passes through the middle of each target. */
    async drag(targets) {
      const points = [];
      for (const target of targets) points.push(await middleOf(target));
      rest();
      for (const [nth, point] of points.entries()) {
        await send(nth === 0 ? "touchStart" : "touchMove", [point], 0.05);
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      await send("touchEnd", [], 0.05);
    },
    async swipe({ x, y }, down) {
      rest();
      await send("touchStart", [{ x, y }], 0);
      for (let step = 1; step <= 5; step++) await send("touchMove", [{ x, y: y + (down * step) / 5 }], 0.05);
      // A finger that rests before it lifts starts no fling.
      await send("touchEnd", [], 0.5);
    },
  };
}

/** The names of the controls on show whose middle or corners something else lies over. */
export const coveredControls = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("button, [role=gridcell]")]
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const hits = [0.2, 0.5, 0.8].map((share) => document.elementFromPoint(x + width / 2, y + height * share));
        return hits.some((hit) => hit && !control.contains(hit));
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );
