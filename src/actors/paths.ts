/**
 * The way to one goal from the cells round it: a breadth-first search outward
 * from the goal, which leaves in each cell the side by which to leave it.
 *
 * The search stops as soon as it has reached the cell that was asked about, and
 * goes on from there for the next question. It starts again only when the
 * goal's cell or the world has changed.
 */
import {
  BODY_HEIGHT,
  MAX_STEP,
  type Pose,
  STEP_X,
  STEP_Y,
  Side,
  TileKind,
} from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { abs, clamp, max, min } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { hasObstacle } from "../things/table.js";
import type { Things } from "../things/things.js";
import { isSolid, keyAt, kindAt, openRoofOf, tileAt } from "../world/cells.js";
import type { World } from "../world/world.js";

/** A search covers a square of at most this side, so that its memory is bounded. */
const WINDOW: Cell = 128;
const WINDOW_BITS = 7;

/** In a level too large for the window, a search goes at least this far along each axis from its goal. */
export const PATH_REACH: Cell = (WINDOW >> 1) - 1;

/** There is no way, or the cell is the goal's. */
export const NO_WAY = -1;

// A cell's mark is one of the first three, or `WAY` plus a `Side`. To that it
// adds a `STEP` for each step to the goal, as far as a byte can count them.
const UNSEEN = 0;
const CLOSED = 1;
const GOAL = 2;
const WAY = 4;
const STEP = 8;
const STEPS = 0x100 - STEP;

export class Paths {
  /** @internal The cells that the search covers, and a mark for each. */
  left: Cell = 0;
  /** @internal */
  top: Cell = 0;
  /** @internal */
  width: Cell = 0;
  /** @internal */
  height: Cell = 0;
  /** @internal */
  marks = new Uint8Array(0) as Uint8Array;
  /** @internal A ring of the cells whose neighbours are still to be marked. */
  queue = new Uint16Array(0) as Uint16Array;
  /** @internal */
  head = 0;
  /** @internal */
  tail = 0;
  /** @internal What the search is for. The x is −1 if there is none. */
  goalX: Cell = -1;
  /** @internal */
  goalY: Cell = 0;
  /** @internal */
  changes = 0;
  /** @internal The search so far is right for bodies of these heights, and those between. */
  shortest: Fixed = 0;
  /** @internal */
  tallest: Fixed = 0;

  private readonly world: World;
  private readonly player: Pose;
  private readonly things: Things;

  /** @internal */
  constructor(world: World, player: Pose, things: Things) {
    this.world = world;
    this.player = player;
    this.things = things;
  }

  /** The side by which to leave a cell for the player, or `NO_WAY`. */
  wayFrom(x: Cell, y: Cell): Side {
    const { player, world, things } = this;
    if (!world.level.contains(x | 0, y | 0)) return NO_WAY;
    this.fit();
    const goalX = player.x >> FIXED_BITS;
    const goalY = player.y >> FIXED_BITS;
    aimSearch(this, world, things, goalX, goalY, BODY_HEIGHT);
    return findWay(this, world, things, x | 0, y | 0, BODY_HEIGHT);
  }

  /** @internal Takes the memory that the world's level needs, unless it has enough. */
  fit(): void {
    const { level } = this.world;
    const area = min(level.width, WINDOW) * min(level.height, WINDOW);
    if (this.marks.length >= area) return;
    // A power of two, and several times the longest edge that a search has in a real level.
    const ring = max(256, 1 << (29 - Math.clz32(area - 1)));
    const memory = allocate(ring * 2 + area);
    this.queue = new Uint16Array(memory, 0, ring);
    this.marks = new Uint8Array(memory, ring * 2);
    this.goalX = -1;
  }
}

/** A number that changes whenever a way may have opened or shut. */
export function countChanges(world: World, things: Things): number {
  return (world.changes + things.changes) | 0;
}

/** Whether a cell is a door that is not locked. */
export function opensFreely(world: World, x: Cell, y: Cell): boolean {
  return kindAt(world, x, y) === TileKind.Door && keyAt(world, x, y) === 0;
}

/** Whether a cell is free, or is a door that anybody can open. */
export function canPass(
  world: World,
  things: Things,
  x: Cell,
  y: Cell,
): boolean {
  return (
    (!isSolid(world, x, y) || opensFreely(world, x, y)) &&
    !hasObstacle(things, x, y)
  );
}

/** The tallest body that can go from one cell to the next; 0 if the step up is too high. A drop may be of any depth. */
export function headroom(
  world: World,
  fromX: Cell,
  fromY: Cell,
  toX: Cell,
  toY: Cell,
): Fixed {
  const { level, floors } = world;
  const from = tileAt(level, fromX, fromY);
  const to = tileAt(level, toX, toY);
  if (floors[to] - floors[from] > MAX_STEP) return 0;
  const roof = min(openRoofOf(world, from), openRoofOf(world, to));
  return roof - max(floors[from], floors[to]);
}

