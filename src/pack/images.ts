/**
 * A pack's images: a count, an entry for each, and then their palettes and
 * columns. A column is a row of runs, from the top. See docs/contributing/pack-format.md.
 */
import { NO_WORDS } from "../numbers/memory.js";

/** An image's number in its pack, from 1. Image 0 is empty. */
export type Image = number;

/** The name of the pack's section. */
export const IMAGES = "images";

/** The section, three ways. */
export interface Images {
  readonly words: Int32Array;
  readonly colours: Uint16Array;
  readonly bytes: Uint8Array;
}

export const ImageEntry = Object.freeze({
  Name: 0,
  Width: 1,
  Height: 2,
  /** Where its palette starts in `colours`. The same follows with each colour's bytes swapped. */
  Palette: 3,
  /** The size of its palette, or 0 if its runs hold whole colours. */
  Colours: 4,
  /** Where in `words` its columns' places in `bytes` are listed. */
  Columns: 5,
  Words: 6,
});

/**
 * A run starts with a byte: its kind, plus its length less one. A plain run then has
 * one pixel, and a mixed run has them all. Of whole colours, all the low bytes come first.
 */
export const Run = Object.freeze({
  Clear: 0x00,
  Plain: 0x40,
  Mixed: 0x80,
  Kind: 0xc0,
  Longest: 0x40,
});

const NO_IMAGES: Images = Object.freeze({
  words: NO_WORDS,
  colours: Object.freeze(new Uint16Array(0)),
  bytes: Object.freeze(new Uint8Array(0)),
});

export function openImages(words: Int32Array): Images {
  if (words.length === 0) return NO_IMAGES;
  const { buffer, byteOffset, length } = words;
  return {
    words,
    colours: new Uint16Array(buffer, byteOffset, length * 2),
    bytes: new Uint8Array(buffer, byteOffset, length * 4),
  };
}

export function imageCount({ words }: Images): number {
  return words.length > 0 ? words[0] : 0;
}

export function imagesFit(images: Images): boolean {
  const count = imageCount(images);
  return (
    count === 0 || (count > 0 && entryAt(count + 1) <= images.words.length)
  );
}

/** Where an image's entry starts. */
export function entryAt(image: Image): number {
  return 1 + (image - 1) * ImageEntry.Words;
}

/** A word of an image's entry, or 0 for image 0. Throws if there is no such image. */
export function imageWord(images: Images, image: Image, word: number): number {
  if (image === 0) return 0;
  const { words } = images;
  if (image !== (image | 0) || image < 0 || !(image <= words[0])) {
    throw new RangeError(`the pack has no image number ${image}`);
  }
  return words[entryAt(image | 0) + word];
}

/** The image with a name id, or 0. */
export function findImage(images: Images, id: number): Image {
  for (let image = imageCount(images); image > 0; image--) {
    if (images.words[entryAt(image) + ImageEntry.Name] === id) return image;
  }
  return 0;
}
