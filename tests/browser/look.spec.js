import { button, cell, expect, expectAccessible, test } from "./support/fixtures.js";
import { PUZZLE, enter, finish, openFromMenu, openPuzzle } from "./support/game.js";

const PHONES = [
  [320, 568],
  [360, 640],
  [375, 667],
  [390, 664],
  [390, 844],
  [412, 915],
];
const LARGER = [
  [768, 1024],
  [800, 800],
  [800, 1280],
  [1080, 1920],
];

test("board and keypad fit every screen, either way up", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 0, "5");
  for (const size of [...PHONES, ...LARGER]) {
    for (const [width, height] of [size, size.toReversed()]) {
      await page.setViewportSize({ width, height });
      const { overflow, board, boxes, key } = await page.evaluate(() => {
        const box = (element) => element.getBoundingClientRect().toJSON();
        const root = document.documentElement;
        return {
          overflow: [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight],
          board: box(document.querySelector(".board")),
          boxes: [...document.querySelectorAll(".board, button")].map(box),
          key: box(document.querySelector(".keypad button")),
        };
      });
      const where = `${width}x${height}`;
      const overlap = (a, b) =>
        a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
      expect(overflow, where).toEqual([0, 0]);
      expect(
        boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height),
        where,
      ).toEqual([]);
      expect(
        boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b))),
        where,
      ).toEqual([]);
      if (PHONES.includes(size)) expect(board.width, where).toBeGreaterThanOrEqual(0.8 * size[0]);
      if (size[0] >= 390) expect(Math.min(key.width, key.height), where).toBeGreaterThanOrEqual(44);
    }
  }
  await expect(cell(page, 0)).toHaveText("5");
});

test("an explanation covers no part of a mode button", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await expect(button(page, "Apply")).toBeVisible();
  for (const size of [...PHONES, ...LARGER]) {
    for (const [width, height] of [size, size.toReversed()]) {
      await page.setViewportSize({ width, height });
      if (await page.locator(".modes").isHidden()) continue;
      const [hint, modes] = await Promise.all([".hint", ".modes"].map((part) => page.locator(part).boundingBox()));
      expect(hint.y >= modes.y + modes.height || hint.y + hint.height <= modes.y, `${width}x${height}`).toBe(true);
    }
  }
});

test("a slow download shows the app's name until the board is there", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/play_bg.wasm", (route) => released.then(() => route.continue()));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByText("Setting out the board")).toBeVisible();
  release();
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByText("Setting out the board")).toHaveCount(0);
});

test("the controls keep out of a notch and a home bar", async ({ page, context }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const insets = { left: 47, right: 47, bottom: 21 };
  await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
  await openPuzzle(page);
  const [board, keypad] = await Promise.all([".board", ".keypad"].map((part) => page.locator(part).boundingBox()));
  expect(board.x).toBeGreaterThanOrEqual(insets.left);
  expect(keypad.x + keypad.width).toBeLessThanOrEqual(844 - insets.right);
  expect(Math.max(board.y + board.height, keypad.y + keypad.height)).toBeLessThanOrEqual(390 - insets.bottom);
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 1280, height: 800 },
]) {
  test(`axe finds nothing during a game at ${viewport.width} pixels`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openPuzzle(page);
    await button(page, "Fill notes").click();
    for (let colour = 1; colour <= 9; colour++) await enter(page, 8 + colour, `Control+Shift+Digit${colour}`);
    await enter(page, 0, "3");
    await button(page, "Colour").click();
    await expectAccessible(page);
    await button(page, "Pause").click();
    await expectAccessible(page);
  });
}

test("axe finds nothing in the dialogs or on the library's screens", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 0, "5");
  for (const name of ["New game", "Solve", "Menu", "Easy"]) {
    await button(page, name).click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
  await finish(page);
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page);
  await openPuzzle(page, PUZZLE.replace(".", "5"));
  for (const name of ["Your games", "Statistics", "Settings", "Help and shortcuts"]) {
    await openFromMenu(page, name);
    await expectAccessible(page);
    await button(page, "Back").click();
  }
});

test("dialogs keep the focus and hand it back", async ({ page }) => {
  await openPuzzle(page);
  for (const close of [() => page.keyboard.press("Escape"), () => button(page, "Close").click()]) {
    await button(page, "New game").press("Enter");
    await expect(button(page, "Easy").last()).toBeFocused();
    for (let presses = 0; presses < 12; presses++) {
      await page.keyboard.press("Tab");
      await expect(page.locator("main :focus:not(dialog *, dialog)")).toHaveCount(0);
    }
    await close();
    await expect(button(page, "New game")).toBeFocused();
  }
  await openFromMenu(page, "Settings");
  await button(page, "Back").click();
  await expect(button(page, "Menu")).toBeFocused();
});

test("forced colours keep the lines, the selection and the clash ring", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openPuzzle(page);
  await enter(page, 0, "3");
  await expect(cell(page, 0)).toHaveClass(/clash/);
  const styles = await cell(page, 0).evaluate((element) => {
    const [own, ring] = [getComputedStyle(element), getComputedStyle(element, "::before")];
    return [own.borderRightStyle, own.outlineStyle, ring.borderTopStyle];
  });
  expect(styles).toEqual(["solid", "solid", "solid"]);
});

test("nothing moves when motion is reduced", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 0, "5");
  await expect(cell(page, 0).locator(".digit")).toHaveCSS("animation-duration", "0.14s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(cell(page, 0).locator(".digit")).toHaveCSS("animation-duration", "0s");
});
