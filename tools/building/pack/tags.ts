/** Lays out the tags of a pack's sheets. The reader is src/pack/tags.ts. */
import { TICKS_PER_SECOND } from "../../../src/app/app.js";
import { nameId } from "../../../src/numbers/hash.js";
import type { Art } from "../../reading/images/picture.js";

/** `pictures` are numbered from 1. */
export function writeTags(pictures: readonly Art[]): Int32Array {
  const words = pictures.flatMap(({ tags = [] }, i) =>
    tags.flatMap(({ name, count, steps }) => {
      const first = i + 1;
      let elapsed = 0;
      const timed = steps.flatMap(({ frame, milliseconds }) => {
        elapsed += milliseconds;
        return [first + frame, endingTick(elapsed)];
      });
      return [nameId(name), first, count, steps.length, ...timed];
    }),
  );
  return Int32Array.from(words);
}

/** The tick at which a frame ends, some time after its animation began. */
export function endingTick(milliseconds: number): number {
  return Math.max(1, Math.round((milliseconds * TICKS_PER_SECOND) / 1000));
}
