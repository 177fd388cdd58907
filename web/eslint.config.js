import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, createGame: "readonly", MANUAL: "readonly", WORKER_SCRIPT: "readonly" } } },
  { files: ["code/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["bundle.js", "code/manual.js", "code/run.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
];
