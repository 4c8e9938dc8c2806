/** A cartridge's file: see host/player/cartridge.ts. */
import {
  type Cartridge,
  type CartridgeLabel,
  Head,
  MAGIC,
  SECTOR,
  headChecksumOf,
  roundUp,
} from "../../../host/player/cartridge.js";
import { headOf } from "../../../sim/install/shelf.js";
import { HASH_SEED, mixAll } from "../../../src/numbers/hash.js";
import { MEGABYTE, readInput } from "../../reading/files.js";
import { Problem } from "../../problem.js";

/** The largest flash of any board. */
const MAX_BYTES = 16 * MEGABYTE;

/** A head is a multiple of this, so that a small change to its label does not move the pack. */
const HEAD_UNIT = 512;

export interface CartridgeFile extends Cartridge {
  readonly data: Uint8Array;
}

export function writeCartridge(
  label: CartridgeLabel,
  parts: [pack: Uint8Array, picture: Uint8Array, code: Uint8Array],
): CartridgeFile {
  const text = Buffer.from(JSON.stringify(label));
  const headBytes = roundUp(Head.Words * 4 + text.length, HEAD_UNIT);
  if (headBytes > SECTOR)
    throw new Error('the names in "savedAs" are too long');
  const sizes = [headBytes, ...parts.map(({ length }) => roundUp(length, 4))];
  const data = new Uint8Array(sizes.reduce((sum, size) => sum + size));
  data.fill(" ".charCodeAt(0), 0, headBytes).set(text, Head.Words * 4);
  let at = 0;
  parts.forEach((part, i) => data.set(part, (at += sizes[i])));

  const words = new Int32Array(data.buffer);
  words[Head.Magic] = MAGIC;
  words[Head.IsNew] = -1;
  words.set(sizes, Head.HeadBytes);
  words[Head.Checksum] = mixAll(HASH_SEED, words, headBytes >> 2);
  words[Head.HeadChecksum] = headChecksumOf(words.subarray(0, headBytes >> 2));
  return { ...headOf(data)!, data };
}

/** Throws a Problem that names the game, if its head is whole, and what is wrong. */
export function readCartridge(file: string): CartridgeFile {
  const given = readInput(file, MAX_BYTES);
  const refuse = (reason: string) => new Problem({ file }, reason);
  if (given.length < 4 || given.readInt32LE() !== MAGIC) {
    throw refuse("this is not a pococaster cartridge");
  }
  const head = headOf(given);
  if (!head) throw refuse("the cartridge is damaged, or cut short");
  const { title, bytes, packAt, checksum } = head;
  if (given.length < bytes) {
    throw refuse(
      `"${title}" is cut short: it ends after ${given.length} of its ${bytes} bytes`,
    );
  }
  const data = new Uint8Array(given.subarray(0, bytes));
  const words = new Int32Array(data.buffer);
  if (mixAll(HASH_SEED, words, packAt >> 2) !== checksum) {
    throw refuse(`"${title}" is damaged`);
  }
  return { ...head, data };
}
