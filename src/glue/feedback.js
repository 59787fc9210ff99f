// Brief motion and vibration for a move. Under reduced motion there is neither.

const WAVE_STEP_MS = 45;
const FLASH_MS = 420;

const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {boolean} hasHaptics
 * @param {number[]} pattern milliseconds on and off
 */
function vibrate(hasHaptics, pattern) {
  // Safari cannot vibrate.
  if (hasHaptics && !isCalm()) navigator.vibrate?.(pattern);
}

/**
 * Sends a wave from the cell that a digit was placed in, through the cells that it has completed.
 * @param {number} placed
 * @param {Uint8Array} completed
 * @param {boolean} hasHaptics
 */
export function celebrate(placed, completed, hasHaptics) {
  const cells = document.querySelectorAll(".play [role=gridcell]");
  const isWin = completed.length === cells.length;
  vibrate(hasHaptics, isWin ? [30, 60, 30, 60, 90] : completed.length > 0 ? [15, 50, 25] : [10]);
  if (completed.length === 0 || isCalm()) return;
  const side = Math.sqrt(cells.length);
  for (const index of completed) {
    const distance = Math.hypot((index % side) - (placed % side), Math.floor(index / side) - Math.floor(placed / side));
    const flash = { backgroundColor: isWin ? "var(--cell-won)" : "var(--cell-done)", offset: 0.35 };
    cells[index]?.animate([flash], { delay: distance * WAVE_STEP_MS, duration: FLASH_MS });
  }
}

/** @param {boolean} hasHaptics */
export const warn = (hasHaptics) => vibrate(hasHaptics, [70]);

/**
 * Scrolls the zoomed board, and nothing around it, once it has been drawn.
 * @param {number} row
 * @param {number} column
 */
export function centreOn(row, column) {
  requestAnimationFrame(() => {
    const board = document.querySelector(".play > .board");
    const cell = board?.querySelectorAll("[role=row]")[row]?.children[column];
    if (!board || !(cell instanceof HTMLElement)) return;
    const margin = (board.clientWidth - cell.offsetWidth) / 2;
    board.scrollTo(cell.offsetLeft - margin, cell.offsetTop - margin);
  });
}
