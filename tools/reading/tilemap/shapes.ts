/** Diagonals and slabs, as a property's text gives them. */
import { type Corner, MAX_HEIGHT } from "../../../src/level/plan.js";
import { fromFixed } from "../../../src/numbers/fixed.js";
import type { Cut } from "../images/cut.js";
import { numberIn } from "../notation.js";
import { plain } from "./kinds.js";

/** In the order of `Corner`. */
const CORNER_NAMES = ["se", "sw", "nw", "ne"];

/** "NE" or "north-east". */
export function cornerNamed(text: string): Corner | undefined {
  const letters = plain(text).replace(/orth|outh|ast|est/g, "");
  const corner = CORNER_NAMES.indexOf(letters);
  return corner < 0 ? undefined : corner;
}

export type Flips = Pick<Cut, "transpose" | "flipAcross" | "flipDown">;

/** Where a tile's corner is once the tile has been flipped or turned in its editor. */
export function flipped(corner: Corner, flips?: Flips): Corner {
  if (flips?.transpose && corner & 1) corner ^= 2;
  if (flips?.flipAcross) corner ^= 1;
  return flips?.flipDown ? corner ^ 3 : corner;
}

/** Its heights are in tiles, and its pictures are named as a property's are. */
export interface WrittenSlab {
  bottom: number;
  top: number;
  texture?: string | number;
  floor?: string | number;
  ceiling?: string | number;
}

const MAX_SLABS_TEXT = 4096;

/** A legend's JSON, or pairs of numbers such as "1 to 1.25, 2 to 2.25". Lowest first. */
export function slabsIn(text: string): WrittenSlab[] | undefined {
  if (text.length > MAX_SLABS_TEXT) return undefined;
  const slabs = text.includes("{") ? slabsInJson(text) : slabsInPairs(text);
  const isHeight = (tiles: unknown) =>
    typeof tiles === "number" && Math.abs(tiles) <= fromFixed(MAX_HEIGHT);
  const isSlab = (slab?: WrittenSlab) =>
    isHeight(slab?.bottom) && isHeight(slab!.top) && slab!.bottom < slab!.top;
  return slabs?.every(isSlab)
    ? slabs.sort((a, b) => a.bottom - b.bottom)
    : undefined;
}

function slabsInJson(text: string): WrittenSlab[] | undefined {
  try {
    return [JSON.parse(text)].flat();
  } catch {
    return undefined;
  }
}

function slabsInPairs(text: string): WrittenSlab[] {
  const words = text.split(/[\s,;[\]]+|to|(?<=\d)-/i).filter(Boolean);
  return words.flatMap((word, i) =>
    i % 2 ? [] : { bottom: numberIn(word), top: numberIn(words[i + 1] ?? "") },
  );
}