/** Starts a search for a goal and a body's height, unless the last one will do. @kernel */
export function aimSearch(
  paths: Paths,
  world: World,
  things: Things,
  x: Cell,
  y: Cell,
  bodyHeight: Fixed,
): void {
  const changes = countChanges(world, things);
  if (
    x === paths.goalX &&
    y === paths.goalY &&
    changes === paths.changes &&
    bodyHeight >= paths.shortest &&
    bodyHeight <= paths.tallest
  ) {
    return;
  }
  const width = min(world.level.width, WINDOW);
  const height = min(world.level.height, WINDOW);
  const left = clamp(x - PATH_REACH, 0, world.level.width - width);
  const top = clamp(y - PATH_REACH, 0, world.level.height - height);
  paths.left = left;
  paths.top = top;
  paths.width = width;
  paths.height = height;
  paths.goalX = x;
  paths.goalY = y;
  paths.changes = changes;
  paths.shortest = 0;
  paths.tallest = 0x7fffffff;
  paths.marks.fill(UNSEEN, 0, width * height);
  paths.marks[(y - top) * width + x - left] = GOAL;
  paths.queue[0] = (x - left) | ((y - top) << WINDOW_BITS);
  paths.head = 0;
  paths.tail = 1;
}

/** Whether the search covers a cell. */
export function isInReach(paths: Paths, x: Cell, y: Cell): boolean {
  return (
    x >= paths.left &&
    y >= paths.top &&
    x < paths.left + paths.width &&
    y < paths.top + paths.height
  );
}

/** The side by which to leave a cell for the goal, or `NO_WAY`. It searches as far as it has to. @kernel */
export function findWay(
  paths: Paths,
  world: World,
  things: Things,
  fromX: Cell,
  fromY: Cell,
  bodyHeight: Fixed,
): Side {
  if (!isInReach(paths, fromX, fromY)) return NO_WAY;
  const { marks, queue, left, top, width, height } = paths;
  const wanted = (fromY - top) * width + fromX - left;
  const wrap = queue.length - 1;
  let head = paths.head;
  while (marks[wanted] === UNSEEN && head !== paths.tail) {
    const x = queue[head] & (WINDOW - 1);
    const y = queue[head] >> WINDOW_BITS;
    const at = y * width + x;
    const way = ((marks[at] + STEP) & STEPS) + WAY;
    head = (head + 1) & wrap;
    if (((paths.tail - head) & wrap) > wrap - 4) continue;
    if (x + 1 < width && marks[at + 1] === UNSEEN) {
      mark(paths, world, things, x + 1, y, way + Side.West, bodyHeight);
    }
    if (y + 1 < height && marks[at + width] === UNSEEN) {
      mark(paths, world, things, x, y + 1, way + Side.North, bodyHeight);
    }
    if (x > 0 && marks[at - 1] === UNSEEN) {
      mark(paths, world, things, x - 1, y, way + Side.East, bodyHeight);
    }
    if (y > 0 && marks[at - width] === UNSEEN) {
      mark(paths, world, things, x, y - 1, way + Side.South, bodyHeight);
    }
  }
  paths.head = head;
  if (marks[wanted] < WAY) return NO_WAY;
  return straightest(paths, world, fromX, fromY, bodyHeight);
}

/** Of the shortest ways from a marked cell, prefers the one along its longer axis to the goal, so that open ground is crossed aslant. */
function straightest(
  paths: Paths,
  world: World,
  x: Cell,
  y: Cell,
  bodyHeight: Fixed,
): Side {
  const { marks, width } = paths;
  const at = (y - paths.top) * width + x - paths.left;
  const dx = paths.goalX - x;
  const dy = paths.goalY - y;
  const across = dx > 0 ? Side.East : Side.West;
  const side = abs(dx) > abs(dy) ? across : dy > 0 ? Side.South : Side.North;
  const next = marks[at + STEP_X[side] + STEP_Y[side] * width];
  if (next < WAY || ((next + STEP) & STEPS) !== (marks[at] & STEPS))
    return marks[at] & 3;
  // Where a step can be taken both ways, the cells' counts differ by one, and so have not wrapped.
  const nextX = x + STEP_X[side];
  const nextY = y + STEP_Y[side];
  const isOneWay =
    world.hasHeights &&
    min(
      headroom(world, x, y, nextX, nextY),
      headroom(world, nextX, nextY, x, y),
    ) < bodyHeight;
  return isOneWay ? marks[at] & 3 : side;
}

/** Marks a cell of the window, if a body can leave it by the side in `way`, where the search has come from. */
function mark(
  paths: Paths,
  world: World,
  things: Things,
  column: Cell,
  row: Cell,
  way: number,
  bodyHeight: Fixed,
): void {
  const x = paths.left + column;
  const y = paths.top + row;
  const at = row * paths.width + column;
  if (!canPass(world, things, x, y)) {
    paths.marks[at] = CLOSED;
    return;
  }
  if (world.hasHeights) {
    const room = headroom(
      world,
      x,
      y,
      x + STEP_X[way & 3],
      y + STEP_Y[way & 3],
    );
    if (room < bodyHeight) {
      // It stays unseen, for there may be a way out by another side.
      paths.shortest = max(paths.shortest, room + 1);
      return;
    }
    paths.tallest = min(paths.tallest, room);
  }
  paths.marks[at] = way;
  paths.queue[paths.tail] = column | (row << WINDOW_BITS);
  paths.tail = (paths.tail + 1) & (paths.queue.length - 1);
}
