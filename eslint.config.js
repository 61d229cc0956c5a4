import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, showFailure: "readonly" } } },
  { files: ["tests/web/**"], languageOptions: { globals: globals.node } },
];
