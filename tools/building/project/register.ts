/**
 * `node --import tsx --import pococaster/register`: gives kernels on Node the
 * meaning that they have in C, for the project in the current folder.
 */
import fs from "node:fs";
import { register } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { Problem } from "../../problem.js";
import { gameOfProject } from "./game.js";
import { PACKAGE_ROOT } from "../../root.js";
import { builtEngine } from "../kernels/built.js";
import { formsFor } from "../kernels/forms.js";
import { kernelsOfGame } from "../kernels/game.js";

const own = (name: string) =>
  new URL(name + path.extname(import.meta.url), import.meta.url).href;

try {
  const game =
    fs.existsSync("pococaster.json") && gameOfProject("pococaster.json");
  const kernels = game ? await kernelsOfGame([game]) : undefined;
  const forms = await formsFor(
    "strict",
    kernels,
    own("../../../sim/kernel-checks"),
  );
  // dist/ has the engine's cuts already.
  const isFromSource = import.meta.url.endsWith(".ts");
  const { edits } = isFromSource ? await builtEngine() : { edits: {} };
  const modules = Object.keys({ ...edits, ...kernels?.edits }).map((key) => {
    const file = path.resolve(PACKAGE_ROOT, key);
    const { code } = transformSync(forms(file)!, {
      loader: "ts",
      target: "es2022",
      sourcefile: file,
      sourcemap: "inline",
      sourcesContent: false,
    });
    return [pathToFileURL(file).href, code];
  });
  register(own("./hooks"), { data: new Map(modules as [string, string][]) });
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  console.error(error.message);
  process.exit(1);
}
