/** A pack's textures: fitted to its size, numbered, and stored once. */
import { createHash } from "node:crypto";
import { MAX_TEXTURES, type Texture } from "../../../src/level/plan.js";
import { nameId } from "../../../src/numbers/hash.js";
import { fitPicture } from "../../reading/images/fit.js";
import type { NamedPicture, Picture } from "../../reading/images/picture.js";
import { quote } from "../../reading/lines.js";
import { type Place, Problem } from "../../problem.js";
import { endingTick } from "./tags.js";

/** A day. */
const MAX_FRAME_MILLISECONDS = 86_400_000;

/** A texture: its picture as fitted, and as it was given. */
export interface Stored extends NamedPicture {
  original: Picture;
  place: Place;
}

export function createStore(side: number) {
  const all: Stored[] = [];
  const names = new Set<number>();
  const byDigest = new Map<string, Texture>();
  const byPicture = new Map<Picture, Texture>();
  const fitted = new Map<Picture, { picture: Picture; digest: string }>();
  const animated: { texture: Texture; original: Picture; place: Place }[] = [];

  /** Two pictures have one digest if they look the same, and play the same frames. */
  function fit(original: Picture): { picture: Picture; digest: string } {
    if (!fitted.has(original)) {
      const picture = fitPicture(original, side);
      const hash = createHash("sha256").update(picture.data);
      for (const frame of original.frames ?? []) {
        hash.update(fit(stillOf(frame.picture, original)).digest);
        hash.update(`${frame.milliseconds}`);
      }
      fitted.set(original, { picture, digest: hash.digest("hex") });
    }
    return fitted.get(original)!;
  }

  function add({ name, picture: original }: NamedPicture, place: Place) {
    if (all.length + 1 >= MAX_TEXTURES) {
      throw new Problem(
        place,
        `a pack holds at most ${MAX_TEXTURES - 1} pictures`,
      );
    }
    const { picture, digest } = fit(original);
    const texture = all.push({ name, picture, original, place });
    names.add(nameId(name));
    if (!byDigest.has(digest)) byDigest.set(digest, texture);
    if (!byPicture.has(original)) byPicture.set(original, texture);
    if (original.frames?.length) animated.push({ texture, original, place });
    return texture;
  }

  /** Stores a picture only if it is new. If its name is taken, it is "owner/name". */
  function share({ name, picture }: NamedPicture, owner: string, place: Place) {
    // A sheet's frame keeps its place among the others, even if an earlier one looks the same.
    const stored = byPicture.get(picture) ?? byDigest.get(fit(picture).digest);
    if (stored) return stored;
    let free = name;
    for (let n = 1; names.has(nameId(free)); n++) {
      free = `${owner}/${name}${n > 1 ? `/${n}` : ""}`;
    }
    return add({ name: free, picture }, place);
  }

  /** Stores the frames, after all else so that no number moves. Gives the table of src/pack/animations.ts. */
  function addFrames(): Int32Array {
    const words = animated.flatMap(({ texture, original, place }) => {
      const { name } = all[texture - 1];
      let elapsed = 0;
      const frames = original.frames!.flatMap(
        ({ picture, milliseconds }, i) => {
          if (!(milliseconds >= 0 && milliseconds <= MAX_FRAME_MILLISECONDS)) {
            throw new Problem(
              place,
              `frame ${i + 1} of ${quote(name)} must last from 0 to ${MAX_FRAME_MILLISECONDS} milliseconds, not ${milliseconds}`,
            );
          }
          elapsed += milliseconds;
          const still = stillOf(picture, original);
          return [
            share({ name: `${name}#${i}`, picture: still }, name, place),
            endingTick(elapsed),
          ];
        },
      );
      return [texture, frames.length / 2, ...frames];
    });
    return Int32Array.from(words);
  }
  return { all, add, share, addFrames };
}

/** A frame does not play frames of its own, and is fitted as its animation is. */
function stillOf({ width, height, data }: Picture, { use }: Picture): Picture {
  return { width, height, data, use };
}
