/** Writes Aseprite files, from the format's specification. */
import { deflateSync } from "node:zlib";

/** Each is [bytes, value], a number of zero bytes, a string or a buffer. */
function fields(...parts) {
  return Buffer.concat(
    parts.map((part) => {
      if (Buffer.isBuffer(part)) return part;
      if (typeof part === "number") return Buffer.alloc(part);
      if (typeof part === "string") {
        return fields([2, Buffer.byteLength(part)], Buffer.from(part));
      }
      const bytes = Buffer.alloc(8);
      bytes.writeBigInt64LE(BigInt(part[1]));
      return bytes.subarray(0, part[0]);
    }),
  );
}

const words = (...values) => fields(...values.map((value) => [2, value]));
const longs = (...values) => fields(...values.map((value) => [4, value]));

function chunk(type, ...parts) {
  const body = fields(...parts);
  return fields([4, body.length + 6], [2, type], body);
}

export const Flag = { Visible: 1, Background: 8, Reference: 64 };

/** It ends with a UUID, as the newest files' do. `type` is 1 for a group, and 2 for a tile map. */
export function layer(name, options = {}) {
  const { flags = Flag.Visible, type = 0, depth = 0 } = options;
  const { mode = 0, opacity = 255 } = options;
  const head = words(flags, type, depth, 0, 0, mode);
  return chunk(0x2004, head, [4, opacity], name, type === 2 ? 4 : 0, 16);
}

function celHead(index, type, { x = 0, y = 0, opacity = 255, z = 0 } = {}) {
  return fields(words(index, x, y), [1, opacity], words(type, z), 5);
}

export function cel(index, { width, height, data }, options) {
  const head = celHead(index, 2, options);
  return chunk(0x2005, head, words(width, height), deflateSync(data));
}

export const link = (index, frame) =>
  chunk(0x2005, celHead(index, 1), [2, frame]);

export const Flip = { X: 1 << 29, Y: 1 << 30, Diagonal: 2 ** 31 };

/** One row of tiles. */
export function tileMap(index, tiles) {
  const masks = longs(Flip.X - 1, Flip.X, Flip.Y, Flip.Diagonal);
  const size = words(tiles.length, 1, 32);
  const data = deflateSync(longs(...tiles));
  return chunk(0x2005, celHead(index, 3), size, masks, 10, data);
}

/** From a column of square tiles. */
export function tileset({ width, height, data }) {
  const packed = deflateSync(data);
  const head = fields(longs(0, 2, height / width), words(width, width), 16);
  return chunk(0x2023, head, "tiles", [4, packed.length], packed);
}

/** Each colour is four bytes. */
export function palette(...colours) {
  const entries = colours.map((colour) => fields(2, Buffer.from(colour)));
  const range = longs(colours.length, 0, colours.length - 1);
  return chunk(0x2019, range, 8, ...entries);
}

/** Each is [name, from, to, direction]. */
export function tags(...all) {
  const entries = all.map(([name, from, to, direction = 0]) =>
    fields(words(from, to), [1, direction], 12, name),
  );
  return chunk(0x2018, [2, all.length], 8, ...entries);
}

/** Each frame is a list of chunks. */
export function aseprite(width, height, frames, options = {}) {
  const { depth = 32, flags = 5, durations = [], isOld = false } = options;
  const bodies = frames.map((chunks, i) => {
    const body = Buffer.concat(chunks);
    const head = words(0xf1fa, chunks.length, durations[i] ?? 100, 0);
    const count = isOld ? 0 : chunks.length;
    return fields([4, body.length + 16], head, [4, count], body);
  });
  const all = Buffer.concat(bodies);
  const head = words(0xa5e0, frames.length, width, height, depth);
  return fields([4, all.length + 128], head, [4, flags], 110, all);
}
