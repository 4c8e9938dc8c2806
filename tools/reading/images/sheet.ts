/** Sheets: one image that holds many frames, which get consecutive numbers. */
import { MAX_TEXTURES } from "../../../src/level/plan.js";
import { nameId } from "../../../src/numbers/hash.js";
import { type Place, Problem } from "../../problem.js";
import type { Cut } from "./cut.js";
import type { Art, ImageSource, Picture, Size, Tag } from "./picture.js";

export const MAX_FRAMES = MAX_TEXTURES - 1;
export const MAX_LAYERS = 1024;
export const MAX_TAGS = 256;
export const MAX_FRAME_MILLISECONDS = 65_535;
export const USUAL_MILLISECONDS = 100;

export interface SpriteSheet {
  frames: { image: ImageSource; cut: Cut; milliseconds: number }[];
  /** Each has the frames from `from` to `to`, and plays them in the order of `order`. */
  tags: { name: string; from: number; to: number; order: number[] }[];
}

/** A sheet, without its pictures. */
export interface Timing extends Pick<SpriteSheet, "tags"> {
  frames: readonly { milliseconds: number }[];
}

export const UNTURNED = {
  transpose: false,
  flipAcross: false,
  flipDown: false,
};

/** Frames of one size, in reading order. */
export function gridSheet(
  image: ImageSource,
  size: Size,
  [width, height]: readonly [number, number],
  place: Place,
): SpriteSheet {
  const [across, down] = [size.width / width, size.height / height];
  if (!Number.isInteger(across) || !Number.isInteger(down)) {
    throw new Problem(
      place,
      `the sheet is ${size.width}×${size.height} pixels, which is not a whole number of frames of ${width}×${height}`,
    );
  }
  if (across * down > MAX_FRAMES) {
    throw new Problem(
      place,
      `the sheet has ${across * down} frames of ${width}×${height}; the limit is ${MAX_FRAMES}`,
    );
  }
  const frames = Array.from({ length: across * down }, (_, i) => {
    const [x, y] = [(i % across) * width, Math.floor(i / across) * height];
    const cut = { x, y, width, height, ...UNTURNED };
    return { image, cut, milliseconds: USUAL_MILLISECONDS };
  });
  return { frames, tags: [] };
}

/** A direction is forward, reverse, ping-pong or ping-pong reverse, however that is spelled. */
export function tagOf(
  { name, from, to }: { name: string; from: number; to: number },
  direction = "",
): SpriteSheet["tags"][number] {
  const order = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  if (/reverse/i.test(direction)) order.reverse();
  const back = /pong/i.test(direction) ? order.slice(1, -1) : [];
  return { name, from, to, order: [...order, ...back.reverse()] };
}

/** Frame 3 of "guard" is "guard:3", its tag "walk" is "guard:walk", and all of it is "guard". */
export function nameFrames(
  name: string,
  sheet: Timing,
  pictures: Picture[],
  place: Place,
): Art[] {
  const art = pictures.map((picture, i) => ({
    name: `${name}:${i}`,
    picture,
    place,
    tags: [] as Tag[],
  }));
  // Aseprite lets tags share a name. As there, it means the first.
  const taken = new Set<number>();
  const tags = sheet.tags
    .filter(
      (one) => !taken.has(nameId(one.name)) && taken.add(nameId(one.name)),
    )
    .map((one) => ({ ...one, name: `${name}:${one.name}` }));
  const all = { name, from: 0, to: art.length - 1, order: [...art.keys()] };
  for (const { name, from, to, order } of [...tags, all]) {
    const steps = order.map((frame) => ({
      frame: frame - from,
      milliseconds: sheet.frames[frame].milliseconds,
    }));
    art[from].tags.push({ name, count: to - from + 1, steps });
  }
  return art;
}

/** Has the first frame of each tag play the tag by itself, wherever its texture shows. */
export function loopTags(art: readonly Art[]): void {
  art.forEach(({ picture, tags: [tag] = [] }, first) => {
    picture.frames = tag?.steps.map(({ frame, milliseconds }) => ({
      picture: art[first + frame].picture,
      milliseconds,
    }));
  });
}

/** Each picture under its own name, and under those of the tags that start with it. */
export function underEveryName(art: readonly Art[]): Art[] {
  return art.flatMap((one) => [
    one,
    ...(one.tags ?? []).map(({ name }) => ({
      name,
      picture: one.picture,
      place: one.place,
    })),
  ]);
}
