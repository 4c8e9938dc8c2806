/** Moves a body over the map. It slides along whatever steps.ts does not let it enter, and goes up the rest. */
import type { Gap } from "../level/gaps.js";
import { TRAIT_PARAPET } from "../level/layout.js";
import { LOWEST } from "../level/placings.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { idiv, max, min } from "../numbers/integer.js";
import { type Figure, hasRoom, putBack } from "./body.js";
import {
  NO_ROOF,
  floorOf,
  gapAt,
  isFlat,
  isOverWall,
  roofOf,
  stopsBodies,
  traitsOf,
} from "./cells.js";
import {
  Footprint,
  WHOLE_CELL,
  findNearest,
  floorUnder,
  holdsCentre,
  nextPiece,
  pushOff,
  startFootprint,
} from "./footprint.js";
import { stepClear, stepsIn } from "./move.js";
import { type Stance, gapAhead, isStep } from "./steps.js";
import type { World } from "./world.js";

/** Whether a gap of a piece stops a body, whatever its heights. */
export type Stops<State> = (
  state: State,
  piece: Footprint,
  gap: Gap,
) => boolean;

/** The usual one: walls, and doors that are not open. */
export function isSolidPiece(world: World, _: Footprint, gap: Gap): boolean {
  return stopsBodies(world, gap);
}

/** A body that is still in something after this many pushes is wedged. */
const MOST_PUSHES = 4;

/** One short step: the body as it set out, and what it has found where it has come to. */
class Step implements Stance {
  dx: Fixed = 0;
  dy: Fixed = 0;
  z: Fixed = 0;
  height: Fixed = 0;
  roof: Fixed = NO_ROOF;
  heedsHeights = false;
  isInAir = false;

  /** Whether the piece that its centre is in counts too, as it does once a diagonal may have pushed it there. */
  heedsOwn = false;

  /** A bit for each piece that stops it, by its number; and whether one is half a cell. */
  walls = 0;
  meetsDiagonal = false;
  /** The nearest of those pieces, and the square of the distance to it. */
  nearest = 0;
  square = 0;
  /** The highest floor and the lowest roof of the other pieces. */
  highest: Fixed = 0;
  lowest: Fixed = 0;
}

/** Moves a body by an offset of any size, as `moveDisc` does, and up any steps and ramps. */
export function walk<State>(
  stops: Stops<State>,
  state: State,
  world: World,
  body: Figure,
  dx: Fixed,
  dy: Fixed,
): void {
  for (let steps = stepsIn(body.radius, dx, dy); steps > 0; steps--) {
    const { x, y } = body;
    const stepX = idiv(dx, steps);
    const stepY = idiv(dy, steps);
    takeStep(stops, state, world, body, stepX, stepY);
    if (body.x === x && body.y === y) return;
    dx -= stepX;
    dy -= stepY;
  }
}

/** Stands a body on the storey at its `z`, clear of any wall that is too near. False if it has no room there. */
export function stand<State>(
  stops: Stops<State>,
  state: State,
  world: World,
  body: Figure,
): boolean {
  const gap = gapAt(world, body.x, body.y, body.z);
  // Nobody is put on top of a wall, unless a height says so.
  const isOnWall =
    body.z === LOWEST &&
    (traitsOf(world, gap) & TRAIT_PARAPET) !== 0 &&
    isOverWall(world, gap);
  if (isOnWall || stopsBodies(world, gap)) return false;
  body.z = floorOf(world, gap, body.x, body.y);
  body.zSpeed = 0;
  return takeStep(stops, state, world, body, 0, 0) && hasRoom(world, body);
}

