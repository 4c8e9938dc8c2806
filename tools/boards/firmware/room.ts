/** Whether a game fits a board's flash, and what takes the room if it does not. */
import type { Board } from "../../../boards/table.js";
import { Pack } from "../../../src/pack/pack.js";
import { measure } from "../../building/pack/usage.js";

/** The most that a release's ESP-IDF, XS, engine and game code take. test:firmware holds them to it. */
export const CODE_BYTES = 1_500_000;

const inBytes = (count: number) => `${count.toLocaleString("en")} bytes`;

/** The bytes that a pack can count on. Only a build can tell whether a little more would fit. */
export function roomForPack(board: Board): number {
  return board.appBytes - CODE_BYTES;
}

/** A board's flash, as one of the kinds of memory that `bench` lists. */
export function flashPool(pack: Uint8Array, board: Board) {
  const used = CODE_BYTES + pack.length;
  return { name: "bytes of flash", used, has: board.appBytes };
}

/** Says that a pack is larger than `room`, and what its largest parts are. */
export function describeExcess(
  pack: Uint8Array,
  boardName: string,
  room: number,
): string {
  // A pack keeps no names, so its fonts are measured with its textures.
  const unnamed = Array<string>(new Pack(pack).levelCount).fill("");
  const { textures, images, sounds, levels } = measure(pack, unnamed);
  const parts = Object.entries({
    "textures and fonts": textures.flash,
    images: images.flash,
    sounds: sounds.flash,
    levels: levels.reduce((sum, { flash }) => sum + flash, 0),
  })
    .filter(([, bytes]) => bytes > pack.length / 100)
    .sort(([, a], [, b]) => b - a)
    .map(([what, bytes]) => `${what} take ${inBytes(bytes)}`);
  return `the pack is too large for the flash of the ${boardName}: it has ${inBytes(pack.length)}, and there is room for about ${inBytes(room)}. Its ${parts.join("; its ")}`;
}
