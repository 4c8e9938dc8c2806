import type { Pose } from "../level/plan.js";
import type { Colour } from "../numbers/colour.js";
import { type Cell, type Fixed, type Pixel, cellOf } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import type { Surface } from "../paint/surface.js";
import { MAX_SWEEP_RADIUS, Sweep, TICK_WORK } from "../sight/sweep.js";
import type { World } from "../world/world.js";
import { KEY_COLOURS, MapColour } from "./colours.js";
import { MAP_FILLS } from "./map.js";
import { Seen } from "./seen.js";
import { MAX_DISC_RADIUS, fillDisc, fillLine } from "./shapes.js";
import { Sheet } from "./sheet.js";
import { Tiles } from "./tiles.js";

export interface AutomapOptions {
  /** How far it sees, all round: 8 cells by default, and from 1 to 12. */
  radius?: Cell;
  /** The colours of the doors that need key 1, key 2 and so on. */
  keyColours?: readonly Colour[];
}

/** In the units of `Sweep`. */
const STEP_WORK = 20;
const START_WORK = 10;
const CELL_WORK = 6;

const POINTER_FILLS = 12;
const TILE_FILLS = MAP_FILLS - POINTER_FILLS - MAX_DISC_RADIUS;

/** A map that shows only what has been seen. */
export class Automap {
  private readonly world: World;
  private readonly radius: Cell;
  private readonly tiles: Tiles;
  private readonly seen = new Seen();
  private readonly sheet = new Sheet();
  private readonly sweep: Sweep;
  private readonly reveal: (x: Cell, y: Cell) => void;
  private loads = 0;
  private stoodIn = -1;
  /** The cell from which it last looked, and the count of fixture changes then. */
  private lookedFrom = -1;
  private changes = 0;

  constructor(world: World, options: AutomapOptions = {}) {
    const seen = this.seen;
    this.world = world;
    this.radius = clamp(options.radius ?? 8, 1, MAX_SWEEP_RADIUS) | 0;
    this.tiles = new Tiles(options.keyColours ?? KEY_COLOURS, seen);
    this.reveal = (x, y) => {
      seen.words[(y + 1) * seen.pitch + (++x >> 4)] |= 1 << (x & 15);
    };
    this.sweep = new Sweep(world.isOpaque, this.reveal, CELL_WORK);
    this.load();
  }

  /** Forgets everything. The other methods call this if the world has loaded a level since. */
  load(): void {
    this.loads = this.world.loads;
    this.seen.load(this.world.level);
    this.sweep.waiting = 0;
    this.stoodIn = this.lookedFrom = -1;
    this.tiles.stale = true;
  }

  /** Reveals a bounded share of what can be seen from the eye's cell. Standing still costs little. */
  tick(eye: Pick<Pose, "x" | "y">): void {
    const { world, sweep } = this;
    if (this.loads !== world.loads) this.load();
    const x = cellOf(eye.x);
    const y = cellOf(eye.y);
    if (!world.level.contains(x, y)) return;
    const cell = (y << 16) | x;
    let work = TICK_WORK;
    if (cell !== this.stoodIn) {
      this.stoodIn = cell;
      this.revealBeside(x, y);
      work -= STEP_WORK;
    }
    if (sweep.waiting === 0) {
      const changes = world.fixtures.changes;
      if (cell === this.lookedFrom && changes === this.changes) return;
      this.lookedFrom = cell;
      this.changes = changes;
      sweep.start(x, y, this.radius);
      work -= START_WORK;
    }
    this.tiles.stale = true;
    sweep.advance(work);
  }

  /** Reveals at once all that can be seen from the eye's cell. */
  settle(eye: Pick<Pose, "x" | "y">): void {
    // The first turn finishes any sweep that began somewhere else.
    for (let turn = 0; turn < 2; turn++) {
      this.tick(eye);
      while (this.sweep.waiting > 0) this.sweep.advance(TICK_WORK);
    }
    this.tiles.stale = true;
  }

  hasSeen(x: Cell, y: Cell): boolean {
    if (this.loads !== this.world.loads) this.load();
    return this.world.level.contains(x, y) && this.seen.has(x, y);
  }

  /** Folds what has been seen into a hash. */
  hash(hash: number): number {
    if (this.loads !== this.world.loads) this.load();
    const { words, size } = this.seen;
    for (let i = 0; i < size; i++) hash = mix(hash, words[i]);
    return hash;
  }

  /** Covers a box with the map, and the player on it. `scale` is as for `drawMap`. */
  draw(
    surface: Surface,
    player: Pose,
    x: Pixel,
    y: Pixel,
    width: Pixel,
    height: Pixel,
    scale: Pixel = 0,
  ): void {
    const { sheet, world } = this;
    if (this.loads !== world.loads) this.load();
    sheet.place(surface, x, y, width, height);
    if (!(width >= 1 && height >= 1)) return;
    this.tiles.draw(sheet, world, player, scale, TILE_FILLS);

    const eyeX = sheet.pixelX(player.x);
    const eyeY = sheet.pixelY(player.y);
    const radius = this.markRadius();
    const dx = imuldiv(radius * 2 + 3, cos(player.angle), UNIT);
    const dy = imuldiv(radius * 2 + 3, sin(player.angle), UNIT);
    fillLine(sheet, MapColour.Ray, eyeX, eyeY, dx, dy, POINTER_FILLS);
    fillDisc(sheet, MapColour.Player, eyeX, eyeY, radius);
  }

  /** After `draw`, puts a square dot (one fill) at a point, if its cell has been seen. */
  mark(colour: Colour, x: Fixed, y: Fixed): void {
    if (!this.hasSeen(cellOf(x), cellOf(y))) return;
    const sheet = this.sheet;
    const radius = this.markRadius();
    const left = sheet.pixelX(x) - radius;
    const top = sheet.pixelY(y) - radius;
    sheet.fill(colour, left, top, left + radius * 2, top + radius * 2);
  }

  private markRadius(): Pixel {
    return clamp((this.sheet.scale + 2) >> 2, 1, MAX_DISC_RADIUS);
  }

  /** A sweep takes longer than a step, and this keeps the path that was walked free of gaps. */
  private revealBeside(x: Cell, y: Cell): void {
    const reveal = this.reveal;
    this.seen.widen(x, y, this.radius);
    this.tiles.stale = true;
    reveal(x, y);
    reveal(x - 1, y);
    reveal(x + 1, y);
    reveal(x, y - 1);
    reveal(x, y + 1);
  }
}
