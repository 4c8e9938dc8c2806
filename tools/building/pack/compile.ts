/** Compiles levels and pictures into a pack. The same input gives the same bytes. */
import {
  type LevelPlan,
  type Slab,
  type Texture,
  type Tile,
} from "../../../src/level/plan.js";
import { nameId } from "../../../src/numbers/hash.js";
import { ANIMATIONS } from "../../../src/pack/animations.js";
import { fontSection } from "../../../src/pack/font.js";
import { IMAGES } from "../../../src/pack/images.js";
import { SOUNDS } from "../../../src/pack/sounds.js";
import { IMAGE_TAGS, TEXTURE_TAGS } from "../../../src/pack/tags.js";
import { indexPictures } from "../../reading/images/palette.js";
import type { Art } from "../../reading/images/picture.js";
import { underEveryName } from "../../reading/images/sheet.js";
import { build, placeOfLevel } from "../../reading/levels/build.js";
import type { LevelSource } from "../../reading/levels/source.js";
import { quote } from "../../reading/lines.js";
import { type Place, Problem, type Warn } from "../../problem.js";
import { type SoundFile, writeSounds } from "../../reading/sound/write.js";
import { makeCopies } from "./copies.js";
import { writeImages } from "./images.js";
import { warnOfLosses } from "./losses.js";
import { TEXTURE_SIZES, sizeToHold } from "./sizes.js";
import { createStore } from "./store.js";
import { writeTags } from "./tags.js";
import { writePack } from "./write.js";

export interface FontFile {
  name: string;
  file: string;
  /** The block of src/pack/font.ts. */
  words: Int32Array;
}

/** What `compilePack` takes. */
export interface PackInput {
  levels: readonly LevelSource[];
  /** @internal These become textures 1, 2, 3 and so on, and each keeps its name. */
  pictures?: readonly Art[];
  /** 8, 16, 32, 64 or 128. By default the least that holds every picture, up to 64. */
  textureSize?: number;
  /** @internal These become images 1, 2, 3 and so on. */
  images?: readonly Art[];
  /** @internal */
  fonts?: readonly FontFile[];
  /** Is told of pictures that lose much detail or colour as textures. */
  warn?: Warn;
  /** @internal */
  sounds?: readonly SoundFile[];
}

/** The bytes of a pack of these levels and their pictures. For a whole project, use `loadProject`. */
export function compilePack(input: PackInput): Uint8Array<ArrayBuffer> {
  const { levels, pictures = [], images = [], fonts = [], sounds = [] } = input;
  const all = [...pictures, ...levels.flatMap((level) => level.pictures)];
  const side = input.textureSize ?? sizeToHold(all.map((one) => one.picture));
  if (!TEXTURE_SIZES.includes(side)) {
    throw new RangeError(
      `a texture's size is one of ${TEXTURE_SIZES.join(", ")}, not ${side}`,
    );
  }
  const placeOfArt = (art: Art) => art.place ?? { file: art.name };
  refuseNamesakes("pictures", underEveryName(pictures), placeOfArt);
  refuseNamesakes("images", underEveryName(images), placeOfArt);
  refuseNamesakes("fonts", fonts, ({ file }) => ({ file }));
  refuseNamesakes("sounds", sounds, ({ file }) => ({ file }));
  refuseNamesakes("levels", levels, placeOfLevel);

  const store = createStore(side);
  for (const art of pictures) store.add(art, placeOfArt(art));
  const built = levels.map((level) => {
    const textures = level.pictures.map((one) =>
      store.share(one, level.name, placeOfLevel(level)),
    );
    const plan = renumber(level, [0, ...textures]);
    return { name: level.name, level: build(level, plan) };
  });

  const animations = store.addFrames();
  const fitted = store.all.map(({ picture }) => picture);
  const { palette: own, texels } = indexPictures(fitted);
  if (input.warn) warnOfLosses(store.all, texels, own, input.warn);
  const { palette, copies } = makeCopies(fitted, own);
  return writePack({
    textureBits: Math.log2(side),
    palette,
    textures: store.all.map(({ name }, i) => ({
      name,
      texels: texels[i],
      copies: copies[i],
    })),
    levels: built,
    sections: {
      [ANIMATIONS]: animations,
      [TEXTURE_TAGS]: writeTags(pictures),
      [IMAGES]: writeImages(images),
      [IMAGE_TAGS]: writeTags(images),
      [SOUNDS]: writeSounds(sounds),
      ...Object.fromEntries(
        fonts.map(({ name, words }) => [fontSection(name), words]),
      ),
    },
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

function renumber(level: LevelSource, textures: Texture[]): LevelPlan {
  const { plan } = level;
  const to = (texture: Texture) => {
    if (texture in textures) return textures[texture];
    throw new Problem(
      placeOfLevel(level),
      `the level ${quote(level.name)} uses texture ${texture}, and has ${textures.length - 1} pictures`,
    );
  };
  // What is left out must stay so: the engine then takes it from the tile, or from the cell beside.
  const given = (texture?: Texture) => texture && to(texture);
  const surfacesOf = ({ texture, floor, ceiling }: Tile | Slab) => ({
    texture: typeof texture === "object" ? texture.map(to) : given(texture),
    floor: given(floor),
    ceiling: given(ceiling),
  });
  return {
    ...plan,
    sky: given(plan.sky),
    tiles: plan.tiles.map((tile) => ({
      ...tile,
      ...surfacesOf(tile),
      frame: given(tile.frame),
      decals: tile.decals?.map(to),
      slabs: tile.slabs?.map((slab) => ({ ...slab, ...surfacesOf(slab) })),
    })),
    things: plan.things?.map((one) => ({
      ...one,
      texture: given(one.texture),
    })),
  };
}
