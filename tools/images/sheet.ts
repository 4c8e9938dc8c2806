/** Sheets: one image that holds many frames, which get consecutive numbers. */
import { MAX_TEXTURES } from "../../src/level/plan.js";
import { type Place, Problem } from "../problem.js";
import type { Cut } from "./cut.js";
import type { Art, Picture, Size, Tag } from "./picture.js";

export const MAX_FRAMES = MAX_TEXTURES - 1;
export const MAX_FRAME_MILLISECONDS = 65_535;
export const USUAL_MILLISECONDS = 100;

export interface Sheet {
  frames: { cut: Cut; milliseconds: number }[];
  /** Each has the frames from `from` to `to`, and plays them in the order of `order`. */
  tags: { name: string; from: number; to: number; order: number[] }[];
}

export const UNTURNED = {
  transpose: false,
  flipAcross: false,
  flipDown: false,
};

/** Frames of one size, in reading order. */
export function gridSheet(
  image: Size,
  [width, height]: readonly [number, number],
  place: Place,
): Sheet {
  const [across, down] = [image.width / width, image.height / height];
  if (!Number.isInteger(across) || !Number.isInteger(down)) {
    throw new Problem(
      place,
      `the sheet is ${image.width}×${image.height} pixels, which is not a whole number of frames of ${width}×${height}`,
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
    return { cut, milliseconds: USUAL_MILLISECONDS };
  });
  return { frames, tags: [] };
}

/** Frame 3 of "guard" is "guard:3", its tag "walk" is "guard:walk", and all of it is "guard". */
export function nameFrames(
  name: string,
  sheet: Sheet,
  pictures: Picture[],
  place: Place,
): Art[] {
  const art = pictures.map((picture, i) => ({
    name: `${name}:${i}`,
    picture,
    place,
    tags: [] as Tag[],
  }));
  const tags = sheet.tags.map((one) => ({
    ...one,
    name: `${name}:${one.name}`,
  }));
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
