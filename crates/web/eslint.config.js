import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { "eqeqeq": "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["player/**"], languageOptions: { globals: globals.browser } },
  // A test has code for Node, and code that it hands to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
