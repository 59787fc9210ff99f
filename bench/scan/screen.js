import { dice } from "./dice.js";

/**
 * Draws a made-up Sudoku app whose whole look follows from the seed, with a game in progress that may
 * hold mistakes.
 * @param {number} seed
 * @returns {{ url: string, board: string }} a data URL, and every full-size digit in it
 */
export function draw(seed) {
  const { random, between, chance, pick } = dice(seed);
  const nine = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const cells = nine.flatMap((row) => nine.map((column) => ({ row, column })));

  const names = nine.map((index) => ({ digit: index + 1, key: random() })).sort((a, b) => a.key - b.key);
  const solution = "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
  const puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
  const progress = pick([0, 0.2, 0.5, 0.9]);
  const mistakes = chance(0.3) ? 0.08 : 0;
  const digits = cells.map((_, index) => {
    const right = names[Number(solution[index]) - 1].digit;
    if (puzzle[index] !== ".") return right;
    if (!chance(progress)) return 0;
    return chance(mistakes) ? pick(nine) + 1 : right;
  });

  const isDark = chance(0.4);
  const hue = pick([210, 210, 40, 140, 280, 0]);
  /** A colour from the paper's (0) to the ink's (1). */
  const tone = (/** @type {number} */ ink, saturation = 10, ownHue = hue) =>
    `hsl(${ownHue} ${saturation}% ${isDark ? 9 + 83 * ink : 99 - 92 * ink}%)`;
  const family = pick(["Liberation Sans", "Liberation Sans", "DejaVu Sans", "Liberation Serif", "DejaVu Sans Mono"]);
  const weight = pick([400, 400, 700]);
  const layout = pick(["ruled", "ruled", "ruled", "frameless", "tiles", "blocks"]);
  const [width, height] = pick([
    [1170, 2532],
    [720, 1600],
    [1440, 900],
    [750, 1334],
    [500, 500],
    [340, 340],
  ]);
  const side = Math.min(width, height) * (width > height ? between(0.5, 0.8) : pick([0.995, 0.96, 0.9]));
  const [left, top] = [(width - side) * (width > height ? 0.3 : 0.5), (height - side) * 0.35];
  const gap = layout === "blocks" || layout === "tiles" ? side * between(0.004, 0.012) : 0;
  const pitch = (side - 2 * gap) / 9;
  const start = (/** @type {number} */ index) => index * pitch + Math.floor(index / 3) * gap;

  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(colour: string, x: number, y: number, across: number, down?: number, radius?: number) => void} */
  const box = (colour, x, y, across, down = across, radius = 0) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, across, down, radius);
    pen.fill();
  };
  /** @type {(text: string | number, colour: string, size: number, x: number, y: number) => void} */
  const write = (text, colour, size, x, y) => {
    Object.assign(pen, { fillStyle: colour, font: `${weight} ${size}px "${family}"`, textAlign: "center" });
    pen.fillText(String(text), x, y + 0.35 * size);
  };

  box(tone(layout === "tiles" ? between(0.12, 0.3) : pick([0, 0.05])), 0, 0, width, height);
  pen.translate(left, top);
  write("Medium    Mistakes: 1/3    12:47", tone(0.7), pitch * 0.4, side / 2, -0.6 * pitch);
  for (const key of nine) {
    const [x, y] =
      width > height
        ? [side + (1 + (key % 3) * 1.3) * pitch, Math.floor(key / 3) * 1.3 * pitch]
        : [start(key), side + pitch];
    box(tone(0.1, 40), x, y, 0.9 * pitch, 1.1 * pitch, 6);
    write(key + 1, tone(0.6, 80), 0.7 * pitch, x + 0.45 * pitch, y + 0.55 * pitch);
  }

  const chosen = pick(cells);
  const chosenDigit = digits[cells.indexOf(chosen)];
  const [size, notes] = [pitch * between(0.55, 0.85), pick([0, 0.4, 1])];
  const [shadesGivens, shadesBlocks, usesDiscs] = [chance(0.25), chance(0.2), chance(0.25)];
  const inset = layout === "tiles" ? Math.max(1, pitch * 0.03) : 0;
  cells.forEach(({ row, column }, index) => {
    const [x, y, digit, isGiven] = [start(column), start(row), digits[index], puzzle[index] !== "."];
    const isOddBlock = (Math.floor(row / 3) + Math.floor(column / 3)) % 2 === 1;
    let paper = tone((shadesGivens && isGiven) || (shadesBlocks && isOddBlock) ? 0.09 : 0);
    if (row === chosen.row || column === chosen.column) paper = tone(0.08, 60);
    box(paper, x + inset, y + inset, pitch - 2 * inset, pitch - 2 * inset, 3 * inset);

    const isWrong = digit !== names[Number(solution[index]) - 1].digit;
    let ink = isGiven ? tone(0.95) : tone(0.6, 80, isWrong ? 0 : hue);
    if (cells[index] === chosen || (digit && digit === chosenDigit)) {
      const isSolid = seed % 3 === 0;
      box(tone(isSolid ? 0.62 : 0.2, 75), x + 2, y + 2, pitch - 4, pitch - 4, usesDiscs ? pitch : 0);
      if (isSolid) ink = tone(0);
    }
    if (digit) {
      write(digit, ink, size, x + pitch / 2, y + pitch / 2);
    } else if (chance(notes)) {
      for (const note of nine.filter(() => chance(0.4))) {
        const [across, down] = [note % 3, Math.floor(note / 3)].map((step) => (0.21 + 0.29 * step) * pitch);
        write(note + 1, tone(0.65), 0.28 * pitch, x + across, y + down);
      }
    }
  });

  const [thin, thick] = [tone(between(0.13, 0.45)), tone(between(0.5, 1))];
  const hairline = Math.max(1, Math.round(side / 500));
  /** @type {(colour: string, at: number, breadth: number) => void} */
  const rule = (colour, at, breadth) => {
    box(colour, at - breadth / 2, 0, breadth, side);
    box(colour, 0, at - breadth / 2, side, breadth);
  };
  if (layout !== "tiles") {
    for (const line of [1, 2, 4, 5, 7, 8]) rule(thin, start(line), hairline);
    for (const line of layout === "frameless" ? [1, 2] : [0, 1, 2, 3])
      rule(thick, (line * side) / 3, gap || 2.5 * hairline);
  }

  const url = canvas.toDataURL(pick(["image/png", "image/jpeg", "image/webp"]), between(0.6, 0.9));
  return { url, board: digits.map((digit) => digit || ".").join("") };
}
