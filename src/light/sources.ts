/**
 * The sources of light, and the kernels that keep `world.light` right.
 *
 * Each source remembers the cells that it has lit, so a change costs only that
 * source's disc: its old light is taken away, and its new light added.
 */
import { forEachInCircle, walkSpans } from "../circle/circle.js";
import { THING_FIELDS } from "../level/layout.js";
import { type Level, cellIndex } from "../level/level.js";
import { FULL_LIGHT } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { idiv, max, min, root } from "../numbers/integer.js";
import {
  MAX_OUTLOOK_RADIUS,
  OUTLOOK_ROWS,
  Outlook,
  hasChangedNear,
  lookAround,
} from "../sight/outlook.js";
import { isOpaque } from "../world/cells.js";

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

/** The distance of each cell of the largest disc from its centre, in eighths of a cell. */
const DISTANCES = new Uint8Array(OUTLOOK_ROWS * OUTLOOK_ROWS);
forEachInCircle(0, 0, MAX_LIGHT_RADIUS, (x, y) => {
  DISTANCES[distancesOf(0, y) + x] = root((x * x + y * y) << 6);
});

/** Frees every source, and leaves only the ambient light. @kernel */
export function putOut(sources: Sources): void {
  const { light, level } = sources.world;
  sources.words.fill(0, 0, sources.end);
  sources.end = 0;
  light.fill(level.ambient, 0, light.length);
}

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
  if (shown > 0) shine(sources, source, shown, -1);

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
  shine(sources, source, brightness, 1);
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

/**
 * Adds a source's light to the cells in its masks; or with a `sign` of −1, takes it away.
 * @hot
 */
function shine(
  sources: Sources,
  source: number,
  brightness: number,
  sign: number,
): void {
  const { world, words } = sources;
  const { light, level } = world;
  const radius = words[source + Source.ShownRadius];
  const left = words[source + Source.ShownX] - radius;
  const top = words[source + Source.ShownY] - radius;
  const reach = (radius + 1) << 3;
  const slope = idiv(brightness << 12, reach);
  // Columns that are off the level have no bits, and no place in `light`.
  const from = max(-1 - left, 0);
  const end = min(radius * 2, level.width - left) + 1;
  for (let row = 0; row <= radius * 2; row++) {
    const lit = words[source + Source.Lit + row];
    if (lit === 0) continue;
    const half = ~words[source + Source.Full + row];
    const cells = cellIndex(level, left, top + row);
    const distances = distancesOf(radius, row);
    for (let i = from; i < end; i++) {
      if (((lit >> i) & 1) === 0) continue;
      const share = shareOf(reach - DISTANCES[distances + i], slope, half >> i);
      const was = light[cells + i];
      light[cells + i] =
        was + share < MOST_LIGHT
          ? was + share * sign
          : crowdedLight(sources, left + i, top + row, was, share * sign);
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

/** A cell's light after a change, near the top of its byte. One that was at the top has lost count, and is added up afresh. */
function crowdedLight(
  sources: Sources,
  x: Cell,
  y: Cell,
  was: number,
  change: number,
): number {
  if (was < MOST_LIGHT || change >= 0) return min(was + change, MOST_LIGHT);
  const { words, end } = sources;
  let sum = sources.world.level.ambient;
  for (let at = 0; at < end && sum < MOST_LIGHT; at += Source.Words) {
    const radius = words[at + Source.ShownRadius];
    const column = x - words[at + Source.ShownX] + radius;
    const row = y - words[at + Source.ShownY] + radius;
    if (min(column, row) < 0 || max(column, row) > radius * 2) continue;
    if (((words[at + Source.Lit + row] >> column) & 1) === 0) continue;
    const reach = (radius + 1) << 3;
    sum += shareOf(
      reach - DISTANCES[distancesOf(radius, row) + column],
      idiv(words[at + Source.ShownBrightness] << 12, reach),
      ~words[at + Source.Full + row] >> column,
    );
  }
  return min(sum, MOST_LIGHT);
}
