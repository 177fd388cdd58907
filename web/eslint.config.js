import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // The page's files become one script. tsc sees them together, and checks their names.
  {
    files: ["*.js"],
    ignores: ["eslint.config.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
