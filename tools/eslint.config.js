import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["src/**", "public/**"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  // These run in Node, and hand functions to the page.
  {
    files: ["tools/**", "tests/**", "bench/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
