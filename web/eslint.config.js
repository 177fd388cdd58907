import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, createGame: "readonly" } } },
  { files: ["bundle.js", "code/run.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
];
