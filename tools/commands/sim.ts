import { createHash } from "node:crypto";
import path from "node:path";
import type { Command } from "commander";
import { findSdk } from "../sdk/sdk.js";
import {
  type LevelOptions,
  TARGET_HELP,
  addLevelOptions,
  printWarning,
} from "./options.js";

interface SimOptions extends LevelOptions {
  benchmark?: boolean;
  build?: boolean;
  out?: string;
}

export function registerSim(program: Command): void {
  const command = program
    .command("sim")
    .description("build for mcsim, the Moddable SDK's simulator, and start it")
    .argument("[LEVEL]", TARGET_HELP)
    .option("--benchmark", "play the game's benchmark replay, and report on it")
    .option("--build", "only build, and print the library's path")
    .option("-o, --out <DIR>", "where to build (default: build/mcsim)");
  addLevelOptions(command).action(async (target, options: SimOptions) => {
    process.exitCode = await simulate(target, options);
  });
}

async function simulate(target: string | undefined, options: SimOptions) {
  const { loadProject } = await import("../project.js");
  const { writeApp } = await import("../sdk/app.js");
  const simulator = await import("../sdk/simulator.js");
  const sdk = findSdk();
  const project = await loadProject(target, options, printWarning);
  if (!options.build) simulator.checkSimulator(sdk);

  const output = path.resolve(options.out ?? path.join("build", "mcsim"));
  // Each game has its own folder, or make would take one's modules for another's.
  const folder = path.join(output, appName(project.game));
  await writeApp(folder, project, { benchmark: options.benchmark });
  console.error(
    "Building for mcsim. The first time compiles XS, and takes a minute.",
  );
  const library = simulator.buildForSimulator(sdk, folder, output);
  if (!options.build) return simulator.showInSimulator(sdk, library);
  console.log(library);
  return 0;
}

function appName(game: string | undefined): string {
  if (game === undefined) return "viewer";
  return `game-${createHash("sha256").update(game).digest("hex").slice(0, 8)}`;
}
