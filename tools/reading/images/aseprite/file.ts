/** Aseprite's own files, through ase-parser. */
import { createRequire } from "node:module";
import { inflateSync } from "node:zlib";
import type Library from "ase-parser";
import { MEGABYTE } from "../../files.js";
import { Problem } from "../../../problem.js";
import { checkSize } from "../limits.js";
import type { Size } from "../picture.js";
import { MAX_FRAMES, MAX_LAYERS, MAX_TAGS } from "../sheet.js";

export const ASEPRITE_EXTENSIONS = [".aseprite", ".ase"];

/** The first bytes of a file, as Latin-1. Adobe's swatches are .ase files too. */
export const ASEPRITE_MARK = /^....\xe0\xa5/s;

/** In all the cels and tiles of a file, once they are unpacked. */
const MAX_UNPACKED_MEGABYTES = 256;

const MAX_CHUNKS = 1 << 18;

const HEADER_BYTES = 128;
const CEL_CHUNK = 0x2005;

export interface Sprite extends Library {
  /** Each frame's colours. */
  palettes: (Library.Color | undefined)[][];
  hasLayerOpacity: boolean;
  /** A group is drawn by itself, and then blended as one layer. */
  blendsGroups: boolean;
}

/** What the library has and does not declare. */
interface Reader extends Library {
  _offset: number;
  readFrame(): void;
  readChunk(): { chunkSize: number; type: number };
  readNextRawBytes(count: number): Buffer;
}

export function measureSprite(file: string, bytes: Buffer): Size {
  if (!ASEPRITE_MARK.test(bytes.toString("latin1", 0, 6))) {
    throw new Problem({ file }, "this is not an Aseprite file");
  }
  if (bytes.length < HEADER_BYTES) throw damaged(file);
  const size = { width: bytes.readUInt16LE(8), height: bytes.readUInt16LE(10) };
  checkSize({ file }, size);
  const frames = bytes.readUInt16LE(6);
  if (frames >= 1 && frames <= MAX_FRAMES) return size;
  throw new Problem(
    { file },
    `a sheet has from 1 to ${MAX_FRAMES} frames, not ${frames}`,
  );
}

export function parseSprite(file: string, bytes: Buffer): Sprite {
  measureSprite(file, bytes);
  const Base: new (bytes: Buffer, name: string) => Reader = createRequire(
    import.meta.url,
  )("ase-parser");
  const flags = bytes.readUInt32LE(14);
  const palettes: Sprite["palettes"] = [];
  let unpacked = 0;
  let [chunkEnd, chunks, cels] = [0, 0, 0];
  const check = (count: number, most: number, what: string) => {
    if (count <= most) return;
    throw new Problem(
      { file },
      `it has more than ${most} ${what}, which is the limit`,
    );
  };

  /** The library reads straight on, so it is lost after a field that is newer than it is, such as a layer's UUID. */
  class Careful extends Base {
    override readFrame() {
      const start = this._offset;
      const end = start + bytes.readUInt32LE(start);
      if (bytes.readUInt16LE(start + 4) !== 0xf1fa || end > bytes.length) {
        throw damaged(file);
      }
      // An old file counts its chunks only in a field that the library passes over.
      if (bytes.readUInt32LE(start + 12) === 0) {
        bytes.writeUInt32LE(bytes.readUInt16LE(start + 6), start + 12);
      }
      [chunkEnd, cels] = [start + 16, 0];
      super.readFrame();
      palettes.push(this.palette?.colors ?? []);
      this._offset = Math.max(end, chunkEnd);
    }

    override readChunk() {
      this._offset = chunkEnd;
      const chunk = super.readChunk();
      if (chunk.chunkSize < 6) throw damaged(file);
      chunkEnd += chunk.chunkSize;
      check(++chunks, MAX_CHUNKS, "cels and other parts");
      if (chunk.type === CEL_CHUNK) check(++cels, MAX_LAYERS, "layers");
      return chunk;
    }

    /** It unpacks what this gives it, with no limit of its own. What is not packed fails here, harmlessly. */
    override readNextRawBytes(count: number) {
      const raw = bytes.subarray(this._offset, (this._offset += count));
      try {
        const maxOutputLength = MAX_UNPACKED_MEGABYTES * MEGABYTE;
        unpacked += inflateSync(raw, { maxOutputLength }).length;
      } catch (error) {
        if (error instanceof RangeError) unpacked = Infinity;
      }
      check(unpacked / MEGABYTE, MAX_UNPACKED_MEGABYTES, "MB of pixels");
      return raw;
    }
  }

  const sprite = new Careful(bytes, file);
  try {
    sprite.parse();
  } catch (error) {
    throw error instanceof Problem ? error : damaged(file);
  }
  if (![8, 16, 32].includes(sprite.colorDepth)) throw damaged(file);
  check(sprite.layers.length, MAX_LAYERS, "layers");
  check(sprite.tags.length, MAX_TAGS, "tags");
  return Object.assign(sprite, {
    palettes,
    hasLayerOpacity: (flags & 1) !== 0,
    blendsGroups: (flags & 2) !== 0,
  });
}

export function damaged(file: string): Problem {
  return new Problem({ file }, "the Aseprite file is damaged or cut short");
}
