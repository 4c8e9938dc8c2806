/** Builds the player: firmware with the engine and no game. */
import path from "node:path";
import { z } from "zod";
import type { Board } from "../../../boards/table.js";
import { describePlayer } from "../../../host/player/cartridge.js";
import { xsVersionOf } from "../cartridge/code.js";
import { engineVersion } from "../cartridge/engine.js";
import { prepareEngineForXs } from "../../building/kernels/built.js";
import { readManifest } from "../../building/project/manifest.js";
import { PACKAGE_ROOT } from "../../root.js";
import { writeIfChanged } from "../sdk/app.js";
import { type Sdk, checkBuildPath } from "../sdk/sdk.js";
import {
  type BuiltFirmware,
  type FirmwareOptions,
  buildFolder,
} from "./build.js";

const PLAYER = path.join(PACKAGE_ROOT, "host", "player", "manifest.json");

/** As much of a project's manifest as describes its board, such as the pins of its buttons. */
const wiringSchema = z.object({
  include: z.union([z.string(), z.array(z.unknown())]).default([]),
  config: z.looseObject({}).optional(),
  defines: z.looseObject({}).optional(),
  platforms: z.looseObject({}).optional(),
});

/** `root` is the folder of a project whose wiring the player is to have. */
export async function buildPlayer(
  sdk: Sdk,
  root: string | undefined,
  board: Board,
  options: FirmwareOptions,
): Promise<BuiltFirmware> {
  const folder = path.join(options.output, "player");
  for (const used of [folder, PACKAGE_ROOT]) checkBuildPath(used);
  await prepareEngineForXs();
  const description = describePlayer({
    engine: engineVersion(),
    xs: await xsVersionOf(sdk),
    board: board.id,
  });
  const write = (name: string, manifest: object) =>
    writeIfChanged(path.join(folder, name), JSON.stringify(manifest, null, 2));
  write("manifest-wiring.json", wiringOf(root));
  const { memory } = board;
  write("manifest.json", {
    include: [PLAYER, "./manifest-wiring.json"],
    config: options.settings,
    defines: { player: { description: `#${description}` } },
    creation: "slots" in memory ? { heap: { initial: memory.slots } } : {},
  });
  return buildFolder(sdk, folder, board, options);
}

function wiringOf(root: string | undefined): object {
  const manifest = readManifest(root, wiringSchema);
  if (!manifest) return {};
  const { include, ...wiring } = manifest;
  const isSdks = (name: unknown) => `${name}`.startsWith("$(");
  return { ...wiring, include: [include].flat().filter(isSdks) };
}
