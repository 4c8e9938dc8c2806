/** The RAM that a cartridge needs, against what a board's player has. */
import type { Board } from "../../../boards/table.js";
import type { CartridgeLabel } from "../../../host/player/cartridge.js";
import { kilobytes } from "../../../sim/install/shelf.js";
import {
  SLOT_BYTES,
  capacityOf,
  creationOf,
} from "../../running/bench/capacity.js";
import type { Code } from "./code.js";

/** As in host/player/manifest.json. */
const PLAYER_SLOTS = 4096;

/**
 * The player adds a slot for each that a game's modules take, and so leaves it
 * an app's for play. But large modules are not repaid this many, since RAM is
 * then shorter than slots.
 */
const LENT_SLOTS = 1024;

/** What the player itself keeps while a game runs. */
const KEPT_SLOTS = 128;

/**
 * The first chunks, the mixer and the screen's list, with what the heap wastes.
 * This is what the demo takes in an emulator, less its other figures.
 */
const HOST_BYTES = 32_400;

/** Only a game's start is measured, so this much is kept for its later levels. */
const SPARE_SHARE = 1 / 5;

/** `bufferBytes` are those of its typed arrays once it has started. A manifest may say how many slots it needs for play. */
export function needsOf(
  code: Pick<Code, "slots" | "chunkBytes">,
  bufferBytes: number,
  projectRoot: string,
): Pick<CartridgeLabel, "slots" | "ram"> {
  const forModules = Math.max(
    Math.min(code.slots, LENT_SLOTS),
    code.slots - LENT_SLOTS,
  );
  const asked = creationOf(projectRoot)?.heap?.initial;
  const forGame =
    asked === undefined
      ? forModules
      : Math.max(code.slots + asked - PLAYER_SLOTS, 0);
  const slots = forGame + KEPT_SLOTS;
  return {
    slots,
    ram: slots * SLOT_BYTES + code.chunkBytes + bufferBytes + HOST_BYTES,
  };
}

/** What a board's player has for a game. */
export function ramOf(board: Board): number {
  const { heaps, systemBytes } = capacityOf(board);
  return (
    systemBytes +
    ("slots" in heaps
      ? heaps.firstChunkBytes
      : heaps.sharedBytes - PLAYER_SLOTS * SLOT_BYTES)
  );
}

/** Why a board has too little RAM for a cartridge, if it has. */
export function shortageOf(
  { title, ram }: Pick<CartridgeLabel, "title" | "ram">,
  board: Board,
): string | undefined {
  const has = ramOf(board);
  if (ram <= has * (1 - SPARE_SHARE)) return undefined;
  return `as a cartridge, "${title}" needs ${kilobytes(ram)} of RAM to start, which leaves less than a fifth of the ${kilobytes(has)} that the ${board.name} has. "pococaster flash" keeps a game's modules out of RAM`;
}
