/** Turns rows of symbols, from a plain grid or a .cub file, into a level. */
import {
  type LevelPlan,
  MAX_LEVEL_SIDE,
  type ThingPlan,
  type Tile,
  TileKind,
} from "../../src/level/plan.js";
import { centreOf } from "../../src/numbers/fixed.js";
import type { Locate, Span } from "../lines.js";
import { type Place, Problem, type Warn } from "../problem.js";
import { MAX_THINGS } from "./kinds.js";
import { type Meaning, isThing, thingOf, tileOf } from "./legend.js";
import { type Settings, type Stance, poseOf } from "./settings.js";
import type { Shelf } from "./shelf.js";

/** A cell as it was written. One with no meaning lies outside the map's walls. */
export interface Mark {
  meaning: Meaning | undefined;
  at: number;
}

/** Rows of equal length. */
export type TextMap = Mark[][];

/** What the reader of a text format returns. */
export interface TextLevel {
  map: TextMap;
  start: Stance;
  /** Those that it was given, over any that the file has itself. */
  settings: Settings;
}

/** Refuses a map as soon as a row or a cell takes it past the limit. */
export function collect<T extends Span>(
  spans: Iterable<T>,
  what: "rows" | "columns",
  locate: Locate,
): T[] {
  const all: T[] = [];
  for (const span of spans) {
    if (all.push(span) > MAX_LEVEL_SIDE) throw tooLarge(locate(span.at), what);
  }
  return all;
}

export function tooLarge(place: Place, what: "rows" | "columns"): Problem {
  return new Problem(place, `the map has more than ${MAX_LEVEL_SIDE} ${what}`);
}

/** A blank line among the rows may part two maps, unless every row has one. */
export function warnOfGap(
  text: string,
  rowStarts: number[],
  locate: Locate,
  warn: Warn,
): void {
  const hasGap = rowStarts
    .slice(1)
    .map((at, y) => /\n[ \t\r]*\n/.test(text.slice(rowStarts[y], at)));
  if (!hasGap.includes(true) || !hasGap.includes(false)) return;
  warn(
    locate(rowStarts[hasGap.indexOf(true) + 1]),
    "there is a blank line inside the map, above this row: the rows on both sides are read as one map",
  );
}

/** The start that is written in a map, if there is one. Refuses a second. */
export function writtenStart(map: TextMap, locate: Locate): Stance | undefined {
  let first: { start: Stance; at: number } | undefined;
  for (const [y, row] of map.entries()) {
    for (const [x, { meaning, at }] of row.entries()) {
      if (meaning?.is !== "start") continue;
      if (first) {
        const { line, column } = locate(first.at);
        throw new Problem(
          locate(at),
          `a second start: the first is at line ${line}, column ${column}`,
        );
      }
      const angle = meaning.angle ?? 90;
      first = { start: { x: x + 0.5, y: y + 0.5, angle }, at };
    }
  }
  return first?.start;
}

/** What lies outside the walls of a .cub map: solid, and never drawn. */
const NOTHING: Tile = { kind: TileKind.Wall, texture: 0 };

export function planOf(
  map: TextMap,
  start: Stance,
  locate: Locate,
  shelf: Shelf,
): { plan: LevelPlan; thingPlaces: Place[] } {
  const tiles: Tile[] = [];
  const things: ThingPlan[] = [];
  const thingPlaces: Place[] = [];
  const seen = new Map<Meaning | undefined, ReturnType<typeof learn>>();
  const learn = (meaning: Meaning | undefined) => ({
    tile: tiles.push(meaning ? tileOf(meaning, shelf) : NOTHING) - 1,
    thing: meaning && isThing(meaning) && thingOf(meaning, shelf),
  });

  const width = map[0].length;
  const cells = new Uint32Array(width * map.length);
  for (const [y, row] of map.entries()) {
    for (const [x, { meaning, at }] of row.entries()) {
      if (!seen.has(meaning)) seen.set(meaning, learn(meaning));
      const { tile, thing } = seen.get(meaning)!;
      cells[y * width + x] = tile;
      if (!thing) continue;
      if (things.length === MAX_THINGS) {
        throw new Problem(
          locate(at),
          `the map has more than ${MAX_THINGS} things`,
        );
      }
      things.push({ x: centreOf(x), y: centreOf(y), ...thing });
      thingPlaces.push(locate(at));
    }
  }

  let border = tiles.findIndex((t) => t.kind === TileKind.Wall && t.texture);
  if (border < 0) border = learn({ is: "wall" }).tile;
  const spawn = poseOf(start);
  return {
    plan: { width, height: map.length, cells, tiles, border, spawn, things },
    thingPlaces,
  };
}
