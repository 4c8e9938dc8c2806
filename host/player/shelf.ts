/** The cartridges in a board's flash, and how one becomes a game that can run. */
import Modules from "modules";
import type { Game } from "../../src/app/app.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import {
  BLOCK,
  type Cartridge,
  Head,
  SECTOR,
  mismatchOf,
  readHead,
  readPlayer,
} from "./cartridge.js";

export interface Shelved extends Cartridge {
  /** Its place on the shelf. */
  readonly at: number;
}

const shelfBytes: () => number = native("xs_pc_shelf_bytes");
const view: (at: number, bytes: number) => ArrayBuffer =
  native("xs_pc_shelf_view");
const mix: (hash: number, at: number, bytes: number) => number =
  native("xs_pc_shelf_mix");
const writeWord: (at: number, word: number) => void = native(
  "xs_pc_shelf_writeWord",
);
/** Writes a copy of an archive, with the ids that this XS gives its names, and before it a checksum from `hash`. */
const link: (at: number, bytes: number, copyAt: number, hash: number) => void =
  native("xs_pc_shelf_link");
/** Has XS take modules from such a copy, unless its ids are not this XS's. */
const use: (copyAt: number) => boolean = native("xs_pc_shelf_use");
const addSlots: (count: number) => boolean = native("xs_pc_addSlots");
const description: () => string = native("xs_pc_description");
const watchGame: (at: number) => void = native("xs_pc_watchGame");
const takeFault: () => number = native("xs_pc_takeFault");
export const restart: () => void = native("xs_pc_restart");

/** The one module of a cartridge's archive. */
const MODULE = "cartridge";

const NO_MEMORY = "ran out of memory";
const FAULTS = Object.freeze([
  "",
  NO_MEMORY,
  "ran out of stack",
  "threw an error that nothing caught",
  "crashed the board",
]);

/** There is no list for a power cut to spoil: a cartridge is wherever a whole head is. */
export function findCartridges(): Shelved[] {
  const found: Shelved[] = [];
  for (let at = 0, end = shelfBytes(); at + BLOCK <= end;) {
    const cartridge = readHead(new Int32Array(view(at, SECTOR)), (from, to) =>
      String.fromArrayBuffer(view(at + from, to - from)),
    );
    const isThere = cartridge && at + cartridge.room <= end;
    if (isThere) found.push({ ...cartridge, at });
    at += isThere ? cartridge.room : BLOCK;
  }
  return found;
}

/** Whether it has just been sent. This is true only once. */
export function takeIsNew({ at }: Shelved): boolean {
  const place = at + Head.IsNew * 4;
  if (new Int32Array(view(place, 4))[0] === 0) return false;
  writeWord(place, 0);
  return true;
}

/** What a game did that restarted the board, if one did. */
export function lastFault(cartridges: Shelved[]): string | undefined {
  const fault = takeFault();
  const game = cartridges.find(({ at }) => at === (fault & -SECTOR));
  return fault && game
    ? `"${game.title}" ${FAULTS[fault & (SECTOR - 1)]}`
    : undefined;
}

/** A pack whose one image is the cartridge's picture, unless that cannot be read. */
export function pictureOf({ at, pictureAt, codeAt }: Shelved) {
  try {
    return new Pack(view(at + pictureAt, codeAt - pictureAt));
  } catch {
    return undefined;
  }
}

/** Why it cannot be played here, if it cannot. */
export function refusalOf(cartridge: Shelved): string | undefined {
  const { at, packAt, bytes, checksum, title } = cartridge;
  if (mix(HASH_SEED, at + packAt, bytes - packAt) !== checksum) {
    return `"${title}" is damaged, or was not sent whole`;
  }
  return mismatchOf(cartridge, readPlayer(description())!);
}

/** Loads a cartridge that has no refusal. Only a restart undoes that. */
export function load(cartridge: Shelved): { game: Game; pack: Pack } {
  const { at, packAt, pictureAt, title } = cartridge;
  watchGame(at);
  if (!addSlots(cartridge.slots)) throw new Error(`"${title}" ${NO_MEMORY}`);
  useCode(cartridge);
  const pack = new Pack(view(at + packAt, pictureAt - packAt));
  return { game: Modules.importNow(MODULE) as Game, pack };
}

/** The copy's checksum is written last, so one that a power cut has left unfinished is made again. */
function useCode({ at, codeAt, bytes, linkedAt, checksum, title }: Shelved) {
  const size = bytes - codeAt;
  const markAt = at + linkedAt;
  const copyAt = markAt + 4;
  const isUsed = () =>
    new Int32Array(view(markAt, 4))[0] === mix(checksum, copyAt, size) &&
    use(copyAt);
  if (isUsed()) return;
  link(at + codeAt, size, copyAt, checksum);
  if (!isUsed()) throw new Error(`the code of "${title}" cannot be loaded`);
}
