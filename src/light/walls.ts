/** Walls that give light. Each has a source inside it for each storey that it faces, which shines out of all its open sides. */
import { fixtureX, fixtureY } from "../level/corners.js";
import {
  type Gap,
  gapAbove,
  hasTrait,
  isDiagonal,
  isGap,
  shapeOf,
  stackOnSide,
} from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  Shape,
  TRAIT_DIAGONAL,
  TRAIT_KIND,
  TRAIT_STACKED,
} from "../level/layout.js";
import { type Level, cellAt } from "../level/level.js";
import { LOWEST } from "../level/placings.js";
import { FULL_LIGHT, STEP_X, STEP_Y } from "../level/plan.js";
import { adjoinAtStart, floorAtStart, roofAtStart } from "../level/start.js";
import { type Cell, type Fixed, centreOf } from "../numbers/fixed.js";
import { max, min } from "../numbers/integer.js";
import { eyeIn } from "../sight/eye.js";
import { EMPTY_BOX } from "../world/box.js";
import { FixtureState, NO_ROOF, gapOfCell } from "../world/cells.js";
import { NO_GAP } from "../world/steps.js";
import type { World } from "../world/world.js";
import {
  type Source,
  type Sources,
  addSource,
  hasFreeSource,
} from "./sources.js";

/** Something solid in a cell that gives light. */
class Glow {
  x: Cell = 0;
  y: Cell = 0;
  bottom: Fixed = 0;
  top: Fixed = 0;
  radius: Cell = 0;
  /** How many sources there have been in the level; and whether they are added, or only counted. */
  count = 0;
  isAdded = false;
  /** The last two gaps that this solid has a source for. */
  last: Gap = NO_GAP;
  before: Gap = NO_GAP;
}

/** Counts the sources of a level's walls; and adds them, if there is room for them and they are `wanted`. @kernel */
export function lightWalls(sources: Sources, wanted: boolean): number {
  const { level } = sources.world;
  const { shapes } = level;
  const glow = new Glow();
  let radii = 0;
  for (let at = Shape.Light; at < shapes.length; at += Shape.Fields) {
    radii |= shapes[at];
  }
  glow.isAdded = wanted;
  for (glow.y = 0; radii !== 0 && glow.y < level.height; glow.y++) {
    for (glow.x = 0; glow.x < level.width; glow.x++) {
      const cell = cellAt(level, glow.x, glow.y);
      const isPlain = !hasTrait(level, cell, TRAIT_STACKED | TRAIT_DIAGONAL);
      if (isPlain && shapeOf(level, cell, Shape.Light) === 0) continue;
      lightStack(sources, glow, cell);
      if (!isDiagonal(level, cell)) continue;
      lightStack(sources, glow, shapeOf(level, cell, Shape.Half));
    }
  }
  return glow.count;
}

/** A gap's light is that of the solid under it, or of the door or wall in it. */
function lightStack(sources: Sources, glow: Glow, stack: Gap): void {
  const { level } = sources.world;
  glow.bottom = LOWEST;
  for (let gap = stack; ; gap = gapAbove(level, gap)) {
    glow.top = isGap(gap) ? floorAtStart(level, gap) : NO_ROOF;
    if (gap & CELL_FIXTURE && hasTrait(level, gap, TRAIT_KIND)) {
      glow.top = roofAtStart(level, gap);
    }
    glow.radius = shapeOf(level, gap, Shape.Light);
    if (glow.radius > 0) lightSolid(sources, glow, stack);
    if (!isGap(gap)) return;
    glow.bottom = roofAtStart(level, gap);
  }
}

function lightSolid(sources: Sources, glow: Glow, stack: Gap): void {
  const { level } = sources.world;
  const cell = cellAt(level, glow.x, glow.y);
  glow.last = glow.before = NO_GAP;
  if (isDiagonal(level, cell)) {
    const half = shapeOf(level, cell, Shape.Half);
    lightFace(sources, glow, stack === cell ? half : cell, false);
  }
  for (let side = 0; side < 4; side++) {
    if (stackOnSide(level, cell, side) !== stack) continue;
    const next = cellAt(level, glow.x + STEP_X[side], glow.y + STEP_Y[side]);
    lightFace(sources, glow, stackOnSide(level, next, side ^ 2), true);
  }
}

/** The light of a diagonal face is not in the wall, but in the other half of its cell. */
function lightFace(
  sources: Sources,
  glow: Glow,
  faced: Gap,
  isWall: boolean,
): void {
  const { level } = sources.world;
  for (let gap = faced; isGap(gap); gap = gapAbove(level, gap)) {
    const bottom = max(floorAtStart(level, gap), glow.bottom);
    if (bottom >= min(roofAtStart(level, gap), glow.top)) continue;
    if (shares(level, gap, glow.last) || shares(level, gap, glow.before))
      continue;
    glow.before = glow.last;
    glow.last = gap;
    glow.count++;
    if (!glow.isAdded || !hasFreeSource(sources)) continue;
    const x = centreOf(glow.x);
    const y = centreOf(glow.y);
    const light = addSource(sources, x, y, LOWEST, glow.radius, FULL_LIGHT);
    sources.list.at(light).gap = gap;
    sources.list.at(light).isWall = isWall;
  }
}

/** Once a source's wall has left its cell, moves the source to where that was pushed; or puts it out, if it was broken. */
export function followWall(world: World, source: Source): void {
  const { level } = world;
  const { boxes, skins, states } = world.fixtures;
  const own = gapOfCell(world, source.x, source.y, eyeIn(world, source.gap));
  if (!(own & CELL_FIXTURE)) return;
  const wall = own & CELL_TILE;
  if (states[wall] !== FixtureState.Spent || boxes[wall] !== EMPTY_BOX) return;
  for (let fixture = 0; fixture < level.fixtureCount; fixture++) {
    if (skins[fixture] !== skins[wall] || boxes[fixture] === EMPTY_BOX)
      continue;
    source.x = fixtureX(level, fixture);
    source.y = fixtureY(level, fixture);
    // A wall that is sliding is also in the cell ahead, which is spent.
    if (states[fixture] !== FixtureState.Spent) return;
  }
  const hasGone =
    source.x === fixtureX(level, wall) && source.y === fixtureY(level, wall);
  if (hasGone) source.brightness = 0;
}

function shares(level: Level, gap: Gap, lit: Gap): boolean {
  return lit !== NO_GAP && adjoinAtStart(level, gap, lit);
}
