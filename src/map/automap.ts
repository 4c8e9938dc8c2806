import { hasTrait } from "../level/gaps.js";
import { TRAIT_STACKED } from "../level/layout.js";
import { cellIndex } from "../level/level.js";
import { LOWEST } from "../level/placings.js";
import type { OnStorey, Point, Pose } from "../level/plan.js";
import type { Angle } from "../numbers/angle.js";
import type { Colour } from "../numbers/colour.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  type Pixel,
} from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import type { Band } from "../paint/band.js";
import type { Surface } from "../paint/surface.js";
import { eyeIn } from "../sight/eye.js";
import {
  MAX_OUTLOOK_RADIUS,
  Outlook,
  hideByHeight,
  lookAround,
} from "../sight/outlook.js";
import { NO_ROOF, gapAt, isFlat } from "../world/cells.js";
import { hasChangedNear } from "../world/changes.js";
import type { World } from "../world/world.js";
import { fillCells, isSeen, nodeShown } from "./cells.js";
import { KEY_COLOURS, MapColour } from "./colours.js";
import { MAX_DISC_RADIUS, fillDisc, fillLine } from "./shapes.js";
import { type Clip, Viewport, pixelX, pixelY } from "./viewport.js";

/** What `new Automap` takes. */
export interface AutomapOptions {
  /** How far it sees, all round: 8 cells by default, and from 1 to 12. */
  radius?: Cell;
  /** The colours of the doors that need key 1, key 2 and so on. */
  keyColours?: readonly Colour[];
}

/** The `x` of an outlook that has not looked yet. */
const NOWHERE: Cell = -1;

/** As the `z` of a mark. */
const ANY_STOREY: Fixed = NO_ROOF;

/**
 * A map that shows only what has been seen. Locked doors have their keys' colours, and secret
 * walls look like any other.
 */
export class Automap {
  private readonly world: World;
  private readonly radius: Cell;
  private readonly outlook: Outlook;
  private readonly viewport: Viewport;
  private loads = 0;
  /** The value of `world.changes` when it last looked. */
  private changes = 0;

  constructor(world: World, { radius = 8, keyColours }: AutomapOptions = {}) {
    this.world = world;
    this.radius = clamp(radius, 1, MAX_OUTLOOK_RADIUS) | 0;
    this.outlook = new Outlook(world);
    this.viewport = new Viewport(
      KEY_COLOURS.map((colour, key) => keyColours?.[key] ?? colour),
    );
    world.automap = this;
    this.load();
  }

  /** @internal A bit for each of the level's nodes. */
  get seen(): Uint8Array {
    if (this.loads !== this.world.loads) this.load();
    return this.viewport.seen;
  }

  /** Forgets everything. The other methods call this if the world has loaded a level since. */
  load(): void {
    const { viewport, world } = this;
    const size = seenBytes(world);
    if (viewport.seen.length < size)
      viewport.seen = new Uint8Array(allocate(size));
    viewport.seen.fill(0);
    this.outlook.x = NOWHERE;
    this.loads = world.loads;
  }

  /** Reveals all that can be seen from the eye's cell, on the storey at its `z`. Standing still costs little. */
  tick(eye: Point & OnStorey): void {
    const { world } = this;
    if (this.loads !== world.loads) this.load();
    const { x, y, z = LOWEST } = eye;
    if (this.isStale(x, y, z)) this.reveal(x, y, z);
  }

  /** Whether a cell has been seen, on the storey at `z`. */
  hasSeen(x: Cell, y: Cell, z: Fixed = LOWEST): boolean {
    const { world } = this;
    if (this.loads !== world.loads) this.load();
    return (
      world.level.contains(x, y) && hasSeen(world, this.viewport.seen, x, y, z)
    );
  }

  /** Folds what has been seen into a hash. */
  hash(hash: number): number {
    return hashSeen(hash, this.seen, seenBytes(this.world));
  }

  /** Covers a box with the map of the player's storey, and the player on it. `scale` is as for `drawMap`. */
  draw(
    surface: Surface,
    player: Pose & OnStorey,
    x: Pixel,
    y: Pixel,
    width: Pixel,
    height: Pixel,
    scale: Pixel = 0,
  ): void {
    const { viewport, world } = this;
    if (this.loads !== world.loads) this.load();
    viewport.cover(surface, x, y, width, height);
    if (!viewport.show(world, player, scale)) return;
    const eyeX = pixelX(viewport, player.x);
    const eyeY = pixelY(viewport, player.y);
    const angle = player.angle | 0;
    if (surface.hasPixels) {
      const { right, bottom } = viewport;
      // prettier-ignore
      surface.paint!(paintAutomap, x, y, right, bottom, viewport, world, eyeX, eyeY, angle);
    } else {
      fillAutomap(viewport, viewport, world, eyeX, eyeY, angle);
    }
  }

