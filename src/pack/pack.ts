/** Reads a pack in place: levels, textures and a palette. See docs/pack-format.md. */
import { Level } from "../level/level.js";
import { MAX_TEXTURES, type Texture } from "../level/plan.js";
import { HASH_SEED, mixAll, nameId } from "../numbers/hash.js";

/** "PCST", as the first four bytes. */
export const PACK_MAGIC = 0x54534350;
export const PACK_VERSION = 1;

/** The words at the start of a pack. The checksum covers all that follows it. */
export const PackHeader = Object.freeze({
  Magic: 0,
  Version: 1,
  Bytes: 2,
  Checksum: 3,
  TextureBits: 4,
  TextureCount: 5,
  LevelCount: 6,
  Words: 7,
});

export const PALETTE_SIZE = 256;

/** A texture is 8 to 128 texels a side, the same throughout a pack. */
export const MIN_TEXTURE_BITS = 3;
export const MAX_TEXTURE_BITS = 7;

// Each texture has three words of summary.
const SUMMARY_NAME = 0;
/** The mean of its opaque texels, for the flat painter. */
export const SUMMARY_COLOUR = 1;
/** The box round its opaque texels, in 128ths, a byte each: left, top, right, bottom. */
export const SUMMARY_BOX = 2;
export const SUMMARY_WORDS = 3;

/** The word at which each table starts, given a pack's header. */
export function packSections(header: ArrayLike<number>) {
  const textures = header[PackHeader.TextureCount];
  const directory = PackHeader.Words;
  const palette = directory + header[PackHeader.LevelCount] * 2;
  const summaries = palette + (PALETTE_SIZE >> 1);
  const texels = summaries + textures * SUMMARY_WORDS;
  const levels =
    texels + (textures << (header[PackHeader.TextureBits] * 2 - 2));
  return { directory, palette, summaries, texels, levels };
}

export class Pack {
  /** A texture's side is 2 to this power. */
  readonly textureBits: number;
  /** This counts texture 0, which is clear all over. */
  readonly textureCount: number;
  readonly levelCount: number;
  readonly palette: Uint16Array;
  /** Palette indexes, texture by texture and column by column. 0 is clear. */
  readonly texels: Uint8Array;
  readonly summaries: Int32Array;
  private readonly words: Int32Array;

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

    const at = packSections(words);
    this.words = words;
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
  }

  /** A level, by its number from 0 or by its name. Throws if there is none. */
  level(which: number | string): Level {
    for (let i = 0; i < this.levelCount; i++) {
      const entry = PackHeader.Words + i * 2;
      const found =
        typeof which === "string"
          ? this.words[entry] === nameId(which)
          : i === which;
      if (found) return new Level(this.words.subarray(this.words[entry + 1]));
    }
    throw new RangeError(`the pack has no level "${which}"`);
  }

  /** The number of a named texture, or 0 if there is none. Look it up once, at the start. */
  findTexture(name: string): Texture {
    const id = nameId(name);
    for (let texture = 1; texture < this.textureCount; texture++) {
      if (this.summaries[texture * SUMMARY_WORDS + SUMMARY_NAME] === id) {
        return texture;
      }
    }
    return 0;
  }

  /** As `findTexture`, but throws if there is none. */
  texture(name: string): Texture {
    const texture = this.findTexture(name);
    if (!texture) throw new RangeError(`the pack has no texture "${name}"`);
    return texture;
  }
}

export function packChecksum(words: Int32Array): number {
  return mixAll(HASH_SEED, words, PackHeader.Checksum + 1);
}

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
    packSections(words).levels > words.length
  ) {
    throw new Error("the pack is damaged: build it again");
  }
}
