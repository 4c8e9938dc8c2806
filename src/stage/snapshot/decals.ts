/** What is kept of the decals that a game has added in play. */
import { min } from "../../numbers/integer.js";
import { DecalField, MAX_DECALS, makeDecals } from "../../world/decals.js";
import type { World } from "../../world/world.js";
import { type Tape, keep } from "./tape.js";
import { keepTexture } from "./textures.js";

export function keepDecals(
  tape: Tape,
  summaries: Int32Array,
  world: World,
): void {
  world.decalCount = keep(tape, world.decalCount, 0);
  if (world.decalCount === 0) return;
  if (world.decals.length === 0) world.decals = makeDecals();
  keepEach(tape, summaries, world.decals, min(world.decalCount, MAX_DECALS));
}

/** @kernel */
export function keepEach(
  tape: Tape,
  summaries: Int32Array,
  decals: Int32Array,
  count: number,
): void {
  for (let at = 0; at < count * DecalField.Words; at++) {
    decals[at] =
      at % DecalField.Words === DecalField.Texture
        ? keepTexture(tape, summaries, decals[at], 0)
        : keep(tape, decals[at], 0);
  }
}
