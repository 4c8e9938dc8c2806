/** A map that has a symbol for each cell, as a grid, a .cub file and a picture do. */
import { MAX_LEVEL_SIDE, TileKind } from "../../../src/level/plan.js";
import { stemOf } from "../files.js";
import type { Locate } from "../lines.js";
import { type Place, Problem, type Warn } from "../../problem.js";
import {
  type TileMap,
  type Layer,
  type Property,
  newLayer,
  propertiesAt,
} from "./tile-map.js";
import { type Meaning, kindOf, tileOfMeaning } from "./legend.js";
import { newBudget } from "./limits.js";
import type { Stance } from "./start.js";

/** A cell, and the offset where it is written. One with no meaning lies outside the map's walls. */
export interface Mark {
  meaning: Meaning | undefined;
  at: number;
}

/** Rows of equal length. */
export type SymbolMap = Mark[][];

/** What lies outside the walls: solid, and never drawn. */
const OUTSIDE: Meaning = { is: "wall", usual: { texture: "none" } };

export function layerOfSymbols(
  name: string,
  map: SymbolMap,
  locate: Locate,
): Layer {
  const [width, height] = [map[0].length, map.length];
  const meanings: Meaning[] = [];
  const numbers = new Map<Meaning, number>();
  const values = new Uint32Array(width * height);
  const offsets = new Uint32Array(width * height);
  let i = 0;
  for (const row of map) {
    for (const { meaning = OUTSIDE, at } of row) {
      if (!numbers.has(meaning)) numbers.set(meaning, meanings.push(meaning));
      values[i] = meaning.is === "nothing" ? 0 : numbers.get(meaning)!;
      offsets[i++] = at;
    }
  }
  const placeOf = (index: number) => locate(offsets[index]);
  const place = placeOf(0);
  return newLayer("tiles", name, place, {
    chunks: [{ x: 0, y: 0, width, height, values, place, placeOf }],
    tileOf: (value, place) => tileOfMeaning(meanings[value - 1], place),
  });
}

/** The first layer has the walls. `properties` are the level's own. */
export function tileMapOfSymbols(
  layers: Layer[],
  properties: Property[] = [],
): TileMap {
  const [{ place, chunks }] = layers;
  const usual = propertiesAt(place, { empty: "floor", frame: "frame" });
  return {
    name: stemOf(place.file),
    place,
    className: "",
    properties: [...properties, ...usual],
    area: chunks[0],
    cellWidth: 1,
    cellHeight: 1,
    layers,
    hasChosenLayers: true,
    files: [place.file],
    charge: newBudget(),
  };
}

/** The cell of the start that is written in a map or its storeys, if there is one. Refuses a second. */
export function writtenStart(
  map: SymbolMap,
  locate: Locate,
  storeys: SymbolMap[] = [],
): Pick<Stance, "x" | "y"> | undefined {
  let first: { x: number; y: number; at: number } | undefined;
  for (const [y, row] of [map, ...storeys].flatMap((one) => [
    ...one.entries(),
  ])) {
    for (const [x, { meaning, at }] of row.entries()) {
      if (meaning?.is !== "start") continue;
      if (first) {
        const { line, column } = locate(first.at);
        throw new Problem(
          locate(at),
          `a second start: the first is at line ${line}, column ${column}`,
        );
      }
      first = { x, y, at };
    }
  }
  return first;
}

/** A layer with a start, facing south, in the first open cell. Plain floor is better than a thing's. */
export function layerOfStart(map: SymbolMap, locate: Locate): Layer {
  const isFloor = ({ meaning }: Mark) =>
    meaning?.is === "floor" &&
    !meaning.properties?.some(({ name }) => name === "diagonal");
  for (const isOpen of [
    isFloor,
    ({ meaning = OUTSIDE }: Mark) => kindOf(meaning) === TileKind.Floor,
  ]) {
    const y = map.findIndex((row) => row.some(isOpen));
    if (y < 0) continue;
    const x = map[y].findIndex(isOpen);
    const place = locate(map[y][x].at);
    const point = { shape: "point", width: 0, height: 0, rotation: 90 };
    const start = {
      name: "start",
      propertySets: [],
      x: x + 0.5,
      y: y + 0.5,
      place,
    };
    return newLayer("objects", "", place, {
      objects: [{ ...start, ...point }],
    });
  }
  throw new Problem(
    locate(map[0][0].at),
    "the map has no open cell to start in: write 0 for floor",
  );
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
