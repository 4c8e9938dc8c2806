/** Reads a pack that was compiled earlier. */
import { Header } from "../../../src/level/layout.js";
import { TileKind } from "../../../src/level/plan.js";
import { cellOf } from "../../../src/numbers/fixed.js";
import { Pack, PackHeader, packChecksum } from "../../../src/pack/pack.js";
import { MEGABYTE, readInput } from "../../reading/files.js";
import { standIn } from "../../reading/levels/build.js";
import { type Stance, centred } from "../../reading/levels/settings.js";
import { Problem } from "../../problem.js";

/** Well beyond the flash of any board that is supported. */
const MAX_PACK_BYTES = 64 * MEGABYTE;

/** Refuses a pack that is truncated, damaged or from a later version. */
export function readPack(file: string): Uint8Array<ArrayBuffer> {
  // The copy starts on a multiple of four bytes, which a Buffer may not.
  const bytes = new Uint8Array(readInput(file, MAX_PACK_BYTES));
  try {
    const pack = new Pack(bytes);
    for (let i = 0; i < pack.levelCount; i++) pack.level(i);
  } catch (error) {
    throw new Problem({ file }, (error as Error).message);
  }
  return bytes;
}

/** Moves the start of a level, in place. */
export function moveStart(
  bytes: Uint8Array<ArrayBuffer>,
  index: number,
  start: Stance,
  file: string,
): void {
  const level = new Pack(bytes).level(index);
  const { x, y, angle } = standIn(level, centred(start), { file });
  if (level.kindAt(cellOf(x), cellOf(y)) !== TileKind.Floor) {
    throw new Problem({ file }, "the start is not on open floor");
  }
  level.words.set([x, y, angle], Header.SpawnX);
  const words = new Int32Array(bytes.buffer);
  words[PackHeader.Checksum] = packChecksum(words);
}
