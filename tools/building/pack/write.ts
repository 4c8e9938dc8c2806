/** Lays out a pack's bytes. The reader is src/pack/pack.ts. */
import type { Level } from "../../../src/level/level.js";
import { MAX_TEXTURES } from "../../../src/level/plan.js";
import { type Colour, rgb, toRgb24 } from "../../../src/numbers/colour.js";
import { nameId } from "../../../src/numbers/hash.js";
import {
  PACK_MAGIC,
  PACK_VERSION,
  PackHeader,
  SECTION_WORDS,
  SUMMARY_WORDS,
  packChecksum,
  packTables,
} from "../../../src/pack/pack.js";

export interface PackContents {
  /** A texture's side is 2 to this power. */
  textureBits: number;
  /** Up to 256 colours. Entry 0 stands for clear, and shows where a wall has a hole. */
  palette: ArrayLike<Colour>;
  /**
   * The first is texture 1. Texels are palette indexes, column by column. Each
   * of the `copies` is half the size of the last, and every texture has as many.
   */
  textures: readonly {
    name: string;
    texels: Uint8Array;
    copies?: readonly Uint8Array[];
  }[];
  levels: readonly { name: string; level: Level }[];
  /** What `Pack.section` gives for each name. An empty one is left out. */
  sections?: Readonly<Record<string, ArrayBufferView>>;
}

export function writePack(contents: PackContents): Uint8Array<ArrayBuffer> {
  const { textureBits, palette, textures, levels } = contents;
  if (textures.length >= MAX_TEXTURES) {
    throw new RangeError(`a pack holds at most ${MAX_TEXTURES - 1} textures`);
  }
  const sections = Object.entries(contents.sections ?? {}).filter(
    ([, data]) => data.byteLength > 0,
  );
  const header = new Int32Array(PackHeader.Words);
  header[PackHeader.Magic] = PACK_MAGIC;
  header[PackHeader.Version] = PACK_VERSION;
  header[PackHeader.TextureBits] = textureBits;
  header[PackHeader.TextureCount] = textures.length + 1;
  header[PackHeader.LevelCount] = levels.length;
  header[PackHeader.CopyCount] = textures[0]?.copies?.length ?? 0;
  header[PackHeader.SectionCount] = sections.length;

  const at = packTables(header);
  const blocks = [
    ...levels.map(({ level }) => level.words),
    ...sections.map(([, data]) => data),
  ];
  const words = new Int32Array(
    blocks.reduce((sum, block) => sum + wordsIn(block), at.levels),
  );
  const bytes = new Uint8Array(words.buffer);
  words.set(header);
  new Uint16Array(words.buffer).set(palette, at.palette * 2);

  textures.forEach(({ name, texels, copies = [] }, i) => {
    words.set(
      [
        nameId(name),
        meanColour(texels, palette),
        opaqueBox(texels, textureBits),
      ],
      at.summaries + (i + 1) * SUMMARY_WORDS,
    );
    [texels, ...copies].forEach((copy, n) => {
      bytes.set(copy, at.texels * 4 + at.copyStarts[n] + (i + 1) * copy.length);
    });
  });

  let next = at.levels;
  levels.forEach(({ name, level }, i) => {
    words.set([nameId(name), next], at.directory + i * 2);
    words.set(level.words, next);
    next += level.words.length;
  });
  sections.forEach(([name, data], i) => {
    const { buffer, byteOffset, byteLength } = data;
    words.set(
      [nameId(name), next, byteLength],
      at.sections + i * SECTION_WORDS,
    );
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), next * 4);
    next += wordsIn(data);
  });

  words[PackHeader.Bytes] = bytes.length;
  words[PackHeader.Checksum] = packChecksum(words);
  return bytes;
}

function wordsIn(block: ArrayBufferView): number {
  return Math.ceil(block.byteLength / 4);
}

function meanColour(texels: Uint8Array, palette: ArrayLike<Colour>): Colour {
  const opaque = Array.from(texels.filter(Boolean), (i) => toRgb24(palette[i]));
  const mean = (shift: number) =>
    opaque.reduce((sum, colour) => sum + ((colour >> shift) & 255), 0) /
    (opaque.length || 1);
  return rgb(mean(16), mean(8), mean(0));
}

function opaqueBox(texels: Uint8Array, bits: number): number {
  let [left, top, right, bottom] = [1 << bits, 1 << bits, 0, 0];
  texels.forEach((texel, i) => {
    if (!texel) return;
    const [x, y] = [i >> bits, i & ((1 << bits) - 1)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  });
  if (right === 0) return 0;
  return (left | (top << 8) | (right << 16) | (bottom << 24)) << (7 - bits);
}
