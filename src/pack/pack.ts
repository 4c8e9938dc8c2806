/** Reads a pack in place: levels, textures, a palette and named sections. See docs/contributing/pack-format.md. */
import { Level } from "../level/level.js";
import { MAX_TEXTURES, type Texture } from "../level/plan.js";
import type { Pixel } from "../numbers/fixed.js";
import { HASH_SEED, lookUpId, mix } from "../numbers/hash.js";
import { NO_WORDS } from "../numbers/memory.js";
import { idiv } from "../numbers/integer.js";
import { ANIMATIONS, isSound } from "./animations.js";
import { type Font, fontSection, openFont } from "./font.js";
import {
  IMAGES,
  type Image,
  ImageEntry,
  type Images,
  findImage,
  imageWord,
  imagesFit,
  openImages,
} from "./images.js";
import { type Clip, SOUNDS, findClip, soundsFit } from "./sounds.js";
import {
  Animation,
  IMAGE_TAGS,
  TEXTURE_TAGS,
  firstOfTag,
  tagsFit,
} from "./tags.js";

/** "PCST", as the first four bytes. */
export const PACK_MAGIC = 0x54534350;
export const PACK_VERSION = 3;

/** The words at the start of a pack. The checksum covers all that follows it. */
export const PackHeader = Object.freeze({
  Magic: 0,
  Version: 1,
  Bytes: 2,
  Checksum: 3,
  TextureBits: 4,
  TextureCount: 5,
  LevelCount: 6,
  /** Version 1 ends here, and has none of either. */
  CopyCount: 7,
  SectionCount: 8,
  Words: 9,
});

/** A section's entry is its name id, the word at which it starts, and its length in bytes. */
export const SECTION_WORDS = 3;

export const PALETTE_SIZE = 256;

/** A texture is 8 to 128 texels a side, the same throughout a pack. */
export const MIN_TEXTURE_BITS = 3;
export const MAX_TEXTURE_BITS = 7;

// Each texture has three words of summary.
export const SUMMARY_NAME = 0;
/** The mean of its opaque texels, for the flat painter. */
export const SUMMARY_COLOUR = 1;
/** The box round its opaque texels, in 128ths, a byte each: left, top, right, bottom. */
export const SUMMARY_BOX = 2;
export const SUMMARY_WORDS = 3;

/** The word at which each table starts, given a pack's header. */
export function packTables(header: ArrayLike<number>) {
  const isFirst = header[PackHeader.Version] === 1;
  const copyCount = isFirst ? 0 : header[PackHeader.CopyCount];
  const sectionCount = isFirst ? 0 : header[PackHeader.SectionCount];
  const textures = header[PackHeader.TextureCount];
  const bits = header[PackHeader.TextureBits];
  const directory = isFirst ? PackHeader.CopyCount : PackHeader.Words;
  const sections = directory + header[PackHeader.LevelCount] * 2;
  const palette = sections + sectionCount * SECTION_WORDS;
  const summaries = palette + (PALETTE_SIZE >> 1);
  const texels = summaries + textures * SUMMARY_WORDS;
  // In bytes, from the first texel. No copy is smaller than 2×2.
  const copyStarts = [];
  let bytes = 0;
  for (let copy = 0; copy <= copyCount && copy < bits; copy++) {
    copyStarts.push(bytes);
    bytes += textures << ((bits - copy) * 2);
  }
  const levels = texels + (bytes >> 2);
  // prettier-ignore
  return { directory, sections, palette, summaries, texels, copyStarts, levels };
}

/** A game's levels, pictures, fonts and sounds, read in place. Names may be in any letter case. */
export class Pack {
  /** @internal A texture's side is 2 to this power. */
  readonly textureBits: number;
  /** @internal This counts texture 0, which is clear all over. */
  readonly textureCount: number;
  readonly levelCount: number;
  /** @internal */
  readonly palette: Uint16Array;
  /**
   * @internal Palette indexes, texture by texture and column by column. 0 is clear.
   * The smaller copies follow.
   */
  readonly texels: Uint8Array;
  /** @internal Where in `texels` the textures start at their full size, at half of it, and so on. */
  readonly copyStarts: Int32Array;
  /** @internal */
  readonly summaries: Int32Array;
  /** @internal */
  readonly animations: Int32Array;
  /** @internal */
  readonly sounds: Int32Array;
  /** @internal */
  readonly images: Images;
  private readonly imageTags: Int32Array;
  private readonly textureTags: Int32Array;
  private readonly words: Int32Array;
  private readonly directory: Int32Array;
  private readonly sections: Int32Array;

