/**
 * What solving found: one solution, several, none although no digits clash, or digits that clash.
 */
export type Verdict = "unique" | "multiple" | "none" | "conflict";

/** A mounted board. Every method is synchronous. */
export interface Board {
  /** A new array of the 81 digits on show, row by row, with 0 for a blank. After solving, the solution. */
  get(): number[];

  /**
   * Replaces the puzzle. Digits that clash are accepted and marked. If it throws, the board is unchanged.
   * @param data 81 integers, row by row, with 0 for a blank
   * @throws {TypeError} if `data` is not an array or typed array of integers
   * @throws {RangeError} if its length is not 81, or a value is not from 0 to 9
   */
  set(data: ArrayLike<number>): void;

  /** Fills the blanks with a solution if there is one. The puzzle's own digits never change. */
  solve(): Verdict;

  /** Empties the board. */
  reset(): void;

  /** Takes the board off the page and frees its memory. The other methods throw from then on. */
  remove(): void;
}

/**
 * Replaces the content of an element with an empty solver board.
 * @param id the element's id
 * @throws {Error} if there is no such element, or it holds a board already
 */
export function mount(id: string): Board;
