/** What `watchLoad` adds to the page. */
interface Window {
  firstPaint: Promise<number>;
  firstBoard: Promise<number>;
  longTasks: number[];
  until(selector: string): Promise<HTMLElement>;
  /** Settles after the next frame, with the time that the frame took. */
  nextPaint(): Promise<number>;
  press(name: string): void;
}
