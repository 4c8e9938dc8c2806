/** Further grids, each of which draws an upper storey in the symbols of the ground. */
import { type Legend, NOTHING } from "../../tilemap/legend.js";
import type { Mapping } from "../../tilemap/mapping.js";
import { heightInName, withoutHeight } from "../../tilemap/vocabulary.js";
import { type Locate, quote } from "../../lines.js";
import { Problem } from "../../../problem.js";
import type { Grid } from "./find.js";
import { HEIGHT_GRIDS } from "./heights.js";

const UNCOVERED = ["-", "-1"];

/** `[bridge at 1.5]`, and the slips that are meant as that. */
const HEADING =
  /^[ \t[=]{0,16}(?:\w[\w -]{0,64}[ _])?at[ _]+[-\d.,_]{1,12} ?(?:\]|:|=+)[ \t\r]*$/gim;

export function mayHaveStoreys(text: string, { storeys }: Mapping): boolean {
  return !!storeys || text.search(HEADING) >= 0;
}

/** With the symbols for a cell that a storey does not cover, unless they mean something else. */
export function withUncovered(legend: Legend): Legend {
  return new Map([
    ...UNCOVERED.map((symbol) => [symbol, NOTHING] as const),
    ...legend,
  ]);
}

export function isStorey({ name }: Grid, { storeys = {} }: Mapping): boolean {
  return (
    !!heightInName(name) ||
    Object.keys(storeys).some((one) => one.toLowerCase() === name.toLowerCase())
  );
}

/** Refuses a heading that is meant for a storey, and did not start one. */
export function checkHeadings(
  text: string,
  storeys: Grid[],
  locate: Locate,
): void {
  const names = new Set(storeys.map(({ name }) => name));
  for (const { 0: heading, index } of text.matchAll(HEADING)) {
    const name = heading.replace(/[[\]=:]/g, "").trim();
    const isOfHeights = Object.values(HEIGHT_GRIDS).some((one) =>
      one.test(withoutHeight(name)),
    );
    if (names.delete(name) && !isOfHeights) continue;
    const cure = isOfHeights
      ? "its heights come from the legend"
      : "it needs a name of its own that starts with a letter, and a height above 0, as in [bridge at 1.5]; and then a grid, with - where it has nothing";
    throw new Problem(
      locate(index),
      `${quote(heading.trim())} cannot start an upper storey: ${cure}`,
    );
  }
}
