import { spawnSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";

/** The object of import modules, as wasm-bindgen's script returns it. */
const IMPORTS = /return \{\s+__proto__: null,\s+((?:"[^"]+": import\d+,\s+)+)\};/;

/**
 * Shortens the names by which a module and its script call each other. wasm-bindgen ends each in a
 * hash, which does not compress, and both files spell them all out.
 *
 * Where Trunk has downloaded wasm-opt for itself, it is not on PATH, and the names stay.
 * @param {string} site
 * @param {string} module
 */
export async function shortenNames(site, module) {
  const [scriptPath, wasmPath] = [`${module}.js`, `${module}_bg.wasm`].map((name) => path.join(site, name));
  const passes = ["--minify-imports-and-exports-and-modules", "--strip-producers", "--strip-target-features"];
  const { error, status, stdout, stderr } = spawnSync("wasm-opt", [wasmPath, ...passes, "--output", wasmPath], {
    encoding: "utf8",
  });
  if (error) return console.warn(`wasm-opt did not start, so ${module} keeps its long names.`);
  if (status !== 0) throw new Error(`wasm-opt failed: ${stderr}`);

  const names = new Map([...stdout.matchAll(/^(\S+) => (\S+)$/gm)].map(([, long, short]) => [long, short]));
  await writeFile(scriptPath, await renamed(await readFile(scriptPath, "utf8"), names));
}

/**
 * @param {string} script
 * @param {Map<string, string>} names
 * @throws if the script is not laid out as expected
 */
async function renamed(script, names) {
  const [imports] = script.match(IMPORTS) ?? [];
  if (!imports || names.size === 0) throw new Error("wasm-bindgen or wasm-opt has changed its output.");

  // Functions that need no wrapper are imported straight from their glue file.
  /** @type {Map<string, { alias: string, file: string }>} */
  const direct = new Map();
  for (const [, alias, file] of script.matchAll(/^import \* as (\w+) from ".*?(src\/glue\/.+)"/gm)) {
    const source = await readFile(file, "utf8");
    for (const [, name] of source.matchAll(/^export (?:async )?(?:function|const) (\w+)/gm)) {
      if (!names.has(name)) continue;
      if ((direct.get(name)?.file ?? file) !== file) throw new Error(`Two glue files export ${name}.`);
      direct.set(name, { alias, file });
    }
  }
  const shorten = (/** @type {string} */ name) => names.get(name) ?? name;
  const added = [...direct].map(([name, { alias }]) => `${shorten(name)}: ${alias}.${name}`);
  // The pass calls the one module that is left `a`.
  return script
    .replace(imports, () => `return { a: { ...import0, ${added.join()} } };`)
    .replace(/(?<=^ +)__wb\w+(?=: )/gm, shorten)
    .replace(/(?<=\bwasm\.)\w+/g, shorten);
}
