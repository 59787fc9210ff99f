import { dice } from "./dice.js";

/** @typedef {ReturnType<typeof dice>} Dice */

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const CELL = 80;
const BOARD = 9 * CELL;
/** The page around the board, on each side. */
const MARGIN = 6 * CELL;
const SHEET = BOARD + 2 * MARGIN;
const FAMILIES = ["Liberation Sans", "Liberation Serif", "DejaVu Sans", "DejaVu Serif"];

/**
 * Draws a photo of a made-up puzzle page: tilted, curved and unevenly lit, with text, a box, a heading
 * or other grids close around the board.
 * @param {number} seed
 * @returns {{ url: string, board: string }} a data URL, and the digits of the board in the middle
 */
export function draw(seed) {
  const throws = dice(seed);
  const board = shuffled(throws);
  return { url: photograph(printed(board, throws), throws), board };
}

/**
 * The puzzle with its digits renamed and its bands and stacks moved round.
 * @param {Dice} throws
 */
function shuffled({ pick }) {
  const [down, across, step] = [pick([0, 3, 6]), pick([0, 3, 6]), pick([0, 1, 2, 3, 4, 5, 6, 7, 8])];
  return Array.from(PUZZLE, (_, index) => {
    const digit = Number(PUZZLE[((Math.floor(index / 9) + down) % 9) * 9 + ((index + across) % 9)]);
    return digit ? ((digit + step) % 9) + 1 : ".";
  }).join("");
}

/**
 * @param {number} width
 * @param {number} height
 */
function newPen(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {string} board
 * @param {Dice} throws
 */
function printed(board, throws) {
  const { between, chance, pick } = throws;
  const pen = newPen(SHEET, SHEET);
  const [paper, ink] = [pick(["#ebe6d7", "#f5f5f5", "#d7d4cd", "#f5d7c3"]), pick(["#191919", "#32302d", "#14286e"])];
  const [tint, shaded] = [pick(["#bebebe", "#f0d778", "#a0c8e6", "#ebaaaa"]), pick([0, 0, 0.15, 0.5])];
  const font = `${pick([400, 700])} ${CELL * between(0.55, 0.85)}px "${pick(FAMILIES)}"`;
  const [thin, thick, gap] = [pick([1, 2, 3]), pick([3, 4, 6, 8]), CELL * between(0.15, 0.7)];
  /** @type {(colour: string, x: number, y: number, across: number, down?: number) => void} */
  const box = (colour, x, y, across, down = across) => {
    pen.fillStyle = colour;
    pen.fillRect(x, y, across, down);
  };
  /** @type {(digits: string, left: number, top: number) => void} */
  const grid = (digits, left, top) => {
    [...digits].forEach((digit, index) => {
      const [x, y] = [left + (index % 9) * CELL, top + Math.floor(index / 9) * CELL];
      if (chance(shaded)) box(tint, x, y, CELL);
      pen.fillStyle = ink;
      if (digit !== ".") pen.fillText(digit, x + CELL / 2, y + 0.54 * CELL);
    });
    for (let line = 0; line <= 9; line++) {
      const breadth = line % 3 === 0 ? thick : thin;
      box(ink, left + line * CELL - breadth / 2, top - thick / 2, breadth, BOARD + thick);
      box(ink, left - thick / 2, top + line * CELL - breadth / 2, BOARD + thick, breadth);
    }
  };

  box(paper, 0, 0, SHEET);
  Object.assign(pen, { fillStyle: ink, strokeStyle: ink, lineWidth: pick([2, 5, 9]), font: "22px serif" });
  for (let y = 0; y < SHEET; y += 27) {
    pen.fillText(Array.from({ length: 220 }, () => pick([..."etaoinshrdlu  "])).join(""), 0, y);
  }
  pen.translate(MARGIN, MARGIN);
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle" });
  box(paper, -gap, -gap, BOARD + 2 * gap);
  const surroundings = pick(["grids", "grids", "box", "heading", "text"]);
  if (surroundings === "grids") {
    const places = [-1, 0, 1].map((step) => step * (BOARD + gap));
    for (const [x, y] of places.flatMap((x) => places.map((y) => [x, y]))) {
      if ((x === 0 && y === 0) || chance(0.3)) continue;
      box(paper, x - gap / 2, y - gap / 2, BOARD + gap);
      grid(shuffled(throws), x, y);
    }
  }
  if (surroundings === "box") pen.strokeRect(-gap, -gap, BOARD + 2 * gap, BOARD + 2 * gap);
  if (surroundings === "heading") box(ink, 0, -CELL - pick([0, gap]), BOARD, CELL);
  grid(board, 0, 0);
  return pen.getImageData(0, 0, SHEET, SHEET).data;
}

/**
 * @param {Uint8ClampedArray} sheet
 * @param {Dice} throws
 */
function photograph(sheet, { between, chance, pick }) {
  const [width, height] = pick([
    [1200, 1600],
    [1600, 1200],
    [960, 1280],
  ]);
  const radius = Math.min(width, height) * between(0.24, 0.34);
  const turn = between(-0.25, 0.25) + (pick([0, 0, 0, 1, 2, 3]) * Math.PI) / 2;
  const [cos, sin, pitch, yaw] = [Math.cos(turn), Math.sin(turn), between(-0.1, 0.1), between(-0.1, 0.1)];
  const [bend, phase] = [pick([0, 0.02, 0.04, 0.07]), between(0, 6)];
  const [shadow, edge, sharpness] = [chance(0.4) ? between(0.3, 0.55) : 0, between(-1, 1), pick([10, 30, 100])];
  const grain = between(4, 24);

  const sharp = newPen(width, height);
  const photo = sharp.createImageData(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [((pixel % width) - width / 2) / radius, (Math.floor(pixel / width) - height / 2) / radius];
    const depth = 1 + yaw * x + pitch * y;
    const [u, v] = [(x * cos + y * sin) / depth, (y * cos - x * sin) / depth];
    const [column, row] = [u + bend * Math.sin(1.7 * v + phase), v + bend * Math.sin(1.5 * u - phase)].map((place) =>
      Math.max(0, Math.min(SHEET - 1, Math.floor((SHEET + place * BOARD) / 2))),
    );
    const light = (0.85 + 0.06 * x) * (1 - shadow / (1 + Math.exp(sharpness * (0.6 * x + y - edge))));
    const noise = between(-grain, grain);
    for (let channel = 0; channel < 3; channel++) {
      photo.data[4 * pixel + channel] = sheet[4 * (row * SHEET + column) + channel] * light + noise;
    }
    photo.data[4 * pixel + 3] = 255;
  }
  sharp.putImageData(photo, 0, 0);
  const blurred = newPen(width, height);
  blurred.filter = `blur(${pick([0.8, 1, 1.6, 2.3])}px)`;
  blurred.drawImage(sharp.canvas, 0, 0);
  return blurred.canvas.toDataURL("image/jpeg", between(0.6, 0.92));
}