/** Moves a body by up to half its radius. False if it is wedged. */
export function takeStep<State>(
  stops: Stops<State>,
  state: State,
  world: World,
  body: Figure,
  dx: Fixed,
  dy: Fixed,
): boolean {
  const { x, y } = body;
  const step = new Step();
  step.dx = dx;
  step.dy = dy;
  setOut(world, body, step);
  body.x += dx;
  body.y += dy;
  const isClear = slideClear(stops, state, world, body, step);
  const to = { x: body.x, y: body.y, z: body.z };
  // One cell's step may lift the body into the ceiling of another.
  if (step.heedsHeights) to.z = max(to.z, step.highest);
  let isTaken = !step.heedsHeights || to.z + step.height <= step.lowest;
  body.x = x;
  body.y = y;
  if (isTaken && !isClear) {
    // A body that something has been put on may still work its way out.
    const { square } = step;
    step.heedsOwn = false;
    survey(stops, state, world, body, step);
    isTaken = step.walls !== 0 && square > step.square;
  }
  if (isTaken) putBack(body, to);
  return isClear;
}

function setOut(world: World, body: Figure, step: Step): void {
  step.heedsHeights = world.hasHeights || body.z + body.height > ONE;
  step.isInAir = body.zSpeed !== 0;
  if (step.heedsHeights) {
    const home = gapAt(world, body.x, body.y, body.z);
    body.z = max(body.z, floorOf(world, home, body.x, body.y));
    step.roof = roofOf(world, home);
  }
  step.z = body.z;
  // A body that was put where it has no room stoops, so that it can get out.
  step.height = min(body.height, step.roof - body.z);
}

/** Pushes a body out of all that stops it. False if that cannot be done. */
function slideClear<State>(
  stops: Stops<State>,
  state: State,
  world: World,
  body: Figure,
  step: Step,
): boolean {
  for (let pushes = 0; ; pushes++) {
    survey(stops, state, world, body, step);
    // One push gets a body clear of squares, but may take it into a diagonal.
    const mayPush = pushes === 0 || world.level.shapes.length > 0;
    if (step.walls === 0 || !mayPush) return true;
    if (pushes === MOST_PUSHES || (step.heedsOwn && step.square === 0))
      return false;
    step.heedsOwn = world.level.shapes.length > 0;
    if (step.meetsDiagonal) {
      const piece = new Footprint();
      startFootprint(piece, body);
      piece.pending = 1 << step.nearest;
      nextPiece(piece, world);
      pushOff(piece, body);
    } else {
      stepClear(body, step.walls, step.dx, step.dy);
      if (!step.heedsHeights && isFlat(world)) return true;
    }
  }
}

/** Looks at each piece that a body overlaps. It is free to walk out of the one that its centre is in. */
function survey<State>(
  stops: Stops<State>,
  state: State,
  world: World,
  body: Figure,
  step: Step,
): void {
  const piece = new Footprint();
  step.walls = 0;
  step.meetsDiagonal = false;
  step.highest = 0 - NO_ROOF;
  step.lowest = step.square = NO_ROOF;
  for (startFootprint(piece, body); nextPiece(piece, world);) {
    const gap = gapAhead(world, step, piece.stack);
    const isWall =
      (step.heedsOwn || !holdsCentre(piece, world.level)) &&
      (stops(state, piece, gap) || isLedge(world, step, piece, gap));
    if (isWall) {
      step.walls |= 1 << piece.number;
      if (world.level.shapes.length === 0) continue;
      if (piece.corner !== WHOLE_CELL) step.meetsDiagonal = true;
      const square = findNearest(piece);
      if (square < step.square) step.nearest = piece.number;
      step.square = min(step.square, square);
    } else if (step.heedsHeights) {
      const floor = floorUnder(piece, world, gap, piece.radius);
      step.highest = max(step.highest, floor);
      step.lowest = min(step.lowest, roofOf(world, gap));
    }
  }
}

/** Whether a gap's floor is too high for a body, or its roof too low. A body in the air climbs nothing. */
function isLedge(
  world: World,
  step: Step,
  piece: Footprint,
  gap: Gap,
): boolean {
  if (!step.heedsHeights) return false;
  const floor = floorUnder(piece, world, gap, 0);
  return (
    (step.isInAir && floor > step.z) || !isStep(step, floor, roofOf(world, gap))
  );
}
