/** What is found in a text before any of it is split into cells. */
import { MAX_LEVEL_SIDE } from "../../../../src/level/plan.js";
import type { Legend } from "../../tilemap/legend.js";
import type { Span } from "../../lines.js";

/** An array, a run of strings or a section of a table, which may be a map. */
export interface Listing {
  /** Its variable or heading; "" if it has none. */
  name: string;
  at: number;
  /** "records" is an array whose cells are short lists. */
  form: "array" | "records" | "strings" | "table";
  rows: Span[];
  /** About how many cells it has. */
  weight: number;
  /** Nothing but its line ends, if it has any, says where its rows end. */
  isFlat?: boolean;
  /** Where a bracket round it opens, if that is never closed. */
  unclosed?: number;
}

/** A run of text between blanks, separators, quotes and brackets. */
export const WORD = /[^\s,;|"'`()[\]{}]+/g;

/** The characters that a row may be made of with no legend. */
const USUAL_CHARACTER = /[\d#._@^<>DNSEW]/;

/** How many cells a text seems to hold: 0 if it is more like words than like a row. */
export function weightOf(text: string, legend: Legend): number {
  let known = 0;
  let unknown = 0;
  for (const word of text.match(WORD) ?? []) {
    if (!/^\d+$/.test(word) && (legend.has(word) || !Number.isNaN(+word))) {
      known++;
      continue;
    }
    for (const character of word) {
      if (USUAL_CHARACTER.test(character) || legend.has(character)) known++;
      else unknown++;
    }
  }
  return known > unknown ? known : 0;
}

/** A program has any number of short lists. */
const MAX_LISTINGS = 256;

/** The largest, in the order of the text. */
export function largest<T extends Listing>(listings: Iterable<T>): T[] {
  const kept: T[] = [];
  const prune = () =>
    kept.sort((a, b) => b.weight - a.weight).splice(MAX_LISTINGS);
  for (const listing of listings) {
    if (kept.push(listing) > MAX_LISTINGS * 4) prune();
  }
  prune();
  return kept.sort((a, b) => a.at - b.at);
}

/** Stops at two rows more than a map may have: one may be a heading, and the other shows the fault. */
export function someRows(rows: Iterable<Span>): Span[] {
  const some: Span[] = [];
  for (const row of rows) if (some.push(row) > MAX_LEVEL_SIDE + 1) break;
  return some;
}
