/** What the symbols of a text map mean. */
import {
  Role,
  type ThingPlan,
  type Tile,
  TileKind,
} from "../../src/level/plan.js";
import { fromDegrees } from "../../src/numbers/angle.js";
import { toFixed } from "../../src/numbers/fixed.js";
import { nameId } from "../../src/numbers/hash.js";
import type { Shelf, Wanted } from "./shelf.js";

/** In the order of `Side`. */
export const SIDE_NAMES = ["east", "south", "west", "north"] as const;

export interface Meaning {
  /** A name in `TILE_KINDS`, "start", or the type of a thing; in lower case. */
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

export const TILE_KINDS = new Map<string, TileKind>([
  ["floor", TileKind.Floor],
  ["wall", TileKind.Wall],
  ["door", TileKind.Door],
  ["grate", TileKind.Grate],
  ["pushwall", TileKind.PushWall],
  ["secret", TileKind.PushWall],
  ["weakwall", TileKind.WeakWall],
  ["weak", TileKind.WeakWall],
]);

export const ROLES = {
  prop: Role.Prop,
  obstacle: Role.Obstacle,
  key: Role.Key,
  exit: Role.Exit,
};

/** The things that need no more than their name. */
const STOCK_THINGS = new Map<string, Partial<Meaning>>([
  ["barrel", { role: "obstacle" }],
  ["obstacle", { role: "obstacle" }],
  ["key", { role: "key" }],
  ["exit", { role: "exit" }],
  ["lamp", { light: 5, standIn: "lamp" }],
  ["light", { light: 5, standIn: "lamp" }],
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
  return TILE_KINDS.get(meaning.is) ?? TileKind.Floor;
}

export function isThing({ is }: Pick<Meaning, "is">): boolean {
  return is !== "start" && !TILE_KINDS.has(is);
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
    ...STOCK_THINGS.get(meaning.is),
    ...meaning,
  };
  const plain = role === "key" || role === "exit" ? role : "barrel";
  const wanted = Array.isArray(texture) ? texture[0] : texture;
  return {
    type: nameId(is),
    role: ROLES[role ?? "prop"],
    texture:
      wanted?.written === "none"
        ? 0
        : shelf(wanted, standIn ?? plain, "sprite"),
    angle: fromDegrees(angle ?? 0),
    size: toFixed(size ?? 1),
    lift: toFixed(lift ?? 0),
    light: light ?? 0,
    value: role === "key" ? (key ?? 1) : (value ?? 0),
  };
}
