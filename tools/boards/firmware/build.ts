/** Builds a project's firmware for a board, with the SDK and ESP-IDF. */
import fs from "node:fs";
import path from "node:path";
import type { Board } from "../../../boards/table.js";
import type { Project } from "../../building/project.js";
import { appFolder, writeApp } from "../sdk/app.js";
import { type BuildOptions, prepareBuild } from "../sdk/build.js";
import { type Sdk, runTool } from "../sdk/sdk.js";
import { type Firmware, readFirmware } from "./layout.js";
import { describeExcess, roomForPack } from "./room.js";

export interface FirmwareOptions extends Pick<BuildOptions, "output" | "kind"> {
  /** The manifest's `config`, such as `benchmark`. */
  readonly settings?: Parameters<typeof writeApp>[2];
}

export interface BuiltFirmware extends Firmware {
  /** mcconfig, given these in this folder, means this build. */
  readonly mcconfig: { folder: string; args: readonly string[] };
}

/** As the linker says of more constants than a chip can address, and `buildFolder` of the app's partition. */
const TOO_LARGE = /(?:drom\w+'|flash of .* is) overflowed by (\d+) bytes/;

export async function buildFirmware(
  sdk: Sdk,
  project: Project,
  board: Board,
  { output, kind, settings = {} }: FirmwareOptions,
): Promise<BuiltFirmware> {
  const { pack } = project;
  if (pack.length > board.appBytes) {
    throw new Error(describeExcess(pack, board.name, roomForPack(board)));
  }
  const folder = appFolder(output, project);
  await writeApp(folder, project, settings);
  try {
    return buildFolder(sdk, folder, board, { output, kind });
  } catch (error) {
    const excess = TOO_LARGE.exec((error as Error).message)?.[1];
    if (!excess) throw error;
    const room = pack.length - Number(excess);
    throw new Error(describeExcess(pack, board.name, room), { cause: error });
  }
}

/** Builds the app whose manifest is in `folder`. */
export function buildFolder(
  sdk: Sdk,
  folder: string,
  board: Board,
  { output, kind }: FirmwareOptions,
): BuiltFirmware {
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
      `the flash of the ${board.name} is overflowed by ${excess} bytes`,
    );
  }
  return { ...firmware, mcconfig: { folder, args } };
}