  /**
   * Opens a pack without copying it. Throws an Error that names the cause if
   * it is not a pack, or is truncated, damaged, or from a later version.
   * A Uint8Array must start on a multiple of four bytes.
   */
  constructor(bytes: ArrayBufferLike | Uint8Array) {
    const isView = bytes instanceof Uint8Array;
    const buffer = isView ? bytes.buffer : bytes;
    const offset = isView ? bytes.byteOffset : 0;
    const words = new Int32Array(buffer, offset, bytes.byteLength >> 2);
    verify(words, bytes.byteLength);

    const at = packTables(words);
    this.words = words;
    this.directory = words.subarray(at.directory, at.sections);
    this.sections = words.subarray(at.sections, at.palette);
    this.textureBits = words[PackHeader.TextureBits];
    this.textureCount = words[PackHeader.TextureCount];
    this.levelCount = words[PackHeader.LevelCount];
    this.palette = new Uint16Array(
      buffer,
      offset + at.palette * 4,
      PALETTE_SIZE,
    );
    this.summaries = words.subarray(at.summaries, at.texels);
    this.texels = new Uint8Array(
      buffer,
      offset + at.texels * 4,
      (at.levels - at.texels) * 4,
    );
    this.copyStarts = new Int32Array(at.copyStarts);
    this.animations = this.sectionWords(ANIMATIONS);
    if (!isSound(this.animations, this.textureCount)) throw new Error(DAMAGED);
    this.sounds = this.sectionWords(SOUNDS);
    this.images = openImages(this.sectionWords(IMAGES));
    this.imageTags = this.sectionWords(IMAGE_TAGS);
    this.textureTags = this.sectionWords(TEXTURE_TAGS);
    if (
      !soundsFit(this.sounds) ||
      !imagesFit(this.images) ||
      !tagsFit(this.imageTags) ||
      !tagsFit(this.textureTags)
    ) {
      throw new Error(DAMAGED);
    }
  }

  /** @internal The bytes of a named section, in place, from a multiple of four. Empty if the pack has none. */
  section(name: string): Uint8Array {
    const { sections, words } = this;
    const id = lookUpId(name);
    for (let at = 0; at < sections.length; at += SECTION_WORDS) {
      if (sections[at] !== id) continue;
      const offset = words.byteOffset + sections[at + 1] * 4;
      return new Uint8Array(words.buffer, offset, sections[at + 2]);
    }
    return new Uint8Array(0);
  }

  /** @internal As `section`, but its whole words. */
  sectionWords(name: string): Int32Array {
    const { buffer, byteOffset, length } = this.section(name);
    if (length === 0) return NO_WORDS;
    return new Int32Array(buffer, byteOffset, length >> 2);
  }

  /** A level, by its number from 0 or by its name. Throws if there is none. */
  level(which: number | string): Level {
    const id = typeof which === "string" ? lookUpId(which) : undefined;
    for (let i = 0; i < this.levelCount; i++) {
      const found = this.directory[i * 2] === id || i === which;
      if (found)
        return new Level(this.words.subarray(this.directory[i * 2 + 1]));
    }
    throw new RangeError(`the pack has no level "${which}"`);
  }

  /** @internal The id of a level's name, if the pack has a level of that number. */
  levelId(number: number): number | undefined {
    return this.directory[number * 2];
  }

  /** @internal A level's number, or −1 if it is not this pack's. */
  numberOf({ words }: Level): number {
    if (words.buffer !== this.words.buffer) return -1;
    const at = (words.byteOffset - this.words.byteOffset) >> 2;
    for (let i = 0; i < this.levelCount; i++) {
      if (this.directory[i * 2 + 1] === at) return i;
    }
    return -1;
  }

