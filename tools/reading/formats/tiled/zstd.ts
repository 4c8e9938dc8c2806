/** Zstandard through fzstd, which takes no limit and allocates whatever a header asks for. */
import { Decompress } from "fzstd";

const MAGIC = 0xfd2fb528;
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const RUN_BLOCK = 1;
const MIN_WINDOW_BITS = 10;

/** Decompresses one frame. Like node:zlib, it throws a RangeError past `limit` bytes. */
export function unzstd(packed: Buffer, limit: number): Buffer {
  const parts: Uint8Array[] = [];
  let length = 0;
  new Decompress((part) => {
    length += part.length;
    if (length > limit) throw new RangeError();
    parts.push(part);
  }).push(boundedFrame(packed, limit), true);
  return Buffer.concat(parts);
}

/** A copy of the frame whose window is no larger than `limit` bytes can use. */
function boundedFrame(packed: Buffer, limit: number): Uint8Array {
  if (packed.length < 9 || packed.readUInt32LE(0) !== MAGIC) {
    throw new Error("it has no Zstandard header");
  }
  const frame = new Uint8Array(packed);
  const flags = frame[4];
  const isSingle = (flags & SINGLE_SEGMENT) !== 0;
  const sizeAt = (isSingle ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  const sizeBytes = [Number(isSingle), 2, 4, 8][flags >> 6];
  const size = frame
    .subarray(sizeAt, sizeAt + sizeBytes)
    .reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (size > limit) throw new RangeError();
  if (!isSingle) {
    const bits = Math.max(MIN_WINDOW_BITS, Math.ceil(Math.log2(limit)));
    frame[5] = Math.min(frame[5], (bits - MIN_WINDOW_BITS) << 3);
  }

  // Each block costs a pass over the window, and a second frame brings its own.
  let at = sizeAt + sizeBytes;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (at + 3 > frame.length) throw new Error("it is cut short");
    if (blocks > 2 + (limit >> 10)) throw new RangeError();
    const header = packed.readUIntLE(at, 3);
    isLast = (header & 1) === 1;
    at += 3 + (((header >> 1) & 3) === RUN_BLOCK ? 1 : header >> 3);
  }
  if (at + (flags & HAS_CHECKSUM) !== frame.length) {
    throw new Error("it is not one whole frame");
  }
  return frame;
}
