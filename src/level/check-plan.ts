import { type Fixed, ONE, cellOf } from "../numbers/fixed.js";
import { checkRange } from "../numbers/integer.js";
import { MAX_GAPS } from "./gaps.js";
import { THING_FIELDS } from "./layout.js";
import {
  type CellsPlan,
  Corner,
  FULL_LIGHT,
  type LevelPlan,
  MAX_FOG_DISTANCE,
  MAX_HEIGHT,
  MAX_KEY,
  MAX_LEVEL_SIDE,
  MAX_STOREYS,
  MAX_TEXTURES,
  NO_TILE,
  type Named,
  type OnStorey,
  type Point,
  type Setting,
  Side,
  type StairsPlan,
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
  shareOf,
} from "./units.js";
import { isFullWall } from "./zones.js";

/** Throws a RangeError that names the first thing wrong with a plan. */
export function checkPlan(plan: LevelPlan): void {
  const { width, height, cells, tiles, border } = plan;
  checkRange("a level's width", width, 1, MAX_LEVEL_SIDE);
  checkRange("a level's height", height, 1, MAX_LEVEL_SIDE);
  checkSetting(plan);
  checkGrid(plan, cells, "");
  checkStoreys(plan);
  for (const tile of tiles) checkTile(tile);
  if (border !== undefined && tiles[border]?.kind !== TileKind.Wall) {
    throw new RangeError(`the border is tile ${border}, which is not a wall`);
  }
  checkPlace("the start", plan.spawn.x, plan.spawn.y, plan);
  checkHeight("the start's z", plan.spawn.z);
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

/** `where` names a storey, or is empty for the ground. */
function checkGrid(
  plan: LevelPlan,
  cells: ArrayLike<number>,
  where: string,
): void {
  const { width, height, tiles } = plan;
  if (cells?.length !== width * height) {
    throw new RangeError(
      `a ${width}×${height} level needs ${width * height} cells${where}, not ${cells?.length}`,
    );
  }
  for (let i = 0, count = cells.length; i < count; i++) {
    if (!tiles[cells[i]] && !(where && cells[i] === NO_TILE)) {
      throw new RangeError(
        `cell ${i}${where} is tile ${cells[i]}, which is not listed`,
      );
    }
  }
}

function checkStoreys(plan: LevelPlan): void {
  const { storeys = [] } = plan;
  checkRange("the number of storeys", storeys.length, 0, MAX_STOREYS);
  storeys.forEach(({ height, thickness = 0, cells }, i) => {
    checkHeight("a storey's height", height ?? NaN);
    checkLength("a storey's thickness", thickness, 0, MAX_HEIGHT);
    if (i > 0 && height <= storeys[i - 1].height) {
      throw new RangeError(
        `storey ${i + 1} is no higher than storey ${i}: list the lowest first`,
      );
    }
    checkGrid(plan, cells, ` on storey ${i + 1}`);
  });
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
  if (hasShape(tile)) checkShape(tile);
}

/** Whether a tile is more than a floor and a ceiling, or a wall. */
export function hasShape(tile: Tile): boolean {
  const { height, slabs, diagonal, opacity, decals, light } = tile;
  return (
    (height ?? slabs ?? diagonal ?? opacity ?? decals ?? light) !== undefined
  );
}

function checkShape(tile: Tile): void {
  const { kind, height, diagonal, slabs = [], opacity = ONE, decals } = tile;
  checkHeight("a wall's height", height);
  checkRange(
    "a diagonal's corner",
    diagonal ?? 0,
    Corner.SouthEast,
    Corner.NorthEast,
  );
  checkRange("a wall's light", tile.light ?? 0, 0, MAX_LEVEL_SIDE);
  if (shareOf("a grate's opacity", opacity) < ONE && kind !== TileKind.Grate) {
    throw new RangeError("the only tile that can have an opacity is a grate");
  }
  if (diagonal !== undefined && kind > TileKind.Wall) {
    throw new RangeError("only a floor or a wall can have a diagonal");
  }
  if (
    height !== undefined &&
    kind !== TileKind.Wall &&
    diagonal === undefined
  ) {
    throw new RangeError(
      "only a wall or a diagonal can have a height: give others a floorHeight or a ceilingHeight",
    );
  }
  if (decals !== undefined && decals.length !== 4) {
    throw new RangeError("a tile's decals need a texture, or 0, for each side");
  }
  decals?.forEach((decal) => checkTexture(decal));
  if (slabs.length > 0 && isFullWall(tile)) {
    throw new RangeError("a wall has no room for slabs: put them on a floor");
  }
  checkRange("the number of a tile's slabs", slabs.length, 0, MAX_GAPS - 1);
  for (const slab of slabs) {
    checkLook(slab);
    checkHeight("a slab's bottom", slab.bottom ?? NaN);
    checkHeight("a slab's top", slab.top ?? NaN);
    if (slab.top < slab.bottom) {
      throw new RangeError("a slab's top is below its bottom");
    }
  }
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
  if (thing.opacity !== undefined) shareOf("a thing's opacity", thing.opacity);
  checkLength("a thing's size", thing.size ?? 0, 0, ANY_RANGE);
  checkLength("a thing's lift", thing.lift ?? 0, -ANY_RANGE, ANY_RANGE);
}

export function checkHeight(what: string, height?: Fixed): void {
  if (height !== undefined) checkLength(what, height, -MAX_HEIGHT, MAX_HEIGHT);
}

function checkZones(plan: LevelPlan): void {
  for (const stairs of plan.stairs ?? []) {
    checkFlight(plan, "a staircase", "stairs go", stairs);
  }
  for (const ramp of plan.ramps ?? []) {
    checkFlight(plan, "a ramp", "a ramp goes", ramp);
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

function checkFlight(
  plan: LevelPlan,
  what: string,
  goes: string,
  flight: StairsPlan,
): void {
  const { toward, from, to, headroom = 0 } = flight;
  checkCells(plan, what, flight);
  checkRange(`the side that ${goes} toward`, toward, Side.East, Side.North);
  checkHeight(`${what}'s from`, from ?? NaN);
  checkHeight(`${what}'s to`, to ?? NaN);
  const spare = MAX_HEIGHT - (from > to ? from : to);
  checkLength(`${what}'s headroom`, headroom, 0, spare);
}

function checkCells(plan: LevelPlan, what: string, cells: CellsPlan): void {
  const { x, y, width = 1, height = 1 } = cells;
  checkRange(`the column of ${what}`, x, 0, plan.width - 1);
  checkRange(`the row of ${what}`, y, 0, plan.height - 1);
  checkRange(`the width in cells of ${what}`, width, 1, plan.width - x);
  checkRange(`the height in cells of ${what}`, height, 1, plan.height - y);
  if (cells.z !== undefined) checkHeight(`the z of ${what}`, cells.z);
}

function checkOnMap(
  plan: LevelPlan,
  what: string,
  point: Point & OnStorey,
): void {
  const { x, y, z } = point;
  if (z !== undefined) checkHeight(`the z of ${what}`, z);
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