  /** The number of a named texture, or 0 if there is none. Look it up once, at the start. */
  findTexture(name: string): Texture {
    const id = lookUpId(name);
    return firstOfTag(this.textureTags, id) || textureNamed(this.summaries, id);
  }

  /** As `findTexture`, but throws if there is none. */
  texture(name: string): Texture {
    const texture = this.findTexture(name);
    if (!texture) throw new RangeError(`the pack has no texture "${name}"`);
    return texture;
  }

  /** The textures of a sheet in `art`, or of one of its tags. Throws if there is none. */
  textureAnimation(name: string): Animation {
    return new Animation(this.textureTags, name);
  }

  /** The number of a named image, for `Screen.drawImage`. Throws if there is none. */
  image(name: string): Image {
    const id = lookUpId(name);
    const image = firstOfTag(this.imageTags, id) || findImage(this.images, id);
    if (!image) throw new RangeError(`the pack has no image "${name}"`);
    return image;
  }

  /** An image's width. */
  imageWidth(image: Image): Pixel {
    return imageWord(this.images, image, ImageEntry.Width);
  }

  /** An image's height. */
  imageHeight(image: Image): Pixel {
    return imageWord(this.images, image, ImageEntry.Height);
  }

  /** The images of a sheet in `images`, or of one of its tags. Throws if there is none. */
  imageAnimation(name: string): Animation {
    return new Animation(this.imageTags, name);
  }

  /** A font of the project's own, for `drawText` and the like. Throws if there is none. Open it once, at the start. */
  font(name: string): Font {
    const words = this.sectionWords(fontSection(name));
    if (!words.length) throw new RangeError(`the pack has no font "${name}"`);
    return openFont(words);
  }

  /** A named effect or piece of music, for `Machine.play`. Throws if there is none. */
  sound(name: string): Clip {
    return findClip(this.sounds, name);
  }
}

/** @kernel */
export function textureNamed(summaries: Int32Array, id: number): Texture {
  for (let at = SUMMARY_WORDS; at < summaries.length; at += SUMMARY_WORDS) {
    if (summaries[at + SUMMARY_NAME] === id) return idiv(at, SUMMARY_WORDS);
  }
  return 0;
}

/** @kernel @hot */
export function packChecksum(words: Int32Array): number {
  const end = words.length;
  // Versions 2 and 3 are laid out alike, so only this shows damage to the version.
  const version = words[PackHeader.Version];
  let hash = version < 3 ? HASH_SEED : mix(HASH_SEED, version);
  for (let i = PackHeader.Checksum + 1; i < end; i++)
    hash = mix(hash, words[i]);
  return hash;
}

const DAMAGED = "the pack is damaged: build it again";

function verify(words: Int32Array, byteLength: number): void {
  if (words[PackHeader.Magic] !== PACK_MAGIC) {
    throw new Error("this is not a pococaster pack");
  }
  const version = words[PackHeader.Version];
  if (version > PACK_VERSION) {
    throw new Error(
      `the pack is version ${version}, and this engine reads up to ${PACK_VERSION}: update pococaster`,
    );
  }
  const expected = words[PackHeader.Bytes];
  if (words.length < PackHeader.Words || byteLength < expected) {
    throw new Error(`the pack is truncated: it ends after ${byteLength} bytes`);
  }
  const bits = words[PackHeader.TextureBits];
  const textures = words[PackHeader.TextureCount];
  if (
    version < 1 ||
    byteLength !== expected ||
    words[PackHeader.Checksum] !== packChecksum(words) ||
    bits < MIN_TEXTURE_BITS ||
    bits > MAX_TEXTURE_BITS ||
    textures < 1 ||
    textures > MAX_TEXTURES ||
    words[PackHeader.LevelCount] < 0 ||
    !tablesFit(words)
  ) {
    throw new Error(DAMAGED);
  }
}

function tablesFit(words: Int32Array): boolean {
  const { sections, palette, copyStarts, levels } = packTables(words);
  if (palette < sections || copyStarts.length === 0) return false;
  if (levels > words.length) return false;
  for (let at = sections; at < palette; at += SECTION_WORDS) {
    const start = words[at + 1];
    const bytes = words[at + 2];
    if (start < levels || bytes < 0 || bytes > (words.length - start) * 4) {
      return false;
    }
  }
  return true;
}
