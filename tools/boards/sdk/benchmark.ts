/** A game's benchmark.ts, which only a build for benchmark mode holds. */
import path from "node:path";
import { build } from "esbuild";
import type { Project } from "../../building/project.js";
import { problemOf } from "../../building/build-failure.js";
import { findBeside } from "./modules.js";

/** host/native/benchmark.ts looks for this module. */
const MODULE = "game-benchmark";

export const BENCHMARK_MANIFEST = "manifest-benchmark.json";

/** The text of a manifest and of its module, by their names. With no benchmark.ts, the manifest is empty. */
export async function benchmarkFiles(
  project: Pick<Project, "root" | "game">,
): Promise<Record<string, string>> {
  const file = findBeside(project, "benchmark");
  if (!file) return { [BENCHMARK_MANIFEST]: "{}" };
  const { outputFiles } = await build({
    stdin: {
      contents: `import { replay, hash } from ${JSON.stringify(file)};
        export default Object.freeze({ replay, hash });`,
      resolveDir: path.dirname(file),
    },
    bundle: true,
    write: false,
    format: "esm",
    external: ["pococaster"],
    tsconfigRaw: {},
    logLevel: "silent",
  }).catch((failure) => {
    throw problemOf(failure, file);
  });
  const manifest = { modules: { [MODULE]: `./${MODULE}` }, preload: MODULE };
  return {
    [BENCHMARK_MANIFEST]: JSON.stringify(manifest),
    [`${MODULE}.js`]: outputFiles[0].text,
  };
}
