/**
 * The sources of light, and the kernels that keep `world.light` right.
 *
 * Each source remembers the cells that it has lit, so a change costs only that
 * source's disc: its old light is taken away, and its new light added.
 */
import { walkSpans } from "../circle/circle.js";
import { THING_FIELDS } from "../level/layout.js";
import type { Level } from "../level/level.js";
import { FULL_LIGHT } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { abs, idiv, max, min, root } from "../numbers/integer.js";
import {
  MAX_OUTLOOK_RADIUS,
  OUTLOOK_ROWS,
  Outlook,
  hasChangedNear,
  lookAround,
} from "../sight/outlook.js";
import { cellIndex, isOpaque } from "../world/cells.js";

export const MAX_LIGHT_RADIUS: Cell = MAX_OUTLOOK_RADIUS;

/** The words of a source. */
export const Source = Object.freeze({
  IsUsed: 0,
  /** Whether the next four differ from what `world.light` shows. */
  IsStale: 1,
  X: 2,
  Y: 3,
  Radius: 4,
  Brightness: 5,
  /** The same four, as `world.light` shows them. */
  ShownX: 6,
  ShownY: 7,
  ShownRadius: 8,
  ShownBrightness: 9,
  /** Two masks, as an `Outlook` has them: the cells that have any of its light, and those that have it in full. */
  Lit: 10,
  Full: 10 + OUTLOOK_ROWS,
  Words: 10 + OUTLOOK_ROWS * 2,
});

export class Sources extends Outlook {
  words = new Int32Array(0) as Int32Array;
  /** The word after the last source that has been used. */
  end = 0;
  /** Whether any source is stale. */
  isStale = false;
  /** The value of `world.changes` that the light shows. */
  changes = 0;
  /** The source being lit. */
  current = 0;
}

const THING_WORDS = THING_FIELDS.length;
const THING_X = THING_FIELDS.indexOf("x");
const THING_Y = THING_FIELDS.indexOf("y");
const THING_LIGHT = THING_FIELDS.indexOf("light");

/** A cell's byte stops at this. */
const MOST_LIGHT = 0xff;

/** The distance for each dx² + dy², in eighths of a cell. */
const DISTANCES = Uint8Array.from(
  { length: MAX_LIGHT_RADIUS * MAX_LIGHT_RADIUS + 1 },
  (_, square) => root(square << 6),
);

/** How many of a level's things give light. @kernel */
export function countLamps(level: Level): number {
  const { things } = level;
  let count = 0;
  for (let at = 0; at < things.length; at += THING_WORDS) {
    if (things[at + THING_LIGHT] > 0) count++;
  }
  return count;
}

/** Makes the level's lamps the first sources, and returns how many there are. @kernel */
export function addLamps(sources: Sources): number {
  const { things } = sources.world.level;
  let light = 0;
  for (let at = 0; at < things.length; at += THING_WORDS) {
    const radius = min(things[at + THING_LIGHT], MAX_LIGHT_RADIUS);
    if (radius <= 0) continue;
    claimSource(sources, light);
    moveSource(sources, light, things[at + THING_X], things[at + THING_Y]);
    changeSource(sources, light++, Source.Radius, radius, FULL_LIGHT);
  }
  return light;
}

/** Puts a source to use. False if it already is. @kernel */
export function claimSource(sources: Sources, light: number): boolean {
  const source = light * Source.Words;
  if (sources.words[source + Source.IsUsed] !== 0) return false;
  sources.words[source + Source.IsUsed] = 1;
  sources.end = max(sources.end, source + Source.Words);
  return true;
}

/** Moves a source, if it is in use, to the cell of a point. @kernel */
export function moveSource(
  sources: Sources,
  light: number,
  x: Fixed,
  y: Fixed,
): void {
  changeSource(sources, light, Source.X, x >> FIXED_BITS, y >> FIXED_BITS);
}

/** Sets two words in a row of a source, if it is in use. @kernel */
export function changeSource(
  sources: Sources,
  light: number,
  word: number,
  first: number,
  second: number,
): void {
  const { words } = sources;
  const source = light * Source.Words;
  const at = source + word;
  if (words[at] === first && words[at + 1] === second) return;
  if (words[source + Source.IsUsed] === 0) return;
  words[at] = first;
  words[at + 1] = second;
  words[source + Source.IsStale] = 1;
  sources.isStale = true;
}

