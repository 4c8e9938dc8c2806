/** The JSON that Aseprite exports beside a sheet, as a hash or as an array. */
import { z } from "zod";
import { extensionOf, readInput, stemOf } from "../files.js";
import { findFile } from "../find-file.js";
import { readJson } from "../json.js";
import { quote } from "../lines.js";
import { type Place, Problem } from "../problem.js";
import type { Cut } from "./cut.js";
import type { Darkroom } from "./darkroom.js";
import { MAX_IMAGE_BYTES, MAX_IMAGE_SIDE } from "./limits.js";
import type { Size } from "./picture.js";
import {
  MAX_FRAMES,
  MAX_FRAME_MILLISECONDS,
  type Sheet,
  USUAL_MILLISECONDS,
} from "./sheet.js";

const MAX_TAGS = 256;

const pixels = z.int().min(0).max(MAX_IMAGE_SIDE);
const side = pixels.min(1);

const frameSchema = z.object({
  frame: z.object({ x: pixels, y: pixels, w: pixels, h: pixels }),
  rotated: z.boolean().default(false),
  spriteSourceSize: z.object({ x: pixels, y: pixels }).default({ x: 0, y: 0 }),
  sourceSize: z.object({ w: side, h: side }).optional(),
  duration: z
    .int()
    .min(0)
    .max(MAX_FRAME_MILLISECONDS)
    .default(USUAL_MILLISECONDS),
});

const tagSchema = z.object({
  name: z.string(),
  from: z.int().min(0),
  to: z.int().min(0),
  direction: z
    .enum(["forward", "reverse", "pingpong", "pingpong_reverse"])
    .default("forward"),
});

const schema = z.object({
  frames: z.union([z.array(frameSchema), z.record(z.string(), frameSchema)], {
    error: "expected the frames of a sheet that Aseprite exported",
  }),
  meta: z
    .object({
      image: z.string().optional(),
      frameTags: z.array(tagSchema).max(MAX_TAGS).default([]),
    })
    .default({ frameTags: [] }),
});

/** Tells a sheet's JSON from any other, such as a tileset's. */
export function isAseprite(file: string): boolean {
  return (
    extensionOf(file) === ".json" &&
    readInput(file, MAX_IMAGE_BYTES).includes('"spriteSourceSize"')
  );
}

export function readAseprite(
  file: string,
  darkroom: Darkroom,
): Sheet & { image: string } {
  const { value, placeOf } = readJson(file, schema);
  const written = value.meta.image || `${stemOf(file)}.png`;
  const image = findFile(written, file);
  if (!image) {
    throw new Problem(
      placeOf("meta", "image"),
      `the sheet's image ${quote(written)} was not found`,
    );
  }
  const size = darkroom.measure(image, placeOf("meta", "image"));

  const entries = Object.entries(value.frames);
  if (entries.length === 0 || entries.length > MAX_FRAMES) {
    throw new Problem(
      placeOf("frames"),
      `a sheet has from 1 to ${MAX_FRAMES} frames, not ${entries.length}`,
    );
  }
  const frames = entries.map(([key, frame], i) => {
    const place = () =>
      placeOf("frames", Array.isArray(value.frames) ? i : key);
    return { cut: cutOf(frame, size, place), milliseconds: frame.duration };
  });
  const tags = value.meta.frameTags.map((tag, i) => {
    if (tag.from <= tag.to && tag.to < frames.length) {
      return { ...tag, order: orderOf(tag) };
    }
    throw new Problem(
      placeOf("meta", "frameTags", i),
      `the tag ${quote(tag.name)} has frames ${tag.from} to ${tag.to}, and the sheet has 0 to ${frames.length - 1}: export it with its empty frames`,
    );
  });
  return { image, frames, tags };
}

function cutOf(
  { frame, rotated, spriteSourceSize, sourceSize }: z.infer<typeof frameSchema>,
  image: Size,
  place: () => Place,
): Cut {
  const { x, y, w, h } = frame;
  const [width, height] = rotated ? [h, w] : [w, h];
  if (x + width > image.width || y + height > image.height) {
    throw new Problem(
      place(),
      `this frame is not inside the image, which is ${image.width}×${image.height} pixels: export both again`,
    );
  }
  // A frame's inner padding can make it larger than its sprite.
  const untrimmed = {
    ...spriteSourceSize,
    width: Math.max(sourceSize?.w ?? 1, spriteSourceSize.x + w),
    height: Math.max(sourceSize?.h ?? 1, spriteSourceSize.y + h),
  };
  const turn = { transpose: rotated, flipAcross: false, flipDown: rotated };
  return { x, y, width, height, ...turn, untrimmed };
}

function orderOf({ from, to, direction }: z.infer<typeof tagSchema>): number[] {
  const order = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  if (direction.endsWith("reverse")) order.reverse();
  const back = direction.startsWith("pingpong") ? order.slice(1, -1) : [];
  return [...order, ...back.reverse()];
}
