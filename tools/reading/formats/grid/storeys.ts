/** Further grids, each of which draws an upper storey in the symbols of the ground. */
import { type Legend, NOTHING } from "../../tilemap/legend.js";
import type { Mapping } from "../../tilemap/mapping.js";
import { heightInName } from "../../tilemap/vocabulary.js";
import type { Grid } from "./find.js";

const UNCOVERED = ["-", "-1"];

/** `[bridge at 1.5]`. */
const HEADING = /^[ \t[=]*[a-z][\w -]{0,64}[ _]at[ _][\d._]+ ?(\]|:|=+)\s*$/im;

export function mayHaveStoreys(text: string, { storeys }: Mapping): boolean {
  return !!storeys || HEADING.test(text);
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
