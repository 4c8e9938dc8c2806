/** Writes dist/xs. */
import fs from "node:fs";
import path from "node:path";
import { transform } from "esbuild";
import {
  BUILT,
  BUILT_APP,
  type Built,
  INDEX,
  SOURCE,
  typeScriptIn,
  withNativeKernels,
} from "./built.js";
import { NOTICE, type Translation, translate } from "./translate.js";

type Files = Map<string, string>;

export async function buildEngine(digest: string): Promise<void> {
  const sources = typeScriptIn(SOURCE);
  const translation = await translate(sources);
  const { kernels, fieldNames } = translation;
  const files: Files = new Map([
    [path.join(BUILT_APP, "kernels.h"), translation.header],
    [path.join(BUILT_APP, "kernels.c"), translation.source],
    [path.join(BUILT_APP, "kernel-callbacks.c"), callbacksOf(translation)],
  ]);
  await addModules(files, BUILT_APP, sources, translation);
  await addModules(files, path.join(BUILT, "mod"), sources, { kernels: [] });
  const index: Built = { digest, kernels, fieldNames };
  files.set(INDEX, JSON.stringify(index));

  fs.mkdirSync(BUILT, { recursive: true });
  for (const name of fs.readdirSync(BUILT, { recursive: true })) {
    const file = path.join(BUILT, `${name}`);
    if (path.extname(file) && !files.has(file)) fs.rmSync(file);
  }
  for (const [file, text] of files) {
    // make goes by a file's time, so one that is the same is left alone.
    if (fs.existsSync(file) && fs.readFileSync(file, "utf8") === text) continue;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }
}

/** Adds the engine's JavaScript, and a manifest that names it. */
async function addModules(
  files: Files,
  folder: string,
  sources: string[],
  bound: Pick<Translation, "kernels">,
): Promise<void> {
  const modules: Record<string, string> = {};
  if (bound.kernels.length > 0) modules["*"] = "./*";
  for (const source of sources) {
    const name = path.relative(path.dirname(SOURCE), source);
    const output = path.join(folder, name.replace(/ts$/, "js"));
    const { code } = await transform(withNativeKernels(bound, source), {
      loader: "ts",
      // This drops the functions that only kernels called.
      treeShaking: true,
    });
    files.set(output, code);
    const within = path.dirname(name).replaceAll(path.sep, "/");
    modules[`pococaster/${within}/*`] = `./${within}/*`;
  }
  const manifest = JSON.stringify({ modules }, null, 2);
  files.set(path.join(folder, "manifest.json"), manifest);
}

/** The C that XS's linker looks for: a callback for each kernel, and the names of fields. */
function callbacksOf({ kernels, fieldNames }: Translation): string {
  const callbacks = kernels.map(({ callback }) => callback);
  return [
    NOTICE,
    '#include "glue.h"',
    '#include "mc.xs.h"',
    ...callbacks.map(
      (name, i) => `void ${name}(txMachine *the) { pcCall(the, ${i}); }`,
    ),
    `const txCallback pcCallbacks[] = {\n  ${callbacks.join(",\n  ")}\n};`,
    "PC_IDS_CONST txID pcIds[] = {",
    ...fieldNames.map((name) => `  PC_ID(xsID_${name}),`),
    "};\n",
  ].join("\n");
}
