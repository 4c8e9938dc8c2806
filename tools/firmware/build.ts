/** Builds a project's firmware for a board, with the SDK and ESP-IDF. */
import fs from "node:fs";
import path from "node:path";
import type { Board } from "../../host/boards.js";
import type { Project } from "../project.js";
import { appFolder, writeApp } from "../sdk/app.js";
import { type BuildOptions, prepareBuild } from "../sdk/build.js";
import { type Sdk, runTool } from "../sdk/sdk.js";
import { type Firmware, readFirmware } from "./layout.js";

export interface FirmwareOptions extends Pick<BuildOptions, "output" | "kind"> {
  /** The manifest's `config`, such as `benchmark`. */
  readonly settings?: object;
}

export interface BuiltFirmware extends Firmware {
  /** mcconfig, given these in this folder, means this build. */
  readonly mcconfig: { folder: string; args: readonly string[] };
}

export async function buildFirmware(
  sdk: Sdk,
  project: Project,
  board: Board,
  { output, kind, settings = {} }: FirmwareOptions,
): Promise<BuiltFirmware> {
  const folder = appFolder(output, project);
  await writeApp(folder, project, settings);
  const { platform } = board;
  const { args, work } = prepareBuild(sdk, folder, { platform, output, kind });

  // The SDK's makefile goes on when ESP-IDF fails, and would take the last program for this one.
  const name = fs.readdirSync(work).find((name) => name.startsWith("xsProj-"));
  const built = path.join(work, name!, "build");
  for (const stale of ["xs_esp32.elf", "xs_esp32.bin"]) {
    fs.rmSync(path.join(built, stale), { force: true });
  }
  const log = runTool(sdk, "mcconfig", [...args, "-m", "-t", "build"], folder);
  if (!fs.existsSync(path.join(built, "xs_esp32.bin"))) {
    throw new Error(`${log}ESP-IDF made no firmware`);
  }

  const firmware = readFirmware(built);
  const excess = firmware.appBytes - firmware.appRoom;
  if (excess > 0) {
    throw new Error(
      `the game is ${excess} bytes too large for the ${board.name}, which holds ${firmware.appRoom}. "pococaster pack" shows what takes the room`,
    );
  }
  return { ...firmware, mcconfig: { folder, args } };
}
