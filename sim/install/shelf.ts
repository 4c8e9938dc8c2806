/**
 * The shelf of a board's player, from the computer's side. No step writes
 * outside the room of the game that is being sent or removed, so that game is
 * all that a power cut or a pulled cable can cost.
 */
import {
  BLOCK,
  type Cartridge,
  Head,
  type Player,
  SECTOR,
  headBytesOf,
  readHead,
  readPlayer,
} from "../../host/player/cartridge.js";
import type { Flash, Part, Progress } from "./link.js";
import { TABLE_ADDRESS, readPartitions } from "./partitions.js";

const APP = 0;
const SHELF = 0x40;
const TABLE_BYTES = 256;

/** Where the player's description is in its app: after the headers of the image, a segment and the app. */
const DESCRIPTION = { at: 24 + 8 + 256, bytes: 128 };

export interface Shelved extends Cartridge {
  readonly address: number;
}

export interface Shelf {
  readonly player: Player;
  readonly address: number;
  readonly bytes: number;
  /** In the order of their addresses. */
  readonly games: readonly Shelved[];
}

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const wordsOf = (bytes: Uint8Array) =>
  new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);

export const kilobytes = (bytes: number) =>
  `${Math.ceil(bytes / 1024).toLocaleString("en")} KB`;

/** What the head at the start of some bytes says, if it is whole. */
export function headOf(bytes: Uint8Array): Cartridge | undefined {
  return readHead(wordsOf(bytes.subarray(0, SECTOR)), (start, end) =>
    textOf(bytes.subarray(start, end)),
  );
}

export async function readShelf(flash: Flash): Promise<Shelf> {
  const table = readPartitions(await flash.read(TABLE_ADDRESS, TABLE_BYTES));
  const [app, shelf] = [APP, SHELF].map((wanted) =>
    table.find(({ type }) => type === wanted),
  );
  const description =
    app && (await flash.read(app.offset + DESCRIPTION.at, DESCRIPTION.bytes));
  const player = description && readPlayer(textOf(description).split("\0")[0]);
  if (!player || !shelf) {
    throw new Error(
      'this board has no player: put one on it with "pococaster flash --player"',
    );
  }

  const games = [];
  const end = shelf.offset + shelf.size;
  for (let address = shelf.offset; address + BLOCK <= end;) {
    const size = headBytesOf(
      wordsOf(await flash.read(address, Head.Words * 4)),
    );
    const game = size ? headOf(await flash.read(address, size)) : undefined;
    const isThere = game && address + game.room <= end;
    if (isThere) games.push({ ...game, address });
    address += isThere ? game.room : BLOCK;
  }
  return { player, address: shelf.offset, bytes: shelf.size, games };
}

export function freeBytesOf({ bytes, games }: Shelf): number {
  return games.reduce((left, { room }) => left - room, bytes);
}

export function removeGame(flash: Flash, { address }: Shelved): Promise<void> {
  return flash.write([{ address, data: new Uint8Array(SECTOR).fill(0xff) }]);
}

/** Adds a game, or replaces the one with its id. Gives the bytes that had to be written. */
export async function sendGame(
  flash: Flash,
  shelf: Shelf,
  cartridge: Cartridge & { readonly data: Uint8Array },
  progress?: Progress,
): Promise<number> {
  const old = shelf.games.find(
    ({ owners }) => owners[0] === cartridge.owners[0],
  );
  const others = { ...shelf, games: shelf.games.filter((it) => it !== old) };
  const address = placeFor(others, cartridge, old?.address);
  if (old && old.address !== address) await removeGame(flash, old);

  // The head goes last, so that a game is not on the menu until it is whole.
  const { data } = cartridge;
  const body = { address: address + SECTOR, data: data.subarray(SECTOR) };
  const head = { address, data: data.subarray(0, SECTOR) };
  const parts = [...(await changesIn(flash, body)), head];
  await flash.write(parts, progress);
  return parts.reduce((sum, { data }) => sum + data.length, 0);
}

/** Where it was, if it still fits there; or else the smallest gap that holds it. */
function placeFor(shelf: Shelf, { title, room }: Cartridge, was?: number) {
  const { games } = shelf;
  const starts = [shelf.address, ...games.map((it) => it.address + it.room)];
  const ends = [...games.map((it) => it.address), shelf.address + shelf.bytes];
  const gaps = starts
    .map((start, i) => ({ start, end: ends[i], bytes: ends[i] - start }))
    .sort((a, b) => a.bytes - b.bytes);
  if (was && gaps.some(({ start, end }) => start <= was && was + room <= end)) {
    return was;
  }
  const gap = gaps.find(({ bytes }) => bytes >= room);
  if (gap) return gap.start;

  const free = freeBytesOf(shelf);
  const cause =
    room > shelf.bytes
      ? `the player holds ${kilobytes(shelf.bytes)} in all. "pococaster pack" shows what takes the room`
      : room > free
        ? `the board has ${kilobytes(free)} free. Remove a game: "pococaster install --list" shows them`
        : `the board's ${kilobytes(free)} of room lies between its games, in gaps of at most ${kilobytes(gaps.at(-1)!.bytes)}. Remove a game, send this one, and then send that one again`;
  throw new Error(`"${title}" takes ${kilobytes(room)}, and ${cause}`);
}

/** The runs of sectors in which the flash differs from a part. */
async function changesIn(flash: Flash, whole: Part): Promise<Part[]> {
  const piece = (start: number, end: number) => ({
    address: whole.address + start,
    data: whole.data.subarray(start, end),
  });
  const differing = async (from: number, to: number, step: number) => {
    const starts = [];
    for (let at = from; at < Math.min(to, whole.data.length); at += step) {
      if (!(await flash.holds(piece(at, at + step)))) starts.push(at);
    }
    return starts;
  };

  const blocks = await differing(0, Infinity, BLOCK);
  // A game that is new to the board is not worth comparing any further.
  if (blocks.length > 2 && blocks.length * BLOCK >= whole.data.length)
    return [whole];
  const runs: [start: number, end: number][] = [];
  for (const block of blocks) {
    for (const at of await differing(block, block + BLOCK, SECTOR)) {
      const last = runs.at(-1);
      if (last?.[1] === at) last[1] += SECTOR;
      else runs.push([at, at + SECTOR]);
    }
  }
  return runs.map((run) => piece(...run));
}
