/**
 * The kernels that keep `world.light` right.
 *
 * Each source remembers the cells that it has lit, so a change costs only that
 * source's disc: its old light is taken away, and its new light added.
 */
import { forEachInCircle, walkSpans } from "../circle/circle.js";
import { hasTrait, isGap } from "../level/gaps.js";
import { TRAIT_DIAGONAL, TRAIT_STACKED } from "../level/layout.js";
import { cellAt, cellIndex } from "../level/level.js";
import { nextGapOfCell, nodeOf } from "../level/nodes.js";
import type { Cell } from "../numbers/fixed.js";
import { abs, idiv, root } from "../numbers/integer.js";
import { OUTLOOK_ROWS, hideByHeight, lookAround } from "../sight/outlook.js";
import { stopsSight } from "../world/cells.js";
import { hasChangedIn, hasChangedNear } from "../world/changes.js";
import { Lighting, type Spot, lightingOf } from "./gaps.js";
import { MASK_WORDS, MAX_LIGHT_RADIUS, type Sources } from "./sources.js";
import { followWall } from "./walls.js";

/** A cell's byte stops at this. */
const MOST_LIGHT = 0xff;

/** The distance of each cell of the largest disc from its centre, in eighths of a cell. */
const DISTANCES = new Uint8Array(OUTLOOK_ROWS * OUTLOOK_ROWS);
forEachInCircle(0, 0, MAX_LIGHT_RADIUS, (x, y) => {
  DISTANCES[distancesOf(0, y) + x] = root((x * x + y * y) << 6);
});

/** Relights each source that has changed, or that the world has changed near. @kernel */
export function relight(sources: Sources): void {
  const { world, list, changes } = sources;
  const hasChanged = changes !== world.changes;
  for (let number = 0; number < sources.end; number++) {
    const { isStale, x, y, radius, brightness } = list.at(number);
    const isOn = brightness > 0;
    if (
      isStale ||
      (hasChanged && isOn && hasChangedNear(world, changes, x, y, radius))
    ) {
      relightSource(sources, number);
    }
  }
  sources.isStale = false;
  sources.changes = world.changes;
}

function relightSource(sources: Sources, number: number): void {
  const { world } = sources;
  const source = sources.list.at(number);
  if (source.isWall) followWall(world, source);
  const { x, y, gap, isWall, radius, brightness, shownBrightness } = source;
  const isAsItWas =
    !source.isStale &&
    !isWall &&
    shownBrightness > 0 &&
    !hasChangedNear(world, sources.changes, x, y, 0);
  source.isStale = false;
  source.shownBrightness = 0;
  if (shownBrightness > 0) changeLight(sources, number, shownBrightness, -1);

  // A source is out while a wall or a door is shut on it.
  if (brightness === 0 || (!isWall && stopsSight(world, gap))) return;
  sources.isInWall = isWall;
  lookAround(sources, x, y, gap, radius);
  const masks = { sources, start: number * MASK_WORDS };
  const { seen, walls } = sources;
  const full = masks.start + OUTLOOK_ROWS;
  // A wall holds no light; and where no change comes between, a cell is lit as it was.
  for (let row = 0; row <= radius * 2; row++) {
    const unsure = isAsItWas ? behindChanges(sources, radius, row) : -1;
    seen[row] &= unsure & ~walls[row];
    sources.masks[full + row] &= ~unsure;
  }
  hideByHeight(sources, radius);
  for (let row = 0; row <= radius * 2; row++)
    seen[row] |= sources.masks[full + row];
  walkSpans(radius, radius, radius, radius * radius, keepRow, masks);
  source.shownX = x;
  source.shownY = y;
  source.shownZ = sources.z;
  source.shownRadius = radius;
  source.shownBrightness = brightness;
  changeLight(sources, number, brightness, 1);
}

/** The cells of a row of the disc to which the light may pass through something that has changed. */
function behindChanges(sources: Sources, radius: Cell, row: Cell): number {
  const { world, changes, x, y, left } = sources;
  const top = Math.min(y, sources.top + row);
  const bottom = Math.max(y, sources.top + row);
  if (!hasChangedIn(world, changes, left, top, x + radius, bottom)) return 0;
  // Unchanged columns from `west` to `east`.
  let west = x + 1;
  let east = x - 1;
  while (west > left && !hasChangedIn(world, changes, west - 1, top, x, bottom))
    west--;
  while (
    east < x + radius &&
    !hasChangedIn(world, changes, x, top, east + 1, bottom)
  )
    east++;
  return west > east ? -1 : ~((2 << (east - left)) - (1 << (west - left)));
}

function changeLight(
  sources: Sources,
  number: number,
  brightness: number,
  sign: number,
): void {
  const hasShapes = sources.world.level.shapes.length > 0;
  if (hasShapes) shineOnGaps(sources, number, brightness, sign);
  else shine(sources, number, brightness, sign);
}

/** Where a source's masks are. */
interface MaskPlace {
  readonly sources: Sources;
  readonly start: number;
}

/** Stores a row of a source's masks. Light spills one cell past open floor that is seen, which softens the edges of shadows. */
function keepRow(row: Cell, left: Cell, right: Cell, place: MaskPlace): void {
  const { sources, start } = place;
  const { masks } = sources;
  const full = sources.seen[row] & ~sources.doubts[row];
  const open = full & ~sources.screens[row];
  let lit = full | (open << 1) | (open >> 1);
  if (row > 0) lit |= openIn(sources, row - 1);
  if (row < left + right) lit |= openIn(sources, row + 1);
  masks[start + row] = lit & ((2 << right) - (1 << left));
  masks[start + OUTLOOK_ROWS + row] = full;
}

