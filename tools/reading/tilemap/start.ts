/** Where the player starts: as given, as drawn, or else in the first open cell. */
import { towardCorner } from "../../../src/level/gaps.js";
import { type OnStorey, type Pose, TileKind } from "../../../src/level/plan.js";
import { fromDegrees } from "../../../src/numbers/angle.js";
import { ONE, cellOf, toFixed } from "../../../src/numbers/fixed.js";
import { clamp } from "../../../src/numbers/integer.js";
import { type Place, Problem, type Warn } from "../../problem.js";
import type { Cells } from "./cells.js";
import type { Rectangle, TileMap } from "./tile-map.js";

/** A pose as people give it: in tiles and degrees. */
export interface Stance {
  x: number;
  y: number;
  angle: number;
  /** A height on the storey that is meant. By default it is the lowest. */
  z?: number;
}

/** A start that replaces a level's own. One from the command line has no place. */
export interface GivenStart extends Stance {
  place?: Place;
}

export interface DrawnStart extends Stance {
  place: Place;
}

/** A position much beyond this would wrap round in 32 bits, perhaps onto the map. */
const FAR_OFF = 100_000;

/** The nearest pose that is still in the same cell. */
export function poseOf({ x, y, angle, z }: Stance): Pose & OnStorey {
  const within = (given: number) => {
    const tiles = clamp(given, -FAR_OFF, FAR_OFF);
    return Math.min(toFixed(tiles), (Math.floor(tiles) + 1) * ONE - 1);
  };
  const pose = { x: within(x), y: within(y), angle: fromDegrees(angle) };
  return z ? { ...pose, z: toFixed(clamp(z, -FAR_OFF, FAR_OFF)) } : pose;
}

/** A start in a whole-numbered row or column stands at its centre. */
export function centred({ x, y, ...rest }: Stance): Stance {
  const centre = (tiles: number) => (tiles % 1 === 0 ? tiles + 0.5 : tiles);
  return { x: centre(x), y: centre(y), ...rest };
}

/** Why the player cannot start there, if so. */
function faultOf(cells: Cells, start: Stance) {
  const { x, y, z } = poseOf(start);
  const tile = cells.tileAt(cellOf(x), cellOf(y), z);
  if (!tile)
    return `is off the map, which is ${cells.plan.width}×${cells.plan.height}`;
  const { kind, diagonal } = tile;
  if (diagonal === undefined)
    return kind === TileKind.Floor || tile.height !== undefined
      ? undefined
      : "is not on open floor";
  const isInWall = towardCorner(diagonal, x % ONE, y % ONE) >= 0;
  return isInWall ? "is in the wall of a diagonal" : undefined;
}

/** A start on a low wall says so by its height, or the engine would take it for a slip. */
function poseOn(cells: Cells, start: Stance): Pose & OnStorey {
  const pose = poseOf(start);
  const tile = cells.tileAt(cellOf(pose.x), cellOf(pose.y));
  const isOnWall = tile?.kind === TileKind.Wall && tile.diagonal === undefined;
  return isOnWall ? { z: tile.height, ...pose } : pose;
}

export function givenStart(
  cells: Cells,
  area: Rectangle,
  start: GivenStart,
  { place, layers }: TileMap,
  warn: Warn,
): Pose {
  if (area.x || area.y) {
    warn(
      place,
      `the start is counted from the level's corner, which its editor shows as cell (${area.x}, ${area.y})`,
    );
  }
  const fault = faultOf(cells, start);
  if (!fault) return poseOn(cells, start);
  const [x, y] = [Math.floor(start.x), Math.floor(start.y)];
  const [whole] = layers.length === 1 ? layers[0].chunks : [];
  const isDrawn =
    whole && x >= 0 && x < whole.width && whole.values[y * whole.width + x];
  throw new Problem(
    start.place ?? (isDrawn ? whole.placeOf(y * whole.width + x) : place),
    `the start${start.place ? "" : " from --spawn"}, in cell (${x}, ${y}), ${fault}`,
  );
}

/** A map for several players has several starts: the first on open floor is taken. */
export function drawnStart(
  cells: Cells,
  area: Rectangle,
  starts: DrawnStart[],
  warn: Warn,
): Pose {
  const start = starts.find((one) => !faultOf(cells, one)) ?? starts[0];
  const pose = poseOn(cells, start);
  const cell = `(${cellOf(pose.x) + area.x}, ${cellOf(pose.y) + area.y})`;
  const fault = faultOf(cells, start);
  if (fault) {
    throw new Problem(start.place, `the start, in cell ${cell}, ${fault}`);
  }
  const other = starts.find((one) => one !== start);
  if (other) {
    warn(
      other.place,
      `the map has ${starts.length} starts, and the one in cell ${cell} is used: keep one, or pass --spawn X,Y,DEG`,
    );
  }
  return pose;
}

export function firstOpenCell(
  all: Cells,
  area: Rectangle,
  place: Place,
  warn: Warn,
): Pose {
  const { cells, tiles } = all.plan;
  const isOpen = (tile: number) =>
    tiles[tile].kind === TileKind.Floor && tiles[tile].diagonal === undefined;
  // Where there is a floor, an open cell without one is likely to be outside.
  const hasFloor = (tile: number) => isOpen(tile) && tiles[tile].floor;
  const isLowWall = (tile: number) => tiles[tile].height !== undefined;
  const list = Array.from(cells);
  const first = list.findIndex(
    [hasFloor, isOpen].find((is) => list.some(is)) ?? isLowWall,
  );
  const [x, y] = [first % area.width, Math.floor(first / area.width)];
  warn(
    place,
    `the map has no start, so the player stands in its first open cell, (${x + area.x}, ${y + area.y}): add an object called "start", or pass --spawn X,Y,DEG`,
  );
  return poseOn(all, { x: x + 0.5, y: y + 0.5, angle: 90 });
}
