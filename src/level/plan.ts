/** A level as its author describes it. `buildLevel` turns one into tables. */
import { type Angle, QUARTER_TURN } from "../numbers/angle.js";
import type { Colour } from "../numbers/colour.js";
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";

/** A texture's number in the pack, from 1. 0 is no texture. */
export type Texture = number;

/** The most textures in a pack, counting texture 0. */
export const MAX_TEXTURES = 4096;

/** A side of a cell, named for the way that it faces. Times a quarter turn, it is that angle. */
export const Side = Object.freeze({ East: 0, South: 1, West: 2, North: 3 });
export type Side = number;

/** One cell toward each `Side`. */
export const STEP_X = Object.freeze([1, 0, -1, 0]);
export const STEP_Y = Object.freeze([0, 1, 0, -1]);

/** The side that a direction is nearest to. */
export function sideToward(angle: Angle): Side {
  return ((angle + (QUARTER_TURN >> 1)) >> 14) & 3;
}

export const TileKind = Object.freeze({
  Floor: 0,
  Wall: 1,
  /** Slides open, in the middle of its cell. */
  Door: 2,
  /** A grate or window in the middle of its cell: sight and light pass it. */
  Grate: 3,
  /** Looks like a wall, and moves up to two cells when it is used. */
  PushWall: 4,
  /** Looks like a wall, until it is broken. */
  WeakWall: 5,
});
export type TileKind = number;

export interface Tile {
  kind: TileKind;
  /** One texture for all sides, or four in the order of `Side`. */
  texture?: Texture | readonly Texture[];
  /** Without a texture, the floor or ceiling has the level's plain colour. */
  floor?: Texture;
  /** A ceiling with the level's `sky` texture is open sky. */
  ceiling?: Texture;
  /** The walls at both ends of a door or grate. */
  frame?: Texture;
  /** The key that a door needs, from 1 to 8. */
  key?: number;
}

export interface Pose {
  x: Fixed;
  y: Fixed;
  angle: Angle;
}

/** What the engine and `pococaster check` know about a thing. */
export const Role = Object.freeze({ Prop: 0, Obstacle: 1, Key: 2, Exit: 3 });
export type Role = number;

/** Something placed in a level. What it does is up to the game. */
export interface Thing extends Pose {
  role: Role;
  /** `nameId` of the name that the game knows it by. */
  type: number;
  texture: Texture;
  /** The height and width of its sprite. */
  size: Fixed;
  /** From the floor to the bottom of its sprite. */
  lift: Fixed;
  /** How many cells its light reaches; 0 for no light. */
  light: Cell;
  /** A key's number, from 1 to 8; otherwise free for the game. */
  value: number;
}

export type ThingPlan = Pick<Thing, "x" | "y"> & Partial<Thing>;

export interface LevelPlan {
  width: Cell;
  height: Cell;
  /** Row by row, each an index into `tiles`. */
  cells: ArrayLike<number>;
  tiles: readonly Tile[];
  /** The wall tile beyond the map's edge. By default, the first wall in `tiles`. */
  border?: number;
  spawn: Pose;
  things?: readonly ThingPlan[];
  floorColour?: Colour;
  ceilingColour?: Colour;
  sky?: Texture;
  /** Distance and darkness fade to this colour. Black by default. */
  fogColour?: Colour;
  /** Nothing shows beyond this. Without it, far walls only dim a little. */
  fogDistance?: Fixed;
  /** The light where no source reaches: 0 to `FULL_LIGHT`, the default. */
  ambient?: number;
}

/** The light at which a texture shows its own colours. */
export const FULL_LIGHT = 31;

/** The most cells along a side of a level. */
export const MAX_LEVEL_SIDE: Cell = 512;

/** The number of different keys. A set of keys has bit `key - 1` for each. */
export const MAX_KEY = 8;

/** How many cells a push wall moves, if nothing stops it sooner. */
export const PUSH_REACH: Cell = 2;

/** Farther than any line of sight in the largest level. */
export const MAX_FOG_DISTANCE: Fixed = 1024 * ONE;
