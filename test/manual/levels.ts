/** The examples in docs/levels.md. */
import fs from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../../tools/root.js";

const EXAMPLE =
  /(?:<img src="([^"]+)".*\n\n)?```text\n([^`]*)```\n(?:\n```json\n([^`]*)```)?/g;

export const DOCS = path.join(PACKAGE_ROOT, "docs");

/** Each is a map with the mapping file that follows it, and may have a picture before it. */
export function levelExamples() {
  const page = fs.readFileSync(path.join(DOCS, "levels.md"), "utf8");
  return Array.from(page.matchAll(EXAMPLE), ([, picture, map, mapping]) => ({
    picture,
    files: { "a.txt": map, "a.mapping.json": mapping ?? "{}" },
  }));
}
