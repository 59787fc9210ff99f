// accuracy.js PHOTOS RENDERED...: scores `./run scan` against the labels. Misreads go to standard error.

import { execFileSync } from "node:child_process";
import path from "node:path";

import { boardsIn, HELD_OUT, rowsOf } from "./labels.js";

const [photos, ...rendered] = process.argv.slice(2);
const photoBoards = boardsIn(photos);

const pictures = [
  ...HELD_OUT.map((file) => ({
    set: path.dirname(file),
    file: path.resolve(photos, file),
    board: photoBoards.get(file) ?? "",
    // A wicht-mixed photo is its wicht-v2 namesake with handwriting added. Kubiesa's labels do not tell.
    printed: file.startsWith("kubiesa") ? undefined : photoBoards.get(file.replace("wicht-mixed", "wicht-v2")),
  })),
  ...rendered.flatMap((folder) =>
    [...boardsIn(folder)].map(([file, board]) => ({
      set: `rendered ${path.basename(folder)}`,
      file: path.resolve(folder, file),
      board,
      printed: board,
    })),
  ),
];

const output = execFileSync("node", ["tools/scan.js", ...pictures.map(({ file }) => file)], { encoding: "utf8" });
const results = rowsOf(output).map(([, digits, printed, doubtful], index) => {
  const picture = pictures[index];
  const marks = doubtful ? doubtful.split(",").map(Number) : [];
  const wrong = [...picture.board].flatMap((digit, cell) => (digit === digits[cell] ? [] : [cell]));
  const isMissed = digits === "none";
  const misreads = wrong.map(
    (cell) => `${cell}: ${picture.board[cell]} as ${digits[cell]}${marks.includes(cell) ? "?" : ""}`,
  );
  if (wrong.length > 0) console.error(`${picture.file}\t${isMissed ? "no grid" : misreads.join(", ")}`);
  return {
    set: picture.set,
    isMissed,
    isRight: wrong.length === 0,
    isSilent: !isMissed && wrong.some((cell) => !marks.includes(cell)),
    hasRightGivens: picture.printed === undefined ? undefined : picture.printed === printed,
    hasSilentKind: [...(picture.printed ?? "")].some(
      (given, cell) => !isMissed && given !== printed[cell] && !marks.includes(cell),
    ),
    marks: marks.length,
  };
});

console.log(
  "set\tboards\tfully right\tno grid\twith an unmarked misread\tmarks a board\tprint told apart\tif not, unmarked",
);
for (const set of new Set(results.map((result) => result.set))) {
  const own = results.filter((result) => result.set === set);
  const count = (/** @type {keyof typeof own[0]} */ field) =>
    own.reduce((sum, result) => sum + Number(result[field]), 0);
  const labelled = own.filter((result) => result.hasRightGivens !== undefined);
  const givens = `${labelled.filter((result) => result.hasRightGivens).length} of ${labelled.length}`;
  const marks = (count("marks") / own.length).toFixed(2);
  const counts = [own.length, count("isRight"), count("isMissed"), count("isSilent")];
  console.log([set, ...counts, marks, givens, count("hasSilentKind")].join("\t"));
}
