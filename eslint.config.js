import js from "@eslint/js";
import globals from "globals";

const page = "src/draw/web/*.js";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: [page], languageOptions: { sourceType: "script", globals: globals.browser } },
  { ignores: [page], languageOptions: { globals: globals.node } },
  // Tests hand functions to the browser.
  { files: ["tests/web/*.js"], languageOptions: { globals: globals.browser } },
];
