/** A level as its author describes it. `buildLevel` turns one into tables. */
import { type Angle, QUARTER_TURN } from "../numbers/angle.js";
import type { Colour } from "../numbers/colour.js";
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";

/** A texture's number in the pack, from 1. 0 is no texture. */
export type Texture = number;

/** The most textures in a pack, counting texture 0. */
export const MAX_TEXTURES = 4096;

/** A side of a cell, named for the way that it faces. Times a quarter turn, it is that angle. @enum */
export const Side = Object.freeze({ East: 0, South: 1, West: 2, North: 3 });
export type Side = number;

/** One cell toward each `Side`. */
export const STEP_X = Object.freeze([1, 0, -1, 0]);
export const STEP_Y = Object.freeze([0, 1, 0, -1]);

/** The side that a direction is nearest to. */
export function sideToward(angle: Angle): Side {
  return ((angle + (QUARTER_TURN >> 1)) >> 14) & 3;
}

/** A corner of a cell. It lies between the `Side` of the same number and the next, clockwise. @enum */
export const Corner = Object.freeze({
  SouthEast: 0,
  SouthWest: 1,
  NorthWest: 2,
  NorthEast: 3,
});
export type Corner = number;

/** What fills a cell. @enum */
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
/** A value of `TileKind`. */
export type TileKind = number;

/** What a cell of a plan is made of. Its heights count from its storey. */
export interface Tile {
  kind: TileKind;
  /** One texture for all sides, or four in the order of `Side`. On a floor, its risers and lintels. */
  texture?: Texture | readonly Texture[];
  /** Without a texture, the floor or ceiling has the level's plain colour. */
  floor?: Texture;
  /** A ceiling with the level's `sky` texture is open sky. */
  ceiling?: Texture;
  /** The walls at both ends of a door or grate. */
  frame?: Texture;
  /** The key that a door needs, from 1 to 8. */
  key?: number;
  /** 0 by default. A door, grate or movable wall is by default on the lowest floor beside it. */
  floorHeight?: Fixed;
  /** One tile by default; for a door, grate or movable wall, a tile above its floor. */
  ceilingHeight?: Fixed;
  /** The door fills its cell, and rises into the ceiling. */
  rises?: boolean;
  /** A wall, or a diagonal's solid half, ends at this height. Its top has the tile's `floor`, and over it is by default the ceiling or the sky beside it. */
  height?: Fixed;
  /** Solid parts between the floor and the ceiling, such as a bridge or a shelf. */
  slabs?: readonly Slab[];
  /** The half of the cell that holds this corner is wall, and the other half is open. A wall's open half is by default like the floor beside it. */
  diagonal?: Corner;
  /** How much of a grate shows, as a share of `ONE`. What is behind it makes up the rest. */
  opacity?: Fixed;
  /** A picture with clear pixels, or 0, over each `Side` of a wall. */
  decals?: readonly Texture[];
  /** How many cells the light of a wall reaches. */
  light?: Cell;
}

/** A solid part of a cell. Its textures are by default those of its tile. */
export interface Slab {
  /** The height of its underside, from its storey. */
  bottom: Fixed;
  /** The height of its top. Under a ceiling, a slab must start below that. */
  top: Fixed;
  /** Round it. */
  texture?: Texture | readonly Texture[];
  /** On top of it. */
  floor?: Texture;
  /** Beneath it. Under the sky, it is by default the same as on top. */
  ceiling?: Texture;
}

/** In a storey's `cells`: the storey has nothing there, and the cell is as the storeys below make it. */
export const NO_TILE = -1;

/**
 * An upper storey. The heights of its tiles are measured from its own. Every other height in a
 * plan counts from the ground. A storey is laid over those below it by these rules:
 *
 * - A floor or a wall makes the cell solid from `thickness` below its storey, so a ceiling
 *   that is higher gives way. A wall under it ends there.
 * - A floor with no `ceiling` and no `ceilingHeight` has what the cell had over it: the sky,
 *   or a hall's high ceiling.
 * - Stairs, ramps and lifts open the storey that they reach, and take the ceiling of its
 *   landing.
 * - A diagonal wall has a floor in its open half only if one lies beside that, so one tile
 *   cuts both the inner and the outer corners of a tower. A diagonal floor with nothing beyond
 *   its solid half is a balcony's cut corner.
 * - If any cell is under the sky, every wall, door and upstairs room gets a top, as high as
 *   the ceilings round it. So a tower shows over the walls of its yard.
 */
export interface StoreyPlan {
  /** Of its floor, above the ground. */
  height: Fixed;
  /** Of its floor, where that is over an open cell: a quarter of a tile by default. */
  thickness?: Fixed;
  /** Row by row, each an index into the plan's `tiles`, or `NO_TILE`. */
  cells: ArrayLike<number>;
}

