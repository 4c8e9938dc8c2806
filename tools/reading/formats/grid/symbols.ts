/** The usual meanings of a grid's symbols, told from where they stand. */
import { BUILTIN_WALLS, kindNamed } from "../../tilemap/kinds.js";
import {
  COMMON_SYMBOLS,
  FLOOR,
  type Legend,
  type Meaning,
  startFacing,
} from "../../tilemap/legend.js";

import type { Span } from "../../lines.js";

/** What people write for floor in place of 0, which is then a wall. */
const FLOOR_SIGNS = [" ", ".", "_", "-1"];
const FLOOR_WORD = /^(empty|none|null|nil|false|air|open|space)$/i;

/** Of those that a map has once, the first is its start. */
const START_SIGNS = Object.entries({
  "@": 90,
  ">": 0,
  v: 90,
  "<": 180,
  "^": 270,
  P: 90,
  p: 90,
});

/** How often a symbol stands on the map's edge, and inside it. */
interface Count {
  edge: number;
  inside: number;
}

function countSymbols(cells: Span[][]): Map<string, Count> {
  const counts = new Map<string, Count>();
  cells.forEach((row, y) => {
    const isEdgeRow = y === 0 || y === cells.length - 1;
    row.forEach(({ text }, x) => {
      if (!counts.has(text)) counts.set(text, { edge: 0, inside: 0 });
      const isEdge = isEdgeRow || x === row.length - 1 || !row[x - 1]?.text;
      counts.get(text)![isEdge ? "edge" : "inside"]++;
    });
  });
  counts.delete("");
  return counts;
}

/** The built-in for a wall's number. They come round again after the last. */
export function wallPicture(number: number): string {
  const index = (number - 1) % BUILTIN_WALLS;
  return `wall${1 + ((index + BUILTIN_WALLS) % BUILTIN_WALLS)}`;
}

function wallNumbered(number: number): Meaning {
  return { is: "wall", usual: { texture: wallPicture(number) } };
}

export interface Reading {
  /** Of the symbols that have a meaning. */
  legend: Legend;
  /** The rest. */
  unknown: string[];
  /** It is drawn in signs and letters, so one more is no slip of the finger. */
  isDrawn: boolean;
  /** The share of its edge that is wall. */
  closed: number;
  hasFloor: boolean;
}

/** `given` is a mapping's legend, which comes first. */
export function readSymbols(cells: Span[][], given: Legend): Reading {
  const counts = countSymbols(cells);
  const inside = (symbol: string) => counts.get(symbol)?.inside ?? 0;
  const total = (symbol: string) =>
    inside(symbol) + (counts.get(symbol)?.edge ?? 0);
  const edgeShare = (test: (symbol: string) => boolean) => {
    let [some, all] = [0, 0];
    for (const [symbol, { edge }] of counts) {
      all += edge;
      if (test(symbol)) some += edge;
    }
    return some / all;
  };
  const isNumber = (symbol: string) => /^-?\d+$/.test(symbol);
  const isDrawn = edgeShare((s) => isNumber(s) || given.has(s)) < 0.5;
  const floorSign = FLOOR_SIGNS.find(
    (sign) => !given.has(sign) && inside(sign) > inside("0"),
  );

  const usual = new Map(COMMON_SYMBOLS);
  const compass = COMMON_SYMBOLS.filter(([, { is }]) => is === "start");
  const signs = START_SIGNS.map(
    ([sign, angle]) => [sign, startFacing(angle)] as const,
  );
  const hasOwnStart = [...given].some(
    ([s, { is }]) => is === "start" && total(s),
  );
  // Where letters are things too, S is the start and E the end.
  const letters = isDrawn
    ? compass.toSorted(([a]) => (a === "S" ? -1 : 0))
    : [];
  const hasLetter =
    !isDrawn && compass.some(([s]) => total(s) && !given.has(s));
  const start = [...signs, ...letters].find(
    ([s]) => total(s) === 1 && !given.has(s),
  );
  if (isDrawn) for (const [letter] of compass) usual.delete(letter);
  if (start && !hasOwnStart && !hasLetter) usual.set(...start);

  let drawnWalls = 0;
  const meaningOf = (symbol: string, { edge }: Count): Meaning | undefined => {
    if (symbol === "0" && floorSign) return wallNumbered(0);
    if (symbol === "-1") return floorSign || !total("0") ? FLOOR : undefined;
    if (usual.has(symbol)) return usual.get(symbol);
    if (FLOOR_SIGNS.includes(symbol) || FLOOR_WORD.test(symbol)) return FLOOR;
    // Tiled's CSV has a flipped tile as a negative number.
    if (isNumber(symbol) && (+symbol > 0 || floorSign === "-1")) {
      return wallNumbered(+symbol);
    }
    const kind = symbol === "true" ? "wall" : kindNamed(symbol);
    if (kind === "floor" || kind === "door") return { is: kind };
    const isWall =
      /^[#█]$/.test(symbol) || kind === "wall" || edge >= (isDrawn ? 1 : 3);
    return isWall ? wallNumbered(++drawnWalls) : undefined;
  };
  const legend = new Map<string, Meaning>();
  for (const [symbol, count] of counts) {
    const meaning = given.get(symbol) ?? meaningOf(symbol, count);
    if (meaning) legend.set(symbol, meaning);
  }
  const isFloor = (symbol: string) => legend.get(symbol)?.is === "floor";
  return {
    legend,
    unknown: [...counts.keys()].filter((symbol) => !legend.has(symbol)),
    isDrawn,
    closed: edgeShare((symbol) => legend.has(symbol) && !isFloor(symbol)),
    hasFloor: [...counts.keys()].some(isFloor),
  };
}
