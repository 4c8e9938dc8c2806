import { createRequire } from "node:module";
import { dirname } from "node:path";

/** The folder with pococaster's package.json, whether this runs from source or from dist/. */
export const PACKAGE_ROOT = dirname(
  createRequire(import.meta.url).resolve("pococaster/package.json"),
);
