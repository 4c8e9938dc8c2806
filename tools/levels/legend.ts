/** What the symbols of a text map mean. */
import { type ThingPlan, type Tile, TileKind } from "../../src/level/plan.js";
import { fromDegrees } from "../../src/numbers/angle.js";
import { toFixed } from "../../src/numbers/fixed.js";
import { nameId } from "../../src/numbers/hash.js";
import {
  ROLES,
  SIDE_NAMES,
  SOLID_KINDS,
  USUAL_LIGHT,
  kindNamed,
  standInFor,
} from "./kinds.js";
import type { Shelf, Wanted } from "./shelf.js";

export interface Meaning {
  /** One of `SOLID_KINDS`, "floor", "start", or the type of a thing in lower case. */
  is: string;
  /** One picture, or one for each side. */
  texture?: Wanted | (Wanted | undefined)[];
  /** The built-in for a picture that is not given or not found. */
  standIn?: string;
  frame?: Wanted;
  floor?: Wanted;
  ceiling?: Wanted;
  key?: number;
  role?: keyof typeof ROLES;
  /** In degrees. */
  angle?: number;
  /** In tiles. */
  size?: number;
  lift?: number;
  light?: number;
  value?: number;
}

export type Legend = ReadonlyMap<string, Meaning>;

/** The things that need no more than their name. */
const STOCK_THINGS = new Map<string, Partial<Meaning>>([
  ["barrel", { role: "obstacle" }],
  ["obstacle", { role: "obstacle" }],
  ["key", { role: "key" }],
  ["exit", { role: "exit" }],
  ["lamp", { light: USUAL_LIGHT, standIn: "lamp" }],
  ["light", { light: USUAL_LIGHT, standIn: "lamp" }],
]);

/** What every text map has. */
export const COMMON_SYMBOLS: [string, Meaning][] = [
  ["0", { is: "floor" }],
  ["D", { is: "door" }],
  ["E", { is: "start", angle: 0 }],
  ["S", { is: "start", angle: 90 }],
  ["W", { is: "start", angle: 180 }],
  ["N", { is: "start", angle: 270 }],
];

export function kindOf(meaning: Meaning): TileKind {
  return SOLID_KINDS.get(meaning.is) ?? TileKind.Floor;
}

export function isThing({ is }: Pick<Meaning, "is">): boolean {
  return is !== "start" && is !== "floor" && !SOLID_KINDS.has(is);
}

/** What a legend's word stands for. Only a thing keeps its own. */
export function usualName(word: string): string {
  const kind = kindNamed(word);
  return kind && !isThing({ is: kind }) ? kind : word.toLowerCase();
}

export function isStockThing(name: string): boolean {
  return STOCK_THINGS.has(name);
}

export function tileOf(meaning: Meaning, shelf: Shelf): Tile {
  const { is, texture, standIn, floor, ceiling } = meaning;
  const tile: Tile = { kind: kindOf(meaning) };
  if (tile.kind === TileKind.Door || tile.kind === TileKind.Grate) {
    tile.frame = shelf(meaning.frame, "frame");
    tile.key = meaning.key;
  }
  if (tile.kind !== TileKind.Floor) {
    const plain = standIn ?? (tile.frame ? is : "wall1");
    tile.texture = Array.isArray(texture)
      ? texture.map((side, i) =>
          shelf(side, tile.frame ? plain : SIDE_NAMES[i]),
        )
      : shelf(texture, plain);
  }
  if (floor) tile.floor = shelf(floor, "floor");
  if (ceiling) tile.ceiling = shelf(ceiling, "ceiling");
  return tile;
}

/** All but where it stands. */
export function thingOf(
  meaning: Meaning,
  shelf: Shelf,
): Omit<ThingPlan, "x" | "y"> {
  const { is, texture, standIn, role, angle, size, lift, light, key, value } = {
    role: "prop" as const,
    ...STOCK_THINGS.get(meaning.is),
    ...meaning,
  };
  const wanted = Array.isArray(texture) ? texture[0] : texture;
  return {
    type: nameId(is),
    role: ROLES[role],
    texture:
      wanted?.written === "none"
        ? 0
        : shelf(wanted, standIn ?? standInFor(ROLES[role]), "sprite"),
    angle: fromDegrees(angle ?? 0),
    size: toFixed(size ?? 1),
    lift: toFixed(lift ?? 0),
    light: light ?? 0,
    value: role === "key" ? (key ?? 1) : (value ?? 0),
  };
}
