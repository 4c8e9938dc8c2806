/** Compiles levels and pictures into a pack. The same input gives the same bytes. */
import { createHash } from "node:crypto";
import {
  type LevelPlan,
  MAX_TEXTURES,
  type Texture,
} from "../../src/level/plan.js";
import { nameId } from "../../src/numbers/hash.js";
import { fitPicture } from "../images/fit.js";
import { indexPictures } from "../images/palette.js";
import type { NamedPicture, Picture } from "../images/picture.js";
import { build, placeOfLevel } from "../levels/build.js";
import type { LevelSource } from "../levels/source.js";
import { quote } from "../lines.js";
import { type Place, Problem } from "../problem.js";
import { TEXTURE_SIZES, sizeToHold } from "./sizes.js";
import { writePack } from "./write.js";

export interface Art extends NamedPicture {
  /** Where it came from, for messages. */
  place?: Place;
}

export interface PackInput {
  levels: readonly LevelSource[];
  /** These become textures 1, 2, 3 and so on, and each keeps its name. */
  pictures?: readonly Art[];
  /** One of `TEXTURE_SIZES`. By default the least that holds every picture, up to 64. */
  textureSize?: number;
}

export function compilePack(input: PackInput): Uint8Array<ArrayBuffer> {
  const { levels, pictures = [] } = input;
  const all = [...pictures, ...levels.flatMap((level) => level.pictures)];
  const side = input.textureSize ?? sizeToHold(all.map((one) => one.picture));
  if (!TEXTURE_SIZES.includes(side)) {
    throw new RangeError(
      `a texture's size is one of ${TEXTURE_SIZES.join(", ")}, not ${side}`,
    );
  }
  const placeOfArt = (art: Art) => art.place ?? { file: art.name };
  refuseNamesakes("pictures", pictures, placeOfArt);
  refuseNamesakes("levels", levels, placeOfLevel);

  const store = createStore(side);
  for (const art of pictures) store.add(art, placeOfArt(art));
  const built = levels.map((level) => {
    const textures = level.pictures.map((one) => store.share(one, level));
    const plan = renumber(level, [0, ...textures]);
    return { name: level.name, level: build(level, plan) };
  });

  const { palette, texels } = indexPictures(store.all.map((t) => t.picture));
  return writePack({
    textureBits: Math.log2(side),
    palette,
    textures: store.all.map(({ name }, i) => ({ name, texels: texels[i] })),
    levels: built,
  });
}

/** A pack keeps only the `nameId` of a name, in which letter case does not count. */
function refuseNamesakes<T extends { name: string }>(
  what: string,
  all: readonly T[],
  placeOf: (one: T) => Place,
): void {
  const seen = new Map<number, T>();
  for (const one of all) {
    const first = seen.get(nameId(one.name));
    if (first) {
      throw new Problem(
        placeOf(one),
        `a pack cannot tell the name ${quote(one.name)} from ${quote(first.name)} in ${placeOf(first).file}: rename one of these ${what}`,
      );
    }
    seen.set(nameId(one.name), one);
  }
}

/** The pack's textures, fitted to its size. */
function createStore(side: number) {
  const all: NamedPicture[] = [];
  const names = new Set<number>();
  const byPixels = new Map<string, Texture>();
  const fitted = new Map<Picture, { picture: Picture; digest: string }>();
  const fit = (original: Picture) => {
    if (!fitted.has(original)) {
      const picture = fitPicture(original, side);
      const digest = createHash("sha256").update(picture.data).digest("hex");
      fitted.set(original, { picture, digest });
    }
    return fitted.get(original)!;
  };

  function add({ name, picture: original }: NamedPicture, place: Place) {
    if (all.length + 1 >= MAX_TEXTURES) {
      throw new Problem(
        place,
        `a pack holds at most ${MAX_TEXTURES - 1} pictures`,
      );
    }
    const { picture, digest } = fit(original);
    const texture = all.push({ name, picture });
    names.add(nameId(name));
    if (!byPixels.has(digest)) byPixels.set(digest, texture);
    return texture;
  }

  /** A level's picture is stored only if its pixels are new. If its name is taken, it is "level/name". */
  function share({ name, picture }: NamedPicture, level: LevelSource) {
    const stored = byPixels.get(fit(picture).digest);
    if (stored) return stored;
    let free = name;
    for (let n = 1; names.has(nameId(free)); n++) {
      free = `${level.name}/${name}${n > 1 ? `/${n}` : ""}`;
    }
    return add({ name: free, picture }, placeOfLevel(level));
  }
  return { all, add, share };
}

function renumber(level: LevelSource, textures: Texture[]): LevelPlan {
  const { plan } = level;
  const to = (texture: Texture = 0) => {
    if (texture in textures) return textures[texture];
    throw new Problem(
      placeOfLevel(level),
      `the level ${quote(level.name)} uses texture ${texture}, and has ${textures.length - 1} pictures`,
    );
  };
  return {
    ...plan,
    sky: to(plan.sky),
    tiles: plan.tiles.map(({ texture, floor, ceiling, frame, ...tile }) => ({
      ...tile,
      texture: typeof texture === "object" ? texture.map(to) : to(texture),
      floor: to(floor),
      ceiling: to(ceiling),
      frame: to(frame),
    })),
    things: plan.things?.map((one) => ({ ...one, texture: to(one.texture) })),
  };
}
