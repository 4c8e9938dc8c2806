/** The steps of a build with the SDK that come before make. */
import fs from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../../root.js";
import { type Sdk, runTool } from "./sdk.js";

export interface BuildOptions {
  /** "sim", or a board's platform, such as "esp32/cyd". */
  readonly platform: string;
  /** The folder that holds all builds. */
  readonly output: string;
  readonly kind: keyof typeof KINDS;
  /** More of mcconfig's arguments. */
  readonly args?: readonly string[];
}

export interface Build {
  /** Give these to mcconfig again, with `-m` and a `-t`, to make the app. */
  readonly args: readonly string[];
  /** The folder of the makefile. */
  readonly work: string;
  /** The folder of the results. */
  readonly bin: string;
  /** What mcconfig printed. */
  readonly log: string;
}

const KINDS = { debug: ["-d"], instrument: ["-i"], release: [] };

/**
 * Writes the makefile for the app in `folder`, and strips its TypeScript in one
 * process. make would start Node for each module, and on macOS for all at once.
 */
export function prepareBuild(
  sdk: Sdk,
  folder: string,
  { platform, output, kind, args: more = [] }: BuildOptions,
): Build {
  const args = [...KINDS[kind], "-p", platform, "-o", output, ...more];
  const target = platform === "sim" ? `${sdk.system}/mc` : platform;
  const [work, bin] = ["tmp", "bin"].map((top) =>
    path.join(output, top, target, kind, path.basename(folder)),
  );
  fs.mkdirSync(output, { recursive: true });
  const log = runTool(sdk, "mcconfig", args, folder);
  const transpile = path.join(PACKAGE_ROOT, "host", "transpile.mjs");
  const modules = path.join(work, "modules");
  runTool(sdk, "node", [transpile, "--all", modules], folder);
  return { args, work, bin, log };
}
