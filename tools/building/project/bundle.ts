/** Bundles a project's code with esbuild, and reports its faults at the user's own line. */
import { createHash } from "node:crypto";
import path from "node:path";
import { type BuildFailure, type BuildOptions, build } from "esbuild";
import { problemOf } from "../build-failure.js";
import { packageVersion } from "../../root.js";

export interface Bundle {
  script: string;
  /** Its paths start from the current folder. */
  sourceMap: string;
  /** Every source file in it. */
  files: string[];
}

/** Throws a Problem for the first fault; one that has no place is put in `file`. */
export async function bundle(
  file: string,
  options: BuildOptions,
): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    format: "esm",
    target: "es2022",
    sourcemap: "external",
    ...options,
    absWorkingDir: process.cwd(),
    bundle: true,
    outfile: "app.js",
    write: false,
    metafile: true,
    logLevel: "silent",
  }).catch((failure: BuildFailure) => {
    throw failure.errors?.length ? problemOf(failure, file) : failure;
  });
  const output = (ending: string) =>
    outputFiles.find((file) => file.path.endsWith(ending))!.text;
  return {
    script: output("app.js"),
    sourceMap: output("app.js.map"),
    files: Object.keys(metafile.inputs),
  };
}

/**
 * A signed 32-bit checksum of a game's code and the engine's version, for a
 * replay to keep. Comments, layout and the project's folder do not count.
 */
export async function codeChecksum(game: string | undefined): Promise<number> {
  const hash = createHash("sha256").update(packageVersion());
  if (game) {
    const { script } = await bundle(game, {
      entryPoints: [path.resolve(game)],
      external: ["pococaster"],
      platform: "node",
      minify: true,
      legalComments: "none",
    });
    hash.update(script);
  }
  return hash.digest().readInt32LE();
}
