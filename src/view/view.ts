import {
  FULL_LIGHT,
  MAX_HEIGHT,
  type Pose,
  type Texture,
} from "../level/plan.js";
import { wholeTexture } from "../level/units.js";
import { type Angle, HALF_TURN, TURN } from "../numbers/angle.js";
import { BLEND_FULL, type Colour } from "../numbers/colour.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv, max, min } from "../numbers/integer.js";
import { allocate, roomFor } from "../numbers/memory.js";
import { atan2 } from "../numbers/trig.js";
import type { Pack } from "../pack/pack.js";
import { LOWEST } from "../world/cells.js";
import type { World } from "../world/world.js";
import { type ColumnHit, readColumnHit } from "./column.js";
import { placeEye } from "./eye.js";
import { type LensOptions, makeLens } from "./lens.js";
import {
  LOOK_BRIGHT,
  LOOK_MIRROR,
  MAX_SPRITES,
  MAX_VIEW_SIDE,
  RAY_BITS,
  Scene,
} from "./scene.js";
import { liftSprite, placeSprite, placeStamp } from "./sprites.js";

/** Join these to a sprite's texture with `|`. @enum */
export const Sprite = Object.freeze({
  /** Left and right are swapped. */
  Mirrored: LOOK_MIRROR,
  /** It gives its own light, as a flame does. */
  Bright: LOOK_BRIGHT,
});

/** A pose, and the height of its feet if it has one. `eyeZ` is that height smoothed, and comes first. */
export interface Viewpoint extends Pose {
  z?: Fixed;
  eyeZ?: Fixed;
}

/** A view's size, and how it sees. */
export interface ViewOptions extends LensOptions {
  /** Another view of the same level, whose flash and table of shades this one uses. That saves 16 KB of RAM. */
  coloursOf?: View;
}

const MAX_STAMP_SIZE: Pixel = 0x7fff;
const MAX_GLOW_REACH: Fixed = 64 * ONE;
/** Past any level, and within what a kernel can take. */
const MAX_PLACE: Fixed = 1 << 30;

/** A camera and its draw list. Each frame: `cast`, add sprites, and give it to a screen. */
export class View {
  /** The world and pose of the last cast. There is no world before the first, or after one that threw. */
  world: World | undefined;
  /** @internal */
  readonly scene: Scene;
  private loads = 0;
  x: Fixed = 0;
  y: Fixed = 0;
  angle: Angle = 0;
  /** @internal Goes up with each `cast`. */
  casts = 0;
  readonly width: Pixel;
  readonly height: Pixel;
  readonly pack: Pack;
  /** @internal */
  declare readonly coloursOf?: View;

  /**
   * Adds a square billboard, `size` a side (one tile by default, and at most
   * 8), with its bottom `lift` above the floor; `ONE - size` hangs it.
   * @kernel @cut toPlace
   */
  readonly addSprite = (
    texture: Texture,
    x: Fixed,
    y: Fixed,
    size: Fixed = ONE,
    lift: Fixed = 0,
  ): void => {
    if (!this.isPlaceable(x, y, lift)) return;
    liftSprite(this, texture, x, y, lift, size);
  };

  /** Throws a RangeError if a setting is out of range. */
  constructor(pack: Pack, options: ViewOptions = {}) {
    this.scene = new Scene(pack, makeLens(options));
    this.width = this.scene.width;
    this.height = this.scene.height;
    this.pack = pack;
    if (options.coloursOf) {
      if (options.coloursOf.pack !== pack)
        throw new RangeError("views that share colours must have one pack");
      this.coloursOf = options.coloursOf.coloursOf ?? options.coloursOf;
    }
    this.look(0);
  }

  /** From the eye to the projection plane, in pixels. For reports: it is a double. */
  get planeDistance(): number {
    return this.scene.plane / (1 << RAY_BITS);
  }

  /** How many sprites in sight this frame has had no room for. Particles go first, and then the farthest. If any but particles go, the next cast makes more room, for up to 1,024. */
  get spritesDropped(): number {
    return this.scene.dropped;
  }

  /**
   * How far this frame is behind the last tick, as a share of `ONE` tick. It is 0 but for a stage
   * on a host that draws between ticks. To make a sprite of your own as smooth, put it back by its speed times this.
   */
  get lag(): Fixed {
    return this.scene.lag;
  }

  /** Looks up by `pitch` pixels (down if negative), from a height above the feet. @kernel @cut toSetting */
  look(pitch: Pixel, eyeHeight: Fixed = ONE >> 1): void {
    const { scene } = this;
    scene.pitch = clamp(pitch, -MAX_VIEW_SIDE, MAX_VIEW_SIDE);
    scene.eyeHeight = clamp(eyeHeight, 0, MAX_HEIGHT);
  }

  /** Adds light at the eye, which falls smoothly to none at depth `reach`. @kernel @cut toSetting */
  setGlow(light: number, reach: Fixed): void {
    const { scene } = this;
    scene.glow = clamp(light, 0, FULL_LIGHT);
    scene.glowReach = clamp(reach, 0, MAX_GLOW_REACH);
  }

  /** Tints the whole view: 0 is not at all, and 32 is the colour alone. @kernel @cut toSetting */
  setFlash(colour: Colour, amount: number): void {
    const { scene } = this;
    scene.flashColour = colour & 0xffff;
    scene.flashAmount = clamp(amount, 0, BLEND_FULL);
  }

