// Paths are from the top of the project, where `npm run lint` starts ESLint.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // The studio's modules use the names of the playable page's scripts, which the type check knows.
  { files: ["src/cli/studio/web/*.js"], languageOptions: { sourceType: "module" }, rules: { "no-undef": "off" } },
  { files: ["bindings/wasm/{js,example}/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["bindings/wasm/*.js"], languageOptions: { globals: globals.node } },
  // Tests hand functions to the browser.
  { files: ["{tests/web,bindings/wasm/tests}/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
