/** The JSON that Aseprite or TexturePacker exports beside a sheet. */
import { z } from "zod";
import {
  MEGABYTE,
  byNumber,
  extensionOf,
  readInput,
  stemOf,
} from "../files.js";
import { findFile } from "../find-file.js";
import { readJson } from "../json.js";
import { quote } from "../lines.js";
import { type Place, Problem, type Warn } from "../../problem.js";
import { type WrittenTag, runsOf, tagsOfRuns } from "./atlas-tags.js";
import type { Cut } from "./cut.js";
import type { Darkroom } from "./darkroom.js";
import { MAX_IMAGE_BYTES, MAX_IMAGE_SIDE } from "./limits.js";
import type { Size } from "./picture.js";
import {
  MAX_FRAMES,
  MAX_FRAME_MILLISECONDS,
  MAX_TAGS,
  type SpriteSheet,
  USUAL_MILLISECONDS,
  tagOf,
} from "./sheet.js";

const MAX_ATLAS_BYTES = 4 * MEGABYTE;
const MAX_IMAGES = 64;

const pixels = z.int().min(0).max(MAX_IMAGE_SIDE);
const side = pixels.min(1);

const frameSchema = z.object({
  filename: z.string().catch(""),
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

const framesSchema = z.union(
  [z.array(frameSchema), z.record(z.string(), frameSchema)],
  {
    error:
      "expected the frames of a sheet that Aseprite or TexturePacker exported",
  },
);

const schema = z.object({
  frames: framesSchema.optional(),
  /** Phaser's form, which may have several images. */
  textures: z
    .array(z.object({ image: z.string().optional(), frames: framesSchema }))
    .max(MAX_IMAGES)
    .optional(),
  meta: z
    .object({
      image: z.string().optional(),
      frameTags: z.array(tagSchema).max(MAX_TAGS).default([]),
    })
    .default({ frameTags: [] }),
});

/** Tells a sheet's JSON from any other, such as a tileset's. */
export function isAtlas(file: string): boolean {
  return (
    extensionOf(file) === ".json" &&
    readInput(file, MAX_IMAGE_BYTES).includes('"spriteSourceSize"')
  );
}

export function readAtlas(
  file: string,
  darkroom: Darkroom,
  warn: Warn,
): SpriteSheet {
  const { value, placeOf } = readJson(file, schema, MAX_ATLAS_BYTES);
  const { meta, textures } = value;
  const pages = value.frames
    ? [{ image: meta.image, frames: value.frames, path: [] }]
    : textures?.map((page, i) => ({ ...page, path: ["textures", i] }));
  if (!pages) {
    throw new Problem(
      placeOf(),
      'this is not a sheet that Aseprite or TexturePacker exported: it has no "frames"',
    );
  }
  const count = pages.flatMap(({ frames }) => Object.keys(frames)).length;
  if (count === 0 || count > MAX_FRAMES) {
    throw new Problem(
      placeOf("frames"),
      `a sheet has from 1 to ${MAX_FRAMES} frames, not ${count}`,
    );
  }

  const frames = pages.flatMap(({ image: written, frames, path }) => {
    const named = placeOf(...(path.length > 0 ? path : ["meta"]), "image");
    const image = imageOf(file, written, pages.length === 1, named);
    const size = darkroom.measure(image, named);
    return Object.entries(frames).map(([key, frame], i) => {
      const isList = Array.isArray(frames);
      const place = () => placeOf(...path, "frames", isList ? i : key);
      return {
        name: isList ? frame.filename : key,
        image,
        cut: cutOf(frame, size, place),
        milliseconds: frame.duration,
      };
    });
  });
  // That form lists frames as they were packed.
  if (!value.frames) frames.sort((a, b) => byNumber(a.name, b.name));

  const names = frames.map(({ name }) => name);
  const placeOfTags = (...path: number[]) =>
    placeOf("meta", "frameTags", ...path);
  return { frames, tags: tagsOf(meta.frameTags, names, placeOfTags, warn) };
}

/** A sheet and its image are often renamed together, after they were exported. */
function imageOf(
  file: string,
  written: string | undefined,
  isAlone: boolean,
  place: Place,
): string {
  const twin = stemOf(file) + (extensionOf(written ?? "") || ".png");
  const image =
    findFile(written || twin, file) ?? (isAlone && findFile(twin, file));
  if (image) return image;
  throw new Problem(
    place,
    `the sheet's image ${quote(written || twin)} was not found`,
  );
}

function tagsOf(
  written: WrittenTag[],
  names: string[],
  placeOf: (...path: number[]) => Place,
  warn: Warn,
): SpriteSheet["tags"] {
  const runs = runsOf(names);
  if (runs) {
    const tags = tagsOfRuns(runs, written);
    if (tags) return tags;
    warn(
      placeOf(),
      "the tags are left out, since the sheet has several sprites and does not say whose each is: list the Aseprite files themselves, or export with --tagname-format {title}-{tag}",
    );
    return [];
  }
  return written.map((tag, i) => {
    if (tag.from <= tag.to && tag.to < names.length) {
      return tagOf(tag, tag.direction);
    }
    throw new Problem(
      placeOf(i),
      `the tag ${quote(tag.name)} has frames ${tag.from} to ${tag.to}, and the sheet has 0 to ${names.length - 1}: export it with its empty frames`,
    );
  });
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
