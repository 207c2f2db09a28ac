// Paths are relative to the project's root, where ./dev runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/", "**/node_modules/", "**/test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["public/**"], languageOptions: { sourceType: "script" } },
  { files: ["public/boot/**"], languageOptions: { globals: globals.browser } },
  { files: ["public/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["public/worker.js"],
    languageOptions: { globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
  { files: [".tools/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
