/** Draws the pictures of the pages on levels again: `npx tsx test/manual/draw-levels.ts`. */
import { execFileSync } from "node:child_process";
import path from "node:path";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { folderOf } from "../support/level-files.js";
import { DOCS, levelExamples } from "./levels.js";

function render(level, picture, ...options) {
  const out = ["--size", "240x150", "-o", path.join(DOCS, picture)];
  const args = ["dist/tools/cli.js", "render", level, ...out, ...options];
  execFileSync(process.execPath, args, { cwd: PACKAGE_ROOT, stdio: "inherit" });
}

for (const { picture, files } of levelExamples()) {
  if (picture) render(folderOf(files)("a.txt"), picture);
}
render(
  "examples/tiled/starter.tmx",
  "images/levels/starter.png",
  "--pose",
  "26.6,14.2,175",
);
