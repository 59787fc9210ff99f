import { existsSync } from "node:fs";
import path from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Playwright's launch options for `CHROMIUM`, else the first on PATH, else Playwright's own. */
export function chromiumOptions() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const installed = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  return { executablePath: process.env.CHROMIUM ?? installed, args: ["--disable-gpu", "--disable-quic"] };
}
