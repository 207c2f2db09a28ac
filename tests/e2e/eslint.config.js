// Paths are relative to the project's root, where ./dev runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/", "**/node_modules/", "**/test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // The type checker knows the names that the build defines, and reports any other.
  { files: ["src/scripts/**"], rules: { "no-undef": "off" } },
  { files: [".tools/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
