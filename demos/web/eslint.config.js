import js from "@eslint/js";
import globals from "globals";

const emscripten = { addToLibrary: "readonly", Module: "readonly", HEAPU8: "readonly", UTF8ToString: "readonly" };

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["**/imports.js", "**/cores.js"], languageOptions: { globals: emscripten } },
];
