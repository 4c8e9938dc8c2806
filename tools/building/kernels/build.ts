/** Writes dist/xs. */
import fs from "node:fs";
import path from "node:path";
import { build, transform } from "esbuild";
import type { Built } from "./built.js";
import {
  APP_MANIFEST,
  BUILT,
  BUILT_APP,
  HOST,
  INDEX,
  SOURCE,
  inForm,
  typeScriptIn,
} from "./modules.js";
import { translate } from "./translate.js";
import { namesImported, withoutUnused } from "./unused.js";

export async function buildEngine(digest: string): Promise<void> {
  const sources = typeScriptIn(SOURCE);
  const { header, source, callbacks, edits } = await translate(
    sources,
    "Engine",
  );
  const files = new Map([
    [path.join(BUILT_APP, "kernels.h"), `#pragma once\n${header}`],
    [path.join(BUILT_APP, "kernels.c"), `#include "kernels.h"\n${source}`],
    [path.join(BUILT_APP, "kernel-callbacks.c"), callbacks],
  ]);
  const texts = withoutUnused(
    sources.map((each) => inForm("native", edits, each)),
    await namesUsedFromOutside(),
  );
  const names = sources.map((source) => path.relative(SOURCE, source));
  for (const [i, name] of names.entries()) {
    const { code } = await transform(texts[i], { loader: "ts" });
    files.set(path.join(BUILT_APP, "src", name.replace(/ts$/, "js")), code);
  }
  files.set(APP_MANIFEST, manifestOf(names));
  const index: Built = { digest, edits };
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

/** The engine's public names, and those that the host imports. */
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
      namesImported(fs.readFileSync(file, "utf8")),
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
