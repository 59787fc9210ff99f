import { readFileSync } from "node:fs";
import path from "node:path";

/** @param {string} text */
export function rowsOf(text) {
  return text.split("\n").flatMap((line) => (line ? [line.split("\t")] : []));
}

/**
 * Each picture's board, by its name within the folder.
 * @param {string} folder
 */
export function boardsIn(folder) {
  const rows = rowsOf(readFileSync(path.join(folder, "labels.tsv"), "utf8")).slice(1);
  return new Map(rows.map(([file, board]) => [file, board]));
}

/** The photos that the scanner was neither trained nor tuned on. */
export const HELD_OUT = rowsOf(readFileSync("tools/training/held-out.txt", "utf8")).flat();
