/** What one map may hold, with its tilesets and templates. docs/editors.md gives the main ones. */
import { MEGABYTE } from "../files.js";
import { MAX_THINGS } from "./kinds.js";
import { type Place, Problem } from "../../problem.js";

export const MAX_FILE_BYTES = 16 * MEGABYTE;
const MAX_DEPTH = 64;
export const MAX_RULES = 256;

const TOTALS = {
  text: [MAX_FILE_BYTES, "characters, with its tilesets and templates"],
  markup: [4 * MEGABYTE, "characters outside its tile data"],
  elements: [100_000, "XML elements, or JSON objects and arrays"],
  values: [500_000, "JSON values outside its tile data"],
  files: [4096, "tilesets, templates and images"],
  layers: [256, "layers and groups"],
  cells: [1 << 22, "cells in its layers and under its objects"],
  tiles: [16_384, "different tiles in use, counted layer by layer"],
  objects: [16_384, "objects"],
  starts: [MAX_THINGS, "starts"],
  things: [MAX_THINGS, "things"],
  zones: [MAX_THINGS, "areas, staircases and lifts"],
  properties: [4 * MEGABYTE, "characters in its objects' names and properties"],
  frames: [1 << 16, "frames in the animations of its tiles"],
  points: [1 << 18, "points in its routes"],
} as const;

/** Each of these takes about as much memory at its limit, and a map may use two limits' worth. */
const HEAVY = ["text", "elements", "cells", "objects"] as const;
const MOST_SHARES = 2;

/** Counts `amount` more of something, before it is allocated, and refuses too much. */
export type Charge = (
  what: keyof typeof TOTALS,
  amount: number,
  place: Place,
) => void;

export function newBudget(): Charge {
  const spent = new Map<string, number>();
  return (what, amount, place) => {
    const [limit, unit] = TOTALS[what];
    const total = (spent.get(what) ?? 0) + amount;
    if (total > limit) {
      throw new Problem(place, `the map has more than ${limit} ${unit}`);
    }
    spent.set(what, total);
    let shares = 0;
    for (const one of HEAVY) shares += (spent.get(one) ?? 0) / TOTALS[one][0];
    if (shares > MOST_SHARES) {
      throw new Problem(
        place,
        "the map is near too many limits at once, in its text, elements, cells and objects: split it, or remove the layers that are not used",
      );
    }
  };
}

export function checkDepth(depth: number, place: Place): void {
  if (depth > MAX_DEPTH) {
    throw new Problem(place, `the file nests more than ${MAX_DEPTH} deep`);
  }
}
