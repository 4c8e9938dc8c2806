/**
 * A game as one module that takes as few of XS's slots as it can. A cartridge's
 * modules are not preloaded, so each import, variable and name takes some.
 */
import fs from "node:fs";
import { transform } from "esbuild";
import { type Forms, pluginOf } from "../../building/kernels/forms.js";
import { ENGINE_MODULES } from "../../building/kernels/modules.js";
import { bundle } from "../../building/project/bundle.js";
import { engineOnly } from "../../building/project/page.js";
import { inlineConstants } from "./constants.js";

/** With no game, it is the viewer. `files` are its sources. */
export async function bundleForCartridge(
  game: string | undefined,
  forms: Forms,
) {
  const contents = game
    ? `export { default } from ${JSON.stringify(game)};`
    : `export { viewer as default } from "pococaster";`;
  const { script, files } = await bundle(game ?? ".", {
    stdin: { contents, resolveDir: process.cwd() },
    external: Object.keys(ENGINE_MODULES),
    plugins: [engineOnly, pluginOf(forms)],
    tsconfigRaw: {},
  });
  // As TypeScript, an import that nothing uses is dropped.
  const { code } = await transform(inlineConstants(script), {
    loader: "ts",
    format: "esm",
    target: "es2022",
    minify: true,
    treeShaking: true,
  });
  return { script: code, files: files.filter((file) => fs.existsSync(file)) };
}
