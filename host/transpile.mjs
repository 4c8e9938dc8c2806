/**
 * Stands in for `tsc -p CONFIG` in the SDK's makefiles, which start a compiler
 * for every module. It strips one file's types and checks none, so it is quick,
 * needs no tsc on the PATH, and makes nothing that another file could make stale.
 */
/* eslint-disable no-restricted-imports -- this runs on the computer that builds */
import fs from "node:fs";
import path from "node:path";
import { transform } from "esbuild";

const { files, compilerOptions } = JSON.parse(
  fs.readFileSync(process.argv.at(-1), "utf8"),
);
const [source] = files;
const output = path.join(
  compilerOptions.outDir,
  path.relative(compilerOptions.rootDir, source).replace(/ts$/, "js"),
);

try {
  const { code, map } = await transform(fs.readFileSync(source), {
    loader: "ts",
    sourcefile: path.relative(path.dirname(output), source),
    sourcemap: true,
    sourcesContent: false,
  });
  fs.mkdirSync(path.dirname(output), { recursive: true });
  fs.writeFileSync(`${output}.map`, map);
  // xsc crashes on the empty map of a module that has only types.
  const link = code && `//# sourceMappingURL=${path.basename(output)}.map\n`;
  fs.writeFileSync(output, code + link);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