  /**
   * Starts a frame: puts the eye at a pose, and clears the sprites.
   * Throws a RangeError if the eye is inside a wall.
   */
  cast(world: World, eye: Viewpoint): void {
    const { scene } = this;
    if (world !== scene.world || world.loads !== this.loads) this.bind(world);
    if (world.floors !== scene.floors) this.readTables(world);
    if (scene.needsRoom) this.grow();
    this.world = undefined;
    let { x, y, angle } = eye;
    if (x !== (x | 0) || y !== (y | 0) || angle !== (angle | 0)) {
      x = whole(x, "x", "4096ths of a tile");
      y = whole(y, "y", "4096ths of a tile");
      angle = whole(angle % TURN, "angle", "65,536ths of a turn");
    }
    const z = eye.eyeZ ?? eye.z;
    const feet = z === undefined ? LOWEST : whole(z, "z", "4096ths of a tile");
    if (!placeEye(scene, x, y, feet, angle & (TURN - 1))) {
      throw new RangeError(
        `the eye is inside a wall, in cell (${x >> FIXED_BITS}, ${y >> FIXED_BITS})`,
      );
    }
    this.world = world;
    this.x = x;
    this.y = y;
    this.angle = angle;
    this.casts++;
  }

  /** As `addSprite`, with its bottom at the height `z` in the world, whatever floor is under it. @kernel @cut toPlace */
  addSpriteAt(
    texture: Texture,
    x: Fixed,
    y: Fixed,
    z: Fixed,
    size: Fixed = ONE,
  ): void {
    if (this.isPlaceable(x, y, z)) placeSprite(this, texture, x, y, z, size);
  }

  /** Adds a square picture in front of everything, such as a held weapon, lit as the eye's cell is. */
  addStamp(texture: Texture, left: Pixel, top: Pixel, size: Pixel): void {
    this.checkCast();
    if (!(size >= 1 && size <= MAX_STAMP_SIZE)) return;
    if (!(top < this.height && top + size > 0)) return;
    if (!(left < this.width && left + size > 0)) return;
    placeStamp(this.scene, wholeTexture(texture), left, top, size);
  }

  /**
   * Which of eight pictures shows something at this pose: 0 as it faces the
   * eye, 2 as it faces the viewer's left, 4 from behind, 6 as it faces right.
   */
  facingOf(pose: Pose): number {
    const toEye = atan2(pose.y - this.y, pose.x - this.x) + HALF_TURN;
    return ((pose.angle - toEye + (TURN >> 4)) >> 13) & 7;
  }

  /** Fills `hit` with the face that a column has at the height of the eye, behind any grates, sprites and fog. */
  readColumn(column: Pixel, hit: ColumnHit): void {
    this.checkCast();
    if (!(column >= 0 && column < this.width)) {
      throw new RangeError(`the view has no column ${column}`);
    }
    readColumnHit(this.scene, column, hit);
  }

  /**
   * @internal For whoever reads the draw list: returns the world that it shows, or
   * throws a RangeError if there is none.
   */
  checkCast(): World {
    const { world } = this;
    if (world !== undefined && world.loads === this.loads) return world;
    if (world) {
      throw new RangeError(
        "the view has not been cast since its world loaded a level: call view.cast first",
      );
    }
    throw new RangeError("the view has not been cast: call view.cast first");
  }

  /** @internal Makes one of a sprite's numbers whole. One that is too large, or no number, leaves the sprite out. */
  toPlace(value: number, name: string): number {
    if (name === "size" && value > 0 && value < 1) {
      throw new RangeError(
        `a sprite's size is in 4096ths of a tile: use toFixed(${value})`,
      );
    }
    if (name === "texture") return wholeTexture(value);
    if (value < MAX_PLACE && value > -MAX_PLACE) return value | 0;
    return value > 0 ? MAX_PLACE : -MAX_PLACE;
  }

  /** @internal Makes a setting whole. One that is too large stays large. */
  toSetting(value: number): number {
    return clamp(value, -MAX_PLACE, MAX_PLACE) | 0;
  }

  private isPlaceable(x: Fixed, y: Fixed, z: Fixed): boolean {
    this.checkCast();
    return max(x, max(y, z)) < MAX_PLACE && min(x, min(y, z)) > -MAX_PLACE;
  }

  private readTables({ floors, ceilings, fixtures }: World): void {
    const { scene } = this;
    scene.floors = floors;
    scene.ceilings = ceilings;
    scene.boxes = fixtures.boxes;
  }

  private bind(world: World): void {
    const { scene } = this;
    const { level } = world;
    this.loads = world.loads;
    scene.world = world;
    scene.level = level;
    this.readTables(world);
    scene.sky = level.sky;
    scene.fogDistance = level.fogDistance;
    scene.surveyed = ~world.changes;
    const tiles = world.floors.length;
    if (scene.heights.length < tiles) {
      const room = roomFor(tiles, scene.heights.length);
      scene.heights = new Int32Array(allocate(room * 4));
    }
    scene.fogScale = level.fogDistance && idiv(scene.plane, level.fogDistance);
  }

  /** @internal Whether this frame has dropped sprites that the next cast will have room for. */
  get willGrow(): boolean {
    return this.scene.needsRoom && this.scene.order.length < MAX_SPRITES;
  }

  private grow(): void {
    if (!this.willGrow) return;
    const { scene } = this;
    const wanted = (scene.order.length + scene.dropped + 127) & ~63;
    scene.makeRoom(min(wanted, MAX_SPRITES));
  }
}

/** A number of a pose, without its fraction. */
function whole(value: number, name: string, unit: string): number {
  if (value >= MAX_PLACE) return MAX_PLACE;
  if (value <= -MAX_PLACE) return -MAX_PLACE;
  if (typeof value === "number" && value === value) return value | 0;
  throw new RangeError(`the eye's ${name} must be a number, in ${unit}`);
}
