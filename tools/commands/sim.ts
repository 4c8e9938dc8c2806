import path from "node:path";
import type { Command } from "commander";
import { findSdk } from "../boards/sdk/sdk.js";
import {
  type LevelOptions,
  TARGET_HELP,
  addLevelOptions,
  printWarning,
} from "./options.js";

interface SimOptions extends LevelOptions {
  benchmark?: boolean;
  debug?: boolean;
  build?: boolean;
  out?: string;
}

export function registerSim(program: Command): void {
  const command = program
    .command("sim")
    .description("build for mcsim, the Moddable SDK's simulator, and start it")
    .argument("[LEVEL]", TARGET_HELP)
    .option("--benchmark", "play the game's benchmark replay, and report on it")
    .option("--debug", "start xsbug too, to set breakpoints and step")
    .option("--build", "only build, and print the library's path")
    .option("-o, --out <DIR>", "where to build (default: build/mcsim)");
  addLevelOptions(command).action(async (target, options: SimOptions) => {
    process.exitCode = await simulate(target, options);
  });
}

async function simulate(target: string | undefined, options: SimOptions) {
  const { loadProject } = await import("../building/project.js");
  const { appFolder, writeApp } = await import("../boards/sdk/app.js");
  const simulator = await import("../boards/sdk/simulator.js");
  const sdk = findSdk();
  const project = await loadProject(target, options, printWarning);
  if (!options.build) simulator.checkSimulator(sdk);

  const output = path.resolve(options.out ?? path.join("build", "mcsim"));
  const folder = appFolder(output, project);
  await writeApp(folder, project, { benchmark: options.benchmark });
  console.error(
    "Building for mcsim. The first time compiles XS, and takes a minute.",
  );
  // Only a debug build knows its lines, and only a release is worth timing.
  const kind = options.benchmark && !options.debug ? "release" : "debug";
  const build = () =>
    simulator.buildForSimulator(sdk, folder, { output, kind });
  if (options.build) {
    console.log(build());
    return 0;
  }
  if (options.debug) return simulator.showWithDebugger(sdk, build());
  if (kind === "debug") return simulator.showWithLog(sdk, build());
  return simulator.showInSimulator(sdk, build());
}
