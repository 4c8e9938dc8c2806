import path from "node:path";
import type { Command } from "commander";
import type { CartridgeLabel } from "../../host/player/cartridge.js";
import { writeWhole } from "../reading/files.js";
import { printable } from "../reading/lines.js";
import { findSdk } from "../boards/sdk/sdk.js";
import {
  type LevelOptions,
  TARGET_HELP,
  addLevelOptions,
  checkOutputName,
  printWarning,
} from "./options.js";
import { counted } from "./wording.js";

export const CARTRIDGE_EXTENSION = ".cart";

interface CartridgeFlags extends LevelOptions {
  output?: string;
}

export function registerCartridge(program: Command): void {
  const command = program
    .command("cartridge")
    .description("write a game as one file, for a board that has the player")
    .argument("[LEVEL]", TARGET_HELP)
    .option(
      "-o, --output <FILE>",
      "the .cart file to write (default: build/NAME.cart)",
    );
  addLevelOptions(command).action(writeGame);
}

async function writeGame(target: string | undefined, flags: CartridgeFlags) {
  if (flags.output) checkOutputName(flags.output, CARTRIDGE_EXTENSION);
  const { project, cartridge } = await makeCartridge(target, flags);
  const folder = project.game ? project.root : ".";
  const file =
    flags.output ??
    path.join(folder, "build", project.name + CARTRIDGE_EXTENSION);
  writeWhole(file, cartridge.data, cartridge.files);
  console.log(printable(`Wrote ${file}: ${counted(cartridge.bytes, "byte")}`));
  warnOfKernels(cartridge);
}

export async function makeCartridge(
  target: string | undefined,
  options: LevelOptions,
) {
  const { loadProject } = await import("../building/project.js");
  const { ensureId } = await import("../building/project/identity.js");
  const { buildCartridge } = await import("../boards/cartridge/build.js");
  const sdk = findSdk();
  const project = await loadProject(target, options, printWarning);
  ensureId(project);
  return { project, cartridge: await buildCartridge(sdk, project) };
}

export function warnOfKernels({ hasKernels }: CartridgeLabel): void {
  if (!hasKernels) return;
  console.error(
    `warning: this game has kernels of its own, and a cartridge runs them as script, which is far slower. "pococaster flash" compiles them.`,
  );
}