/** A place on the map, and the way that something there faces. */
export interface Pose {
  x: Fixed;
  y: Fixed;
  angle: Angle;
}

/** What the engine and `pococaster check` know about a thing. @enum */
export const Role = Object.freeze({
  Prop: 0,
  /** It closes its whole cell to bodies. Sight and shots pass it. */
  Obstacle: 1,
  Key: 2,
  Exit: 3,
});
export type Role = number;

/** Something placed in a level. What it does is up to the game. */
export interface Thing extends Pose, OnStorey {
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
  /** How much of it shows, as a share of `ONE`: all by default. What is behind it makes up the rest. */
  opacity?: Fixed;
}

/** Text, a number, a flag, or a reference to another object by its name. */
export type Property = string | number | boolean | { readonly object: string };

/** What lets a game find an object in a level, and learn about it. */
export interface Named {
  name?: string;
  properties?: Readonly<Record<string, Property>>;
}

/** A place on the map. */
export interface Point {
  x: Fixed;
  y: Fixed;
}

/** Says which storey something is on. */
export interface OnStorey {
  /** A height in the gap that is meant, such as that of its floor. By default the lowest gap is. */
  z?: Fixed;
}

/** A thing in a plan. Only its place is needed. */
export type ThingPlan = Point & Partial<Thing> & Named;

/** A rectangle of cells, from its north-west one. It is one cell by default. */
export interface CellsPlan extends OnStorey {
  x: Cell;
  y: Cell;
  width?: Cell;
  height?: Cell;
}

/** Cells whose textures and heights a game can change. */
export type AreaPlan = CellsPlan & Named;

/** Each row of cells is a step. A step keeps its tile's textures and ceiling. */
export interface StairsPlan extends CellsPlan {
  /** The way from the first step to the last. */
  toward: Side;
  /** The floor's height on the first step, and on the last. */
  from: Fixed;
  to: Fixed;
  /** Puts the ceiling this far above each step. */
  headroom?: Fixed;
}

/**
 * An area that moves by itself, between its tiles' heights and those given here. It comes to a
 * player who stands beside it, and stops at each landing that it passes. It shoves a body off
 * its edge or waits, and turns back if it is still blocked after three seconds.
 */
export interface LiftPlan extends AreaPlan {
  floorTo?: Fixed;
  ceilingTo?: Fixed;
  /** How far it moves in a tick: `LIFT_SPEED` by default. */
  speed?: Fixed;
  /** It goes to and fro without waiting for the player. One with no `floorTo` always does. */
  repeats?: boolean;
}

/** A line of points, which an actor can follow. */
export interface RoutePlan extends Named {
  points: readonly (Point & OnStorey)[];
  /** The last point leads back to the first. */
  isLoop?: boolean;
}

/** The colours, sky, fog and light of a whole level. */
export interface Setting {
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

/** A level as its author describes it, for `buildLevel`. A side may be `MAX_LEVEL_SIDE` cells. */
export interface LevelPlan extends Setting {
  width: Cell;
  height: Cell;
  /** Row by row, each an index into `tiles`. */
  cells: ArrayLike<number>;
  tiles: readonly Tile[];
  /** The wall tile beyond the map's edge. By default, the first wall in `tiles`. */
  border?: number;
  /** Up to 15, lowest first. Each is laid over the ground and the storeys below it. */
  storeys?: readonly StoreyPlan[];
  spawn: Pose & OnStorey;
  things?: readonly ThingPlan[];
  stairs?: readonly StairsPlan[];
  /** As stairs, but smooth: `from` and `to` are the heights of the two ends. */
  ramps?: readonly StairsPlan[];
  lifts?: readonly LiftPlan[];
  areas?: readonly AreaPlan[];
  routes?: readonly RoutePlan[];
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

/** No floor or ceiling is farther than this above or below 0. */
export const MAX_HEIGHT: Fixed = 16 * ONE;

/** The most storeys above the ground. */
export const MAX_STOREYS = 15;

/** How thick a storey's floor is by default. */
export const FLOOR_THICKNESS: Fixed = ONE >> 2;

/** The highest step that a body walks up. */
export const MAX_STEP: Fixed = (ONE * 3) >> 3;

/** A body's height by default: it can stand on the highest step under a plain ceiling. */
export const BODY_HEIGHT: Fixed = ONE - MAX_STEP;

/** About a tile a second. */
export const LIFT_SPEED: Fixed = ONE >> 5;

/** No size or range is meant to be under this: a game that passes less has given tiles. */
export const TINY_EXTENT: Fixed = ONE >> 6;
