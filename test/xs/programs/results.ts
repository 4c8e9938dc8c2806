import { HASH_SEED, mix } from "../../../src/index.js";

/**
 * Reports one hash of all that `work` passes to its argument. A value that is
 * not a 32-bit integer goes in as text, so NaN and fractions count too.
 */
export function reportAll(rig, label, work) {
  let hash = HASH_SEED;
  let count = 0;
  work((...values) => {
    for (const value of values) {
      count++;
      if (value === (value | 0)) hash = mix(hash, value);
      else
        for (const letter of `${value}`) hash = mix(hash, letter.charCodeAt(0));
    }
  });
  if (count === 0) throw new Error(`"${label}" gave no results`);
  rig.report(label, hash);
}
