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

export async function buildEngine(digest: string): Promise<void> {
  const sources = typeScriptIn(SOURCE);
  const translation = await translate(sources);
  const { kernels, fieldNames } = translation;
  const files = new Map([
    [path.join(BUILT_APP, "kernels.h"), translation.header],
    [path.join(BUILT_APP, "kernels.c"), translation.source],
    [path.join(BUILT_APP, "kernel-callbacks.c"), callbacksOf(translation)],
  ]);
  const texts = withoutUnused(
    sources.map((source) => withNativeKernels(translation, source)),
    await namesUsedFromOutside(),
  );
  const names = sources.map((source) => path.relative(SOURCE, source));
  for (const [i, name] of names.entries()) {
    const { code } = await transform(texts[i], { loader: "ts" });
    files.set(path.join(BUILT_APP, "src", name.replace(/ts$/, "js")), code);
  }
  files.set(path.join(BUILT_APP, "manifest.json"), manifestOf(names));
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

/** Names each folder of the engine's modules, and its C. */
function manifestOf(names: string[]): string {
  const folders = names.map((name) =>
    path.posix.join(path.dirname(name).replaceAll(path.sep, "/"), "*"),
  );
  const modules = Object.fromEntries(
    folders.map((folder) => [`pococaster/src/${folder}`, `./src/${folder}`]),
  );
  return JSON.stringify({ modules: { "*": "./*", ...modules } }, null, 2);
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
