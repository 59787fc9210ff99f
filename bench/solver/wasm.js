// The WebAssembly side of ../solver.sh: `wasm.js MODULE MEASUREMENT < FILE`.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [module, name] = process.argv.slice(2);
const { initSync, measure } = await import(pathToFileURL(`${module}.js`).href);
initSync({ module: readFileSync(`${module}_bg.wasm`) });
console.log(measure(name, readFileSync(0, "utf8")));
