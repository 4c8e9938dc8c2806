import fs from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../../../tools/root.js";

export const inPackage = (...names) => path.join(PACKAGE_ROOT, ...names);
export const read = (page) => fs.readFileSync(inPackage(page), "utf8");

/** Each page of the manual, from the README on. */
export const PAGES = [
  "README.md",
  ...fs
    .readdirSync(inPackage("docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
