import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";
import cycles from "./eslint.cycles.js";

const forbid = (regex, message) => ({
  "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
});

export default typescript.config(
  { ignores: ["**/dist/", "**/build/", "test/fixtures/"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["test/**"], languageOptions: { globals: globals.mocha } },
  {
    plugins: { imports: { rules: { cycles } } },
    rules: { "imports/cycles": "error" },
  },
  {
    files: ["src/**"],
    rules: forbid(
      "^[^.]|(^|/)\\.\\./(host|sim|demo|tools|bench|test)/",
      "The engine imports nothing outside src/.",
    ),
  },
  {
    files: ["host/**"],
    rules: forbid(
      "^node:|(^|/)\\.\\./(sim|demo|tools|bench|test)/",
      "Device code depends on the engine and the SDK alone.",
    ),
  },
  {
    files: ["sim/**"],
    rules: forbid(
      "^node:|(^|/)\\.\\./(tools|demo|bench|test)/",
      "The pages run in a browser, and tools/ imports them.",
    ),
  },
  {
    files: ["demo/**"],
    rules: forbid(
      "(^|/)\\.\\./(src|host|sim|bench|test)/",
      'The demo uses the public API: import from "pococaster".',
    ),
  },
);