/** Relights each source that has changed, or that the world has changed near. @kernel */
export function relight(sources: Sources): void {
  const { world, words, end, changes } = sources;
  const hasChanged = changes !== world.changes;
  for (let source = 0; source < end; source += Source.Words) {
    if (
      words[source + Source.IsStale] !== 0 ||
      (hasChanged &&
        words[source + Source.Brightness] > 0 &&
        hasChangedNear(
          world,
          changes,
          words[source + Source.X],
          words[source + Source.Y],
          words[source + Source.Radius],
        ))
    ) {
      relightSource(sources, source);
    }
  }
  sources.isStale = false;
  sources.changes = world.changes;
}

function relightSource(sources: Sources, source: number): void {
  const { world, words } = sources;
  const shown = words[source + Source.ShownBrightness];
  words[source + Source.IsStale] = 0;
  words[source + Source.ShownBrightness] = 0;
  if (shown > 0) shine(sources, source, shown, false);

  const x = words[source + Source.X];
  const y = words[source + Source.Y];
  const radius = words[source + Source.Radius];
  const brightness = words[source + Source.Brightness];
  if (brightness === 0 || isOpaque(world, x, y)) return;
  lookAround(sources, x, y, radius);
  sources.current = source;
  walkSpans(radius, radius, radius, radius * radius, keepRow, sources);
  words[source + Source.ShownX] = x;
  words[source + Source.ShownY] = y;
  words[source + Source.ShownRadius] = radius;
  words[source + Source.ShownBrightness] = brightness;
  shine(sources, source, brightness, true);
}

/** Stores a row of the masks. Light spills one cell past open floor that is seen, which softens the edges of shadows. */
function keepRow(row: Cell, left: Cell, right: Cell, sources: Sources): void {
  const { words, current } = sources;
  const full = sources.seen[row] & ~sources.walls[row];
  const open = full & ~sources.screens[row];
  let lit = full | (open << 1) | (open >> 1);
  if (row > 0) lit |= openIn(sources, row - 1);
  if (row < left + right) lit |= openIn(sources, row + 1);
  words[current + Source.Lit + row] = lit & ((2 << right) - (1 << left));
  words[current + Source.Full + row] = full;
}

function openIn(sources: Sources, row: Cell): number {
  return sources.seen[row] & ~(sources.walls[row] | sources.screens[row]);
}

/** Adds a source's light to the cells in its masks, or takes it away. */
function shine(
  sources: Sources,
  source: number,
  brightness: number,
  isAdding: boolean,
): void {
  const { world, words } = sources;
  const { light, level } = world;
  const x = words[source + Source.ShownX];
  const y = words[source + Source.ShownY];
  const radius = words[source + Source.ShownRadius];
  const reach = (radius + 1) << 3;
  const slope = idiv(brightness << 12, reach);
  for (let dy = 0 - radius; dy <= radius; dy++) {
    let lit = words[source + Source.Lit + radius + dy];
    let full = words[source + Source.Full + radius + dy];
    const middle = cellIndex(level, x, y + dy);
    for (let dx = 0 - radius; lit !== 0; dx++, lit >>= 1, full >>= 1) {
      if ((lit & 1) === 0) continue;
      const share = shareOf(reach, slope, dx * dx + dy * dy, full & 1);
      const was = light[middle + dx];
      if (isAdding) light[middle + dx] = min(was + share, MOST_LIGHT);
      else if (was < MOST_LIGHT) light[middle + dx] = was - share;
      else light[middle + dx] = recount(sources, x + dx, y + dy);
    }
  }
}

/**
 * Light falls evenly, to nothing one cell past the radius: of all curves, that
 * makes the least step from a cell to the next. A cell whose `full` is 0 gets half.
 */
function shareOf(
  reach: number,
  slope: number,
  square: number,
  full: number,
): number {
  return ((reach - DISTANCES[square]) * slope + 0x800) >> (13 - full);
}

/** Adds up a cell's light afresh: one that was at `MOST_LIGHT` has lost count. */
function recount(sources: Sources, x: Cell, y: Cell): number {
  const { words, end } = sources;
  let sum = sources.world.level.ambient;
  for (let at = 0; at < end && sum < MOST_LIGHT; at += Source.Words) {
    const radius = words[at + Source.ShownRadius];
    const dx = x - words[at + Source.ShownX];
    const dy = y - words[at + Source.ShownY];
    if (abs(dx) > radius || abs(dy) > radius) continue;
    const bit = radius + dx;
    if (((words[at + Source.Lit + radius + dy] >> bit) & 1) === 0) continue;
    const reach = (radius + 1) << 3;
    const slope = idiv(words[at + Source.ShownBrightness] << 12, reach);
    const full = (words[at + Source.Full + radius + dy] >> bit) & 1;
    sum += shareOf(reach, slope, dx * dx + dy * dy, full);
  }
  return min(sum, MOST_LIGHT);
}
