import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["room/vendor"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["*.js", "quiz/**", "search/**", "slides/**"],
    ignores: ["eslint.config.js"],
    languageOptions: { sourceType: "script" },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
