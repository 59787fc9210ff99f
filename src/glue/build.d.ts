/** Set by tools/site/assets.js. */
declare const IS_RELEASE: boolean;
