/** Reads PNG through pngjs, after the checks that pngjs does not make. */
import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { Problem } from "../problem.js";
import { checkSize } from "./limits.js";
import type { Picture, Size } from "./picture.js";

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;
const HEADER_BYTES = 13;
const MAX_CHUNKS = 65536;

/** The channels of each colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** The first column and row of each pass, and its steps across and down. */
const PROGRESSIVE = [[0, 0, 1, 1]];
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Outline extends Size {
  /** The length of its rows once they are inflated. */
  rowBytes: number;
  deflated: Buffer[];
  /** Some programs leave bytes after this. */
  end: number;
}

export function measurePng(file: string, bytes: Buffer): Size {
  const { width, height } = outline(file, bytes);
  return { width, height };
}

export function decodePng(file: string, bytes: Buffer): Picture {
  const { width, height, rowBytes, deflated, end } = outline(file, bytes);
  try {
    // pngjs inflates an interlaced image without limit, and accepts a short one.
    const { length } = inflateSync(Buffer.concat(deflated), {
      maxOutputLength: rowBytes,
    });
    if (length < rowBytes) throw new Error("its last rows are missing");
    const { data } = PNG.sync.read(bytes.subarray(0, end));
    return { width, height, data: new Uint8Array(data) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw damaged(
      file,
      code === "ERR_BUFFER_TOO_LARGE"
        ? `it inflates to more than its ${width}×${height} pixels need`
        : message,
    );
  }
}

function damaged(file: string, cause: string): Problem {
  return new Problem({ file }, `the PNG image is damaged: ${cause}`);
}

function outline(file: string, bytes: Buffer): Outline {
  const deflated: Buffer[] = [];
  let header: Buffer = Buffer.alloc(0);
  let end = SIGNATURE_BYTES;
  for (let count = 0, type = ""; type !== "IEND"; count++) {
    const room = bytes.length - end - CHUNK_OVERHEAD;
    const length = room < 0 ? 0 : bytes.readUInt32BE(end);
    if (length > room) throw damaged(file, "the file is cut short");
    if (count === MAX_CHUNKS) {
      throw damaged(file, `it has more than ${MAX_CHUNKS} chunks`);
    }
    type = bytes.toString("latin1", end + 4, end + 8);
    const body = bytes.subarray(end + 8, end + 8 + length);
    if ((type === "IHDR") !== (count === 0)) {
      throw damaged(file, "it must have one header, at its start");
    }
    if (type === "IHDR") header = body;
    if (type === "IDAT") deflated.push(body);
    end += CHUNK_OVERHEAD + length;
  }

  const [depth, colourType, , , interlace] = header.subarray(8);
  const bits = depth * CHANNELS[colourType];
  if (header.length !== HEADER_BYTES || !(bits > 0) || depth > 16) {
    throw damaged(file, "its header is not valid");
  }
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  checkSize({ file }, { width, height });
  let rowBytes = 0;
  for (const [x, y, across, down] of interlace ? INTERLACED : PROGRESSIVE) {
    const columns = Math.ceil((width - x) / across);
    const rows = Math.ceil((height - y) / down);
    if (columns > 0) rowBytes += rows * (1 + Math.ceil((columns * bits) / 8));
  }
  return { width, height, rowBytes, deflated, end };
}
