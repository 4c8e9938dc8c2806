/** A picture that is added to a game changes the numbers of others. So a texture is kept by its name. */
import type { Texture } from "../../level/plan.js";
import { HASH_SEED } from "../../numbers/hash.js";
import { SUMMARY_NAME, SUMMARY_WORDS, textureNamed } from "../../pack/pack.js";
import { LOOK_TEXTURE } from "../../view/scene.js";
import { type Tape, differs, keep } from "./tape.js";

/**
 * Keeps a texture as a name, and how far it comes after the first of that name.
 * If the pack no longer has the name, the usual texture takes its place.
 */
export function keepTexture(
  tape: Tape,
  summaries: Int32Array,
  texture: Texture,
  usual: Texture,
): Texture {
  if (!differs(tape, texture !== usual)) return usual;
  const number = texture & LOOK_TEXTURE;
  const name = keep(tape, nameOf(summaries, number), tape.textureName);
  tape.textureName = name;
  const first = name === 0 ? 0 : textureNamed(summaries, name);
  const after = keep(tape, number - first, 0);
  const flags = keep(tape, texture & ~LOOK_TEXTURE, 0);
  return name !== 0 && first === 0 ? usual : (first + after) | flags;
}

/** A frame whose name is empty, and so has the id `HASH_SEED`, goes by the picture before it. */
function nameOf(summaries: Int32Array, texture: Texture): number {
  if (texture * SUMMARY_WORDS >= summaries.length) return 0;
  for (; texture > 0; texture--) {
    const name = summaries[texture * SUMMARY_WORDS + SUMMARY_NAME];
    if (name !== HASH_SEED) return name;
  }
  return 0;
}
