/** An Aseprite file as a sheet of its frames. */
import { readInput } from "../../files.js";
import { MAX_IMAGE_BYTES } from "../limits.js";
import { type SpriteSheet, UNTURNED, tagOf } from "../sheet.js";
import { parseSprite } from "./file.js";
import { flattener } from "./flatten.js";

export function readAseprite(
  file: string,
  layers?: readonly string[],
): SpriteSheet {
  const sprite = parseSprite(file, readInput(file, MAX_IMAGE_BYTES));
  const flatten = flattener(file, sprite, layers);
  const { width, height } = sprite;
  const last = sprite.frames.length - 1;
  return {
    frames: sprite.frames.map(({ frameDuration }, i) => ({
      image: { width, height, draw: () => flatten(i) },
      cut: { x: 0, y: 0, width, height, ...UNTURNED },
      milliseconds: frameDuration,
    })),
    // A tag can outlast the frames that it named.
    tags: sprite.tags
      .map((tag) => ({ ...tag, to: Math.min(tag.to, last) }))
      .filter(({ from, to }) => from <= to)
      .map((tag) => tagOf(tag, tag.animDirection)),
  };
}
