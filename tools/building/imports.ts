/** Follows a game's imports, as the browser's bundler does. */
import path from "node:path";
import { type Plugin, build } from "esbuild";
import { problemOf } from "./build-failure.js";
import { Problem } from "../problem.js";

export interface SourceModule {
  readonly file: string;
  /** Each specifier as it is written, and the file that it means. */
  readonly imports: readonly { specifier: string; file: string }[];
}

/** The engine's modules are not followed. Nor is a name that no package has, which is left to the SDK. */
const leaveToTheSdk: Plugin = {
  name: "sdk",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, async (wanted) => {
      const { path: name, kind, resolveDir, pluginData: isRetry } = wanted;
      if (isRetry || kind === "entry-point") return undefined;
      if (/^pococaster($|\/)/.test(name)) return { external: true };
      const options = { kind, resolveDir, pluginData: true };
      const { errors } = await bundler.resolve(name, options);
      return errors.length ? { external: true } : undefined;
    });
  },
};

async function inputsOf(entries: readonly string[]) {
  const { metafile } = await build({
    entryPoints: entries.map((file, i) => ({ in: file, out: String(i) })),
    absWorkingDir: process.cwd(),
    outdir: "unwritten",
    write: false,
    bundle: true,
    metafile: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
    tsconfigRaw: {},
    logLevel: "silent",
    plugins: [leaveToTheSdk],
  }).catch((failure) => {
    throw problemOf(failure, entries[0]);
  });

  return Object.entries(metafile.inputs);
}

/** esbuild ends a path with the attributes of its import, if it has any. */
function fileOf(input: string): string {
  return path.resolve(input.replace(/ with \{.*\}$/, ""));
}

/** The entries, and every file that they import. */
export async function filesOf(entries: readonly string[]): Promise<string[]> {
  return (await inputsOf(entries)).map(([input]) => fileOf(input));
}

/** The same, with the imports of each. Throws a Problem at what XS could not load. */
export async function followImports(
  entries: readonly string[],
): Promise<SourceModule[]> {
  return (await inputsOf(entries)).map(([input, { format, imports }]) => {
    const file = fileOf(input);
    if (format === "cjs" || !/\.(ts|m?js|json)$/.test(file)) {
      throw new Problem(
        { file },
        "the Moddable SDK takes only .json files, and ES modules in .ts, .js or .mjs files",
      );
    }
    return {
      file,
      imports: imports
        .filter(({ external }) => !external)
        .map(({ original, path: input }) => ({
          specifier: original ?? input,
          file: fileOf(input),
        })),
    };
  });
}
