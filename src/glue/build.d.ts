/** Set by tools/site/assets.js. */
declare const IS_RELEASE: boolean;

/** Set by tools/site/embed.js. */
declare const EMBED_CSS: string;
declare const EMBED_WASM_BASE64: string;
