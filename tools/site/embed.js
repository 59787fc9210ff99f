import { readFile, rm } from "node:fs/promises";
import path from "node:path";

import { build } from "esbuild";

/**
 * Writes `embed.js` with its WebAssembly and styles inside it. Other sites cache it or keep a copy,
 * so it must not depend on files that the next release replaces.
 * @param {string} site
 */
export async function bundleEmbed(site) {
  const [script, wasm] = ["embed.js", "embed_bg.wasm"].map((name) => path.join(site, name));
  const common = { bundle: true, minify: true, target: "es2022" };
  const { outputFiles } = await build({ ...common, entryPoints: ["style/embed.css"], write: false });
  await build({
    ...common,
    entryPoints: ["src/glue/embed.js"],
    // This replaces wasm-bindgen's script, which has the same name.
    outfile: script,
    allowOverwrite: true,
    format: "esm",
    alias: { "wasm:embed": script },
    banner: { js: "/*! Ninefold. MIT OR Apache-2.0. Third-party notices: notices.txt, beside this file. */" },
    define: {
      EMBED_CSS: JSON.stringify(outputFiles[0].text),
      EMBED_WASM_BASE64: JSON.stringify(await readFile(wasm, "base64")),
    },
  });
  await rm(wasm);
}
