#!/usr/bin/env node
import { Command } from "commander";
import { registerBench } from "./commands/bench.js";
import { registerCartridge } from "./commands/cartridge.js";
import { registerCast } from "./commands/cast.js";
import { registerCheck } from "./commands/check.js";
import { registerExport } from "./commands/export.js";
import { registerFlash } from "./commands/flash.js";
import { registerInstall } from "./commands/install.js";
import { registerLint } from "./commands/lint.js";
import { registerNew } from "./commands/new.js";
import { registerPack } from "./commands/pack.js";
import { registerPlay } from "./commands/play.js";
import { registerRender } from "./commands/render.js";
import { registerSim } from "./commands/sim.js";
import { printable } from "./reading/lines.js";
import { Problem } from "./problem.js";
import { packageVersion } from "./root.js";

const program = new Command("pococaster")
  .description(
    "First-person 3D for microcontrollers: play, check, draw and pack levels.",
  )
  .version(packageVersion())
  .showHelpAfterError("(add --help for the options)");

for (const register of [
  registerNew,
  registerPlay,
  registerCheck,
  registerLint,
  registerCast,
  registerRender,
  registerPack,
  registerBench,
  registerExport,
  registerSim,
  registerFlash,
  registerCartridge,
  registerInstall,
]) {
  register(program);
}

function fail(error: unknown): void {
  const { message = String(error) } = error as Error;
  const text = error instanceof Problem ? message : `error: ${message}`;
  console.error(text.split("\n").map(printable).join("\n"));
  // Not process.exit, which would cut off output that is still on its way down a pipe.
  process.exitCode = 1;
}

// A reader such as `head` may leave before the end, and that is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(error);
});
process.stderr.on("error", () => {});

await program.parseAsync().catch(fail);
