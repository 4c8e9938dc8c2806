/** Writes dist/xs. */
import fs from "node:fs";
import path from "node:path";
import { build, transform } from "esbuild";
import {
  BUILT,
  BUILT_APP,
  type Built,
  HOST,
  INDEX,
  SOURCE,
  typeScriptIn,
  withNativeKernels,
} from "./modules.js";
import { NOTICE, type Translation, translate } from "./translate.js";
import { withoutUnused } from "./unused.js";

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
  const roots = await namesUsedFromOutside();
  for (const folder of [BUILT_APP, path.join(BUILT, "mod")]) {
    const bound = folder === BUILT_APP ? translation : { kernels: [] };
    const texts = sources.map((source) => withNativeKernels(bound, source));
    await addModules(files, folder, sources, withoutUnused(texts, roots));
  }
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

/** The engine's public names, and every word of the host's source. */
async function namesUsedFromOutside(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: ["index.ts", "circle/index.ts"].map((at) =>
      path.join(SOURCE, at),
    ),
    bundle: true,
    format: "esm",
    metafile: true,
    outdir: BUILT,
    write: false,
  });
  return [
    ...Object.values(metafile.outputs).flatMap((output) => output.exports),
    ...typeScriptIn(HOST).flatMap((file) =>
      fs.readFileSync(file, "utf8").split(/\W+/),
    ),
  ];
}

/** Adds the engine's JavaScript, and a manifest that names it. */
async function addModules(
  files: Files,
  folder: string,
  sources: string[],
  texts: string[],
): Promise<void> {
  const modules: Record<string, string> = {};
  if (folder === BUILT_APP) modules["*"] = "./*";
  for (const [i, source] of sources.entries()) {
    const name = path.relative(path.dirname(SOURCE), source);
    const output = path.join(folder, name.replace(/ts$/, "js"));
    const { code } = await transform(texts[i], { loader: "ts" });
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
