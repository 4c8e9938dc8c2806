/**
 * A cartridge: a game as one file, which lies unchanged on a player's shelf of
 * flash. It is a head, the game's pack, a picture and the game's code, in that
 * order, so that an edit to the code moves little.
 * The board, the command line and the tests all read it through this module.
 */
import { HASH_SEED, mixAll } from "../../src/numbers/hash.js";

/** The least that flash can erase. */
export const SECTOR = 4096;

/** A cartridge starts on a multiple of this, so that a search of the shelf is short. */
export const BLOCK = 8 * SECTOR;

/** The size of every cartridge's picture, which leaves two lines on the smallest panel. */
export const PICTURE = Object.freeze({ width: 128, height: 96 });

/** "PCRT". */
export const MAGIC = 0x54524350;

/** The words at the start of the head. Its label follows them, and blanks. */
export const Head = Object.freeze({
  Magic: 0,
  /** −1 as it is sent. The player clears it, and starts this game with no menu. */
  IsNew: 1,
  /** Of the rest of the head. */
  HeadChecksum: 2,
  HeadBytes: 3,
  PackBytes: 4,
  PictureBytes: 5,
  CodeBytes: 6,
  /** Of all that follows the head. */
  Checksum: 7,
  Words: 8,
});

/** What a cartridge and a player must agree on. */
export interface Versions {
  readonly engine: string;
  readonly xs: string;
}

/** The JSON in a head. */
export interface CartridgeLabel extends Versions {
  readonly title: string;
  /** The game's id, and then the names that it saved under before it had one. */
  readonly owners: readonly string[];
  /** The slots of XS that it needs beyond an app's, whose modules are in flash. */
  readonly slots: number;
  /** The bytes of RAM that it needs in order to start, with those slots. */
  readonly ram: number;
  /** Whether it has kernels of its own, which a cartridge runs as script. */
  readonly hasKernels: boolean;
}

/** Places count in bytes from its start. */
export interface Cartridge extends CartridgeLabel {
  readonly checksum: number;
  readonly packAt: number;
  readonly pictureAt: number;
  readonly codeAt: number;
  readonly bytes: number;
  /** After the file, the player keeps a checksum and a copy of the code, linked to its own XS. */
  readonly linkedAt: number;
  /** What it takes of the shelf. */
  readonly room: number;
}

export function roundUp(bytes: number, unit: number): number {
  return Math.ceil(bytes / unit) * unit;
}

/** The length of the head that some words start, or 0. It is within a sector. */
export function headBytesOf(words: Int32Array): number {
  const bytes = words[Head.Magic] === MAGIC ? words[Head.HeadBytes] : 0;
  return bytes > Head.Words * 4 && bytes <= SECTOR && !(bytes & 3) ? bytes : 0;
}

export function headChecksumOf(head: Int32Array): number {
  return mixAll(HASH_SEED, head, Head.HeadBytes);
}

/** What a head says, if it is whole. `textOf` decodes the bytes between two places. */
export function readHead(
  words: Int32Array,
  textOf: (start: number, end: number) => string,
): Cartridge | undefined {
  const packAt = headBytesOf(words);
  if (packAt === 0 || packAt > words.byteLength) return undefined;
  const head = words.subarray(0, packAt >> 2);
  if (head[Head.HeadChecksum] !== headChecksumOf(head)) return undefined;
  const pictureAt = packAt + head[Head.PackBytes];
  const codeAt = pictureAt + head[Head.PictureBytes];
  const bytes = codeAt + head[Head.CodeBytes];
  if (!(packAt <= pictureAt && pictureAt <= codeAt && codeAt < bytes)) {
    return undefined;
  }
  const linkedAt = roundUp(bytes, SECTOR);
  return {
    ...(JSON.parse(textOf(Head.Words * 4, packAt)) as CartridgeLabel),
    checksum: head[Head.Checksum],
    packAt,
    pictureAt,
    codeAt,
    bytes,
    linkedAt,
    room: roundUp(linkedAt + 4 + bytes - codeAt, BLOCK),
  };
}

const PLAYER = "pococaster-player";

/** What a player says of itself, at a fixed place in its firmware. */
export interface Player extends Versions {
  /** The id of its board. */
  readonly board: string;
}

export function describePlayer({ engine, xs, board }: Player): string {
  return [PLAYER, engine, xs, board].join(" ");
}

export function readPlayer(description: string): Player | undefined {
  const [name, engine, xs, board] = description.split(" ");
  return name === PLAYER && board ? { engine, xs, board } : undefined;
}

/** Why a player cannot run a cartridge, if it cannot. */
export function mismatchOf(
  { title, engine, xs }: CartridgeLabel,
  player: Versions,
): string | undefined {
  if (engine !== player.engine) {
    return `"${title}" was made for pococaster ${engine}, and this player has ${player.engine}`;
  }
  if (xs === player.xs) return undefined;
  return `"${title}" was made for XS ${xs}, and this player has ${player.xs}`;
}