function openIn(sources: Sources, row: Cell): number {
  const { seen, screens, doubts } = sources;
  return seen[row] & ~(screens[row] | doubts[row]);
}

/**
 * Adds a source's light to the cells in its masks; or with a `sign` of −1, takes it away.
 * @hot
 */
function shine(
  sources: Sources,
  number: number,
  brightness: number,
  sign: number,
): void {
  const { world, masks } = sources;
  const { light, level } = world;
  const { shownX, shownY, shownRadius: radius } = sources.list.at(number);
  const left = shownX - radius;
  const top = shownY - radius;
  const reach = (radius + 1) << 3;
  const slope = idiv(brightness << 12, reach);
  // Columns that are off the level have no bits, and no place in `light`.
  const from = Math.max(-1 - left, 0);
  const end = Math.min(radius * 2, level.width - left) + 1;
  for (let row = 0; row <= radius * 2; row++) {
    const lit = masks[number * MASK_WORDS + row];
    if (lit === 0) continue;
    const half = ~masks[number * MASK_WORDS + OUTLOOK_ROWS + row];
    const cells = cellIndex(level, left, top + row);
    const distances = distancesOf(radius, row);
    for (let i = from; i < end; i++) {
      if (((lit >> i) & 1) === 0) continue;
      const share = shareOf(reach - DISTANCES[distances + i], slope, half >> i);
      const was = light[cells + i];
      light[cells + i] =
        was + share < MOST_LIGHT
          ? was + share * sign
          : crowdedCell(sources, left + i, top + row, was, share * sign);
    }
  }
}

/** As `shine`, in a level where a cell may have several gaps. */
function shineOnGaps(
  sources: Sources,
  number: number,
  brightness: number,
  sign: number,
): void {
  const { light, level } = sources.world;
  const { shownX, shownY, shownRadius: radius } = sources.list.at(number);
  const reach = (radius + 1) << 3;
  const slope = idiv(brightness << 12, reach);
  for (let row = 0; row <= radius * 2; row++) {
    const y = shownY - radius + row;
    let lit = sources.masks[number * MASK_WORDS + row];
    const full = sources.masks[number * MASK_WORDS + OUTLOOK_ROWS + row];
    for (let i = 0; lit !== 0; i++, lit >>= 1) {
      if ((lit & 1) === 0) continue;
      const x = shownX - radius + i;
      const cell = cellAt(level, x, y);
      const nearness = reach - DISTANCES[distancesOf(radius, row) + i];
      for (let gap = cell; isGap(gap); gap = nextGapOfCell(level, cell, gap)) {
        const spot = { x, y, gap };
        const isPlain =
          ((full >> i) & 1) !== 0 &&
          !hasTrait(level, cell, TRAIT_STACKED | TRAIT_DIAGONAL);
        const lighting = isPlain
          ? Lighting.Full
          : lightingOf(sources, number, spot);
        if (lighting === Lighting.None) continue;
        const change = shareOf(nearness, slope, lighting) * sign;
        const node = nodeOf(level, cellIndex(level, x, y), gap);
        const was = light[node];
        light[node] =
          was + abs(change) < MOST_LIGHT
            ? was + change
            : crowdedLight(sources, spot, was, change);
      }
    }
  }
}

/** Where a row of a disc starts in `DISTANCES`. */
function distancesOf(radius: Cell, row: Cell): number {
  const margin = MAX_LIGHT_RADIUS - radius;
  return (margin + row) * OUTLOOK_ROWS + margin;
}

/**
 * Light falls evenly, to nothing one cell past the radius: of all curves, that
 * makes the least step from a cell to the next. `nearness` is the way still to
 * go. The cell gets half if the low bit of `half` is set.
 */
function shareOf(nearness: number, slope: number, half: number): number {
  return (nearness * slope + 0x800) >> (12 + (half & 1));
}

/** `crowdedLight` for a cell of one gap. Its record is kept out of the hot loop. */
function crowdedCell(
  sources: Sources,
  x: Cell,
  y: Cell,
  was: number,
  change: number,
): number {
  const gap = cellAt(sources.world.level, x, y);
  return crowdedLight(sources, { x, y, gap }, was, change);
}

/** A gap's light after a change. One that was at the top of its byte has lost count, and is added up afresh. */
function crowdedLight(
  sources: Sources,
  spot: Spot,
  was: number,
  change: number,
): number {
  if (was < MOST_LIGHT || change >= 0)
    return Math.min(was + change, MOST_LIGHT);
  const { list, end } = sources;
  let sum = sources.world.level.ambient;
  for (let number = 0; number < end && sum < MOST_LIGHT; number++) {
    const lighting = lightingOf(sources, number, spot);
    if (lighting === Lighting.None) continue;
    const source = list.at(number);
    const radius = source.shownRadius;
    const column = spot.x - source.shownX + radius;
    const row = spot.y - source.shownY + radius;
    const reach = (radius + 1) << 3;
    sum += shareOf(
      reach - DISTANCES[distancesOf(radius, row) + column],
      idiv(source.shownBrightness << 12, reach),
      lighting,
    );
  }
  return Math.min(sum, MOST_LIGHT);
}