  /** After `draw`, puts a square dot (one fill) at a point, if its cell has been seen. With a `z`, only if that storey is the one shown. */
  mark(colour: Colour, x: Fixed, y: Fixed, z?: Fixed): void {
    const { viewport, world } = this;
    if (this.loads !== world.loads) this.load();
    if (!showsPoint(viewport, world, x, y, z ?? ANY_STOREY)) return;
    const radius = markRadius(viewport);
    const left = pixelX(viewport, x) - radius;
    const top = pixelY(viewport, y) - radius;
    viewport.fill(colour, left, top, radius * 2, radius * 2);
  }

  /** Whether the eye is in another gap than it last was, or the world has changed. @kernel */
  private isStale(x: Fixed, y: Fixed, z: Fixed): boolean {
    const { world, outlook } = this;
    return (
      x >> FIXED_BITS !== outlook.x ||
      y >> FIXED_BITS !== outlook.y ||
      this.changes !== world.changes ||
      gapAt(world, x, y, z) !== outlook.gap
    );
  }

  /** Adds the view from a point to what has been seen, unless it is the last one and nothing near has changed since. @kernel */
  private reveal(eyeX: Fixed, eyeY: Fixed, z: Fixed): void {
    const { world, outlook, radius, changes } = this;
    const x = eyeX >> FIXED_BITS;
    const y = eyeY >> FIXED_BITS;
    if (!world.level.contains(x, y)) return;
    const gap = gapAt(world, eyeX, eyeY, z);
    const hasMoved = x !== outlook.x || y !== outlook.y || gap !== outlook.gap;
    this.changes = world.changes;
    if (!hasMoved && !hasChangedNear(world, changes, x, y, radius)) return;
    lookAround(outlook, x, y, gap, radius);
    if (!isFlat(world)) {
      sift(outlook, this.viewport.seen, false);
      hideByHeight(outlook, radius);
    }
    sift(outlook, this.viewport.seen, true);
  }
}

function seenBytes(world: World): number {
  return (world.level.nodeCount + 7) >> 3;
}

/** Takes out of an outlook the cells that the map has already; and, if it `adds`, gives the map the others. */
function sift(outlook: Outlook, seen: Uint8Array, adds: boolean): void {
  const { level } = outlook.world;
  const { cells } = level;
  const hasStoreys = level.nodes.length > 0;
  for (let row = 0; row <= outlook.eyeY * 2; row++) {
    let cell = cellIndex(level, outlook.left, outlook.top + row);
    let left = outlook.seen[row];
    for (let bit = 1; bit <= left; bit <<= 1, cell++) {
      if ((left & bit) === 0) continue;
      const isStacked =
        hasStoreys && hasTrait(level, cells[cell], TRAIT_STACKED);
      const node = isStacked ? nodeShown(level, cell, outlook.z) : cell;
      if (isSeen(seen, node)) left ^= bit;
      else if (adds) seen[node >> 3] |= 1 << (node & 7);
    }
    outlook.seen[row] = left;
  }
}

/** @kernel */
function hasSeen(
  world: World,
  seen: Uint8Array,
  x: Cell,
  y: Cell,
  z: Fixed,
): boolean {
  return isSeen(seen, nodeShown(world.level, cellIndex(world.level, x, y), z));
}

/** @kernel */
function showsPoint(
  viewport: Viewport,
  world: World,
  x: Fixed,
  y: Fixed,
  z: Fixed,
): boolean {
  const { level } = world;
  if (!level.contains(x >> FIXED_BITS, y >> FIXED_BITS)) return false;
  const cell = cellIndex(level, x >> FIXED_BITS, y >> FIXED_BITS);
  const node = nodeShown(level, cell, eyeIn(world, viewport.gap));
  const isOnStorey = z === ANY_STOREY || node === nodeShown(level, cell, z);
  return isOnStorey && isSeen(viewport.seen, node);
}

/** @kernel @internal */
export function hashSeen(hash: number, seen: Uint8Array, size: number): number {
  for (let i = 0; i < size; i++) hash = mix(hash, seen[i]);
  return hash;
}

/** @kernel @internal */
export function paintAutomap(
  band: Band,
  viewport: Viewport,
  world: World,
  x: Pixel,
  y: Pixel,
  angle: Angle,
): void {
  fillAutomap(band, viewport, world, x, y, angle);
}

/** The player is a disc with a pointer. */
function fillAutomap(
  target: Clip,
  viewport: Viewport,
  world: World,
  x: Pixel,
  y: Pixel,
  angle: Angle,
): void {
  fillCells(target, viewport, world);
  const radius = markRadius(viewport);
  const toX = x + imuldiv(radius * 2 + 3, cos(angle), UNIT);
  const toY = y + imuldiv(radius * 2 + 3, sin(angle), UNIT);
  fillLine(target, MapColour.Ray, x, y, toX, toY);
  fillDisc(target, MapColour.Player, x, y, radius);
}

function markRadius(viewport: Viewport): Pixel {
  return clamp((viewport.scale + 2) >> 2, 1, MAX_DISC_RADIUS);
}
