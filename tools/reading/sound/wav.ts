/** A WAV file's samples. */
import decode from "@audio/decode-wav";
import { type Audio, checkSize } from "./audio.js";
import type { Refuse } from "./refuse.js";

/** For Microsoft's ADPCM and IMA's: the bytes that start a block in each channel, and the samples in them. */
const ADPCM_HEADS = new Map([
  [0x02, { bytes: 7, samples: 2 }],
  [0x11, { bytes: 4, samples: 1 }],
]);

/** PCM, floating point, A-law, µ-law, and a wrapper for those. */
const PLAIN_TAGS = [1, 3, 6, 7, 0xfffe];

/** Some programs count a byte of padding, or the whole header, as samples. */
const SLACK = 44;

export function readWav(bytes: Buffer, refuse: Refuse): Audio {
  const chunks = chunksOf(bytes);
  const [format, data] = [chunks.get("fmt "), chunks.get("data")];
  if (!format || format.length < 16 || !data) {
    throw refuse(
      "the WAV file is cut short or damaged: it lacks its format or some of its samples",
    );
  }
  const tag = format.readUInt16LE(0);
  const head = ADPCM_HEADS.get(tag);
  if (!head && !PLAIN_TAGS.includes(tag)) {
    throw refuse(
      `its samples are in format 0x${tag.toString(16)}, which cannot be decoded: save it again as PCM`,
    );
  }
  const channelCount = format.readUInt16LE(2);
  const rate = format.readUInt32LE(4);
  const blockBytes = format.readUInt16LE(12);
  const adpcmLength = format.length >= 20 ? format.readUInt16LE(18) : 0;
  const blockLength = head ? adpcmLength : 1;
  checkSize(rate, channelCount, 0, refuse);
  const blockBits = blockLength * channelCount * format.readUInt16LE(14);
  if (blockBits === 0 || blockBits > blockBytes * 8) {
    throw refuse("the WAV file is damaged: its samples do not fit its blocks");
  }

  let length = Math.floor(data.length / blockBytes) * blockLength;
  if (head) {
    // The last block may be short. If it is padded instead, the chunk "fact" has the true length.
    const rest = Math.floor((data.length % blockBytes) / channelCount);
    if (rest >= head.bytes) length += head.samples + (rest - head.bytes) * 2;
    const stated = wordOf(chunks.get("fact"), 0) ?? length;
    if (stated > length - blockLength) length = Math.min(length, stated);
  }
  checkSize(rate, channelCount, length, refuse);

  let channels: Float32Array[];
  try {
    // The decoder passes over a short block, so that is filled up.
    const filling = Buffer.alloc(blockBytes - 1);
    const plain = Buffer.concat([
      bytes.subarray(0, 12),
      headerOf("fmt ", format.length),
      format,
      headerOf("data", data.length + filling.length),
      data,
      filling,
    ]);
    channels = decode(new Uint8Array(plain)).channelData.map((one) =>
      one.subarray(0, length),
    );
  } catch (error) {
    throw refuse(
      `it cannot be decoded (${(error as Error).message}): save it again as PCM`,
    );
  }

  const sampler = chunks.get("smpl");
  const [start, last] = [wordOf(sampler, 11), wordOf(sampler, 12)];
  const hasLoop = wordOf(sampler, 7) && start !== undefined && last;
  return {
    rate,
    channels,
    loop: hasLoop ? { start, end: last + 1 } : undefined,
  };
}

/** The body of each whole chunk. The decoder neither skips a chunk of odd size, nor notices a short file. */
function chunksOf(bytes: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (let at = 12; at + 8 <= bytes.length && chunks.size < 256;) {
    const name = bytes.toString("latin1", at, at + 4);
    const size = bytes.readUInt32LE(at + 4);
    // A program that writes to a pipe cannot go back and fill in the size.
    const isOpen = name === "data" && (size === 0 || size >= 0x7fff0000);
    let end = isOpen ? bytes.length : at + 8 + size;
    if (name === "data" && end <= bytes.length + SLACK) {
      end = Math.min(end, bytes.length);
    }
    if (end > bytes.length) break;
    if (!chunks.has(name)) chunks.set(name, bytes.subarray(at + 8, end));
    at = end + (size & 1);
  }
  return chunks;
}

function wordOf(chunk: Buffer | undefined, word: number): number | undefined {
  if (!chunk || chunk.length < word * 4 + 4) return undefined;
  return chunk.readUInt32LE(word * 4);
}

function headerOf(name: string, size: number): Buffer {
  const header = Buffer.alloc(8, name);
  header.writeUInt32LE(size, 4);
  return header;
}
