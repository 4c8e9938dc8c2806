import { createRequire } from "node:module";
import { dirname } from "node:path";

const require = createRequire(import.meta.url);

/** The folder with pococaster's package.json, whether this runs from source or from dist/. */
export const PACKAGE_ROOT = dirname(require.resolve("pococaster/package.json"));

export function packageVersion(): string {
  return require("pococaster/package.json").version;
}
