import { type Fixed, ONE, cellOf } from "../numbers/fixed.js";
import { checkRange } from "../numbers/integer.js";
import { THING_FIELDS } from "./layout.js";
import {
  type CellsPlan,
  FULL_LIGHT,
  type LevelPlan,
  MAX_FOG_DISTANCE,
  MAX_HEIGHT,
  MAX_KEY,
  MAX_LEVEL_SIDE,
  MAX_TEXTURES,
  type Named,
  type Point,
  type Setting,
  Side,
  type Texture,
  type Thing,
  type Tile,
  TileKind,
} from "./plan.js";
import {
  ANY_RANGE,
  checkLength,
  checkNumber,
  checkPlace,
  notFixed,
} from "./units.js";

/** Throws a RangeError that names the first thing wrong with a plan. */
export function checkPlan(plan: LevelPlan): void {
  const { width, height, cells, tiles, border } = plan;
  checkRange("a level's width", width, 1, MAX_LEVEL_SIDE);
  checkRange("a level's height", height, 1, MAX_LEVEL_SIDE);
  checkSetting(plan);
  if (cells.length !== width * height) {
    throw new RangeError(
      `a ${width}×${height} level needs ${width * height} cells, not ${cells.length}`,
    );
  }
  for (let i = 0, count = cells.length; i < count; i++) {
    if (!tiles[cells[i]]) {
      throw new RangeError(
        `cell ${i} is tile ${cells[i]}, which is not listed`,
      );
    }
  }
  for (const tile of tiles) checkTile(tile);
  if (border !== undefined && tiles[border]?.kind !== TileKind.Wall) {
    throw new RangeError(`the border is tile ${border}, which is not a wall`);
  }
  checkPlace("the start", plan.spawn.x, plan.spawn.y, plan);
  checkNumber("the start's angle", plan.spawn.angle ?? 0);
  for (const thing of plan.things ?? []) {
    checkOnMap(plan, "a thing", thing);
    checkThing(thing);
    checkName(thing);
  }
  checkZones(plan);
  for (const route of plan.routes ?? []) {
    checkName(route);
    if (!route.points?.length) throw new RangeError("a route needs a point");
    for (const point of route.points) checkOnMap(plan, "a route", point);
  }
}

export function checkSetting(plan: Setting): void {
  const { ambient = 0, fogDistance = 0 } = plan;
  checkRange("the ambient light", ambient, 0, FULL_LIGHT);
  if (fogDistance > 0 && fogDistance < ONE >> 5) {
    throw notFixed("the fog distance", fogDistance);
  }
  checkRange("the fog distance", fogDistance, 0, MAX_FOG_DISTANCE);
  checkTexture(plan.sky);
}

function checkTile(tile: Tile): void {
  checkRange("a tile's kind", tile?.kind, TileKind.Floor, TileKind.WeakWall);
  checkRange("a door's key", tile.key ?? 0, 0, MAX_KEY);
  checkLook(tile);
  checkHeight("a floorHeight", tile.floorHeight);
  checkHeight("a ceilingHeight", tile.ceilingHeight);
}

export function checkLook(tile: Partial<Tile>): void {
  const { texture } = tile;
  checkTexture(tile.floor);
  checkTexture(tile.ceiling);
  checkTexture(tile.frame);
  if (typeof texture !== "object") checkTexture(texture);
  else if (texture.length === 4) texture.forEach(checkTexture);
  else throw new RangeError("a tile needs one texture, or one for each side");
}

export function checkThing(thing: Partial<Thing>): void {
  for (const field of THING_FIELDS) {
    const value = thing[field];
    if (value !== undefined && !Number.isFinite(value)) {
      checkNumber(`a thing's ${field}`, value);
    }
  }
  checkLength("a thing's size", thing.size ?? 0, 0, ANY_RANGE);
  checkLength("a thing's lift", thing.lift ?? 0, -ANY_RANGE, ANY_RANGE);
}

export function checkHeight(what: string, height?: Fixed): void {
  if (height !== undefined) checkLength(what, height, -MAX_HEIGHT, MAX_HEIGHT);
}

function checkZones(plan: LevelPlan): void {
  for (const stairs of plan.stairs ?? []) {
    const { toward, from, to, headroom = 0 } = stairs;
    checkCells(plan, "a staircase", stairs);
    checkRange("the side that stairs go toward", toward, Side.East, Side.North);
    checkHeight("a staircase's from", from ?? NaN);
    checkHeight("a staircase's to", to ?? NaN);
    const spare = MAX_HEIGHT - (from > to ? from : to);
    checkLength("a staircase's headroom", headroom, 0, spare);
  }
  for (const lift of plan.lifts ?? []) {
    checkCells(plan, "a lift", lift);
    checkName(lift);
    if ((lift.floorTo ?? lift.ceilingTo) === undefined) {
      throw new RangeError("a lift needs a floorTo or a ceilingTo");
    }
    checkHeight("a lift's floorTo", lift.floorTo);
    checkHeight("a lift's ceilingTo", lift.ceilingTo);
    checkLength("a lift's speed", lift.speed ?? ONE, 1, 2 * MAX_HEIGHT);
  }
  for (const area of plan.areas ?? []) {
    checkCells(plan, "an area", area);
    checkName(area);
  }
}

function checkCells(plan: LevelPlan, what: string, cells: CellsPlan): void {
  const { x, y, width = 1, height = 1 } = cells;
  checkRange(`the column of ${what}`, x, 0, plan.width - 1);
  checkRange(`the row of ${what}`, y, 0, plan.height - 1);
  checkRange(`the width in cells of ${what}`, width, 1, plan.width - x);
  checkRange(`the height in cells of ${what}`, height, 1, plan.height - y);
}

function checkOnMap(plan: LevelPlan, what: string, point: Point): void {
  const { x, y } = point;
  checkPlace(what, point.x, point.y, plan);
  if (x < 0 || y < 0 || x >= plan.width * ONE || y >= plan.height * ONE) {
    throw new RangeError(
      `${what} is off the map, in cell (${cellOf(x)}, ${cellOf(y)})`,
    );
  }
}

function checkName({ name = "" }: Named): void {
  if (typeof name !== "string") {
    throw new RangeError(`an object's name must be text, not ${name}`);
  }
}

function checkTexture(texture: Texture = 0): void {
  checkRange("a texture's number", texture, 0, MAX_TEXTURES - 1);
}
