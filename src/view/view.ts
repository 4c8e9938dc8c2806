import { FLAT_CEILING, FLAT_FLOOR, Header } from "../level/layout.js";
import { FULL_LIGHT, type Pose, type Texture } from "../level/plan.js";
import { type Angle, HALF_TURN, TURN } from "../numbers/angle.js";
import { BLEND_FULL, type Colour } from "../numbers/colour.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { atan2, cos, sin } from "../numbers/trig.js";
import type { Pack } from "../pack/pack.js";
import type { World } from "../world/world.js";
import { Billboard } from "./billboard.js";
import { type Caster, createCaster } from "./caster.js";
import { type ColumnHit, readColumn } from "./column.js";
import { Face } from "./face.js";
import { type Lens, type ViewOptions, makeLens } from "./lens.js";
import {
  type AddSprite,
  type OverlayList,
  SPRITE_RANGE,
  createOverlayList,
} from "./overlays.js";
import {
  Camera,
  LOOK_BRIGHT,
  LOOK_MIRROR,
  LOOK_PICTURE,
  LOOK_X_SHIFT,
  LOOK_Y_SHIFT,
  MAX_VIEW_SIDE,
  RAY_BITS,
  SPRITE_BITS,
  type Scene,
} from "./scene.js";

/** Join these to a sprite's texture with `|`. */
export const Sprite = Object.freeze({
  /** Left and right are swapped. */
  Mirrored: LOOK_MIRROR,
  /** It gives its own light, as a flame does. */
  Bright: LOOK_BRIGHT,
});

const MAX_STAMP_SIZE: Pixel = 0x7fff;

/** A camera and its draw list. Each frame: `cast`, add sprites, and give it to a screen. */
export class View implements Scene {
  readonly width: Pixel;
  readonly height: Pixel;
  readonly pack: Pack;
  /** The world and pose of the last cast. There is no world before the first, or after one that threw. */
  world: World | undefined;
  x: Fixed = 0;
  y: Fixed = 0;
  angle: Angle = 0;
  /** Goes up with each `cast`. */
  casts = 0;

  readonly camera = new Int32Array(allocate(Camera.Words * 4));
  readonly spans: Int32Array;
  readonly overlays: Int32Array;
  readonly palette: Uint16Array;
  readonly texels: Uint8Array;
  cells!: Uint16Array;
  tiles!: Uint16Array;
  corners!: Int32Array;
  boxes!: Int32Array;
  skins!: Uint16Array;
  light!: Uint8Array;
  /** A new object whenever the arrays above are replaced, so that a painter can keep pointers to them till then. */
  binding: object = {};
  /** Scratch space for whoever reads the draw list. */
  readonly face = new Face();
  readonly billboard = new Billboard();

  /**
   * Adds a square billboard, `size` a side (one tile by default, and at most
   * 8), with its bottom `lift` above the floor; `ONE - size` hangs it.
   */
  readonly addSprite: AddSprite;

  private readonly lens: Lens;
  private readonly caster: Caster;
  private readonly list: OverlayList;
  private loads = 0;

  /** Throws a RangeError if a setting is out of range. */
  constructor(pack: Pack, options: ViewOptions = {}) {
    const lens = makeLens(options);
    this.lens = lens;
    this.width = lens.width;
    this.height = lens.height;
    this.pack = pack;
    this.palette = pack.palette;
    this.texels = pack.texels;
    this.spans = new Int32Array(allocate(lens.width * 4));
    this.list = createOverlayList(lens, this.camera);
    this.overlays = this.list.words;
    this.addSprite = this.list.addSprite;
    this.caster = createCaster(lens, this.spans, this.list);

    this.camera[Camera.Width] = lens.width;
    this.camera[Camera.Height] = lens.height;
    this.camera[Camera.Plane] = lens.plane;
    this.camera[Camera.Field] = lens.field;
    this.camera[Camera.TextureBits] = pack.textureBits;
    this.look(0);
  }

  /** From the eye to the projection plane, in pixels. For reports: it is a double. */
  get planeDistance(): number {
    return this.lens.plane / (1 << RAY_BITS);
  }

  /** Looks up by `pitch` pixels (down if negative), from a height above the floor. */
  look(pitch: Pixel, eyeHeight: Fixed = ONE >> 1): void {
    this.camera[Camera.Horizon] =
      (this.height >> 1) + clamp(pitch, -MAX_VIEW_SIDE, MAX_VIEW_SIDE);
    this.camera[Camera.EyeHeight] = clamp(eyeHeight >> 4, 8, 248);
  }

  /** Adds light at the eye, which falls smoothly to none at depth `reach`. */
  setGlow(light: number, reach: Fixed): void {
    this.camera[Camera.Glow] = clamp(light, 0, FULL_LIGHT);
    this.camera[Camera.GlowReach] = clamp(reach, 0, SPRITE_RANGE);
  }

  /** Tints the whole view: 0 is not at all, and 32 is the colour alone. */
  setFlash(colour: Colour, amount: number): void {
    this.camera[Camera.FlashColour] = colour;
    this.camera[Camera.FlashAmount] = clamp(amount, 0, BLEND_FULL);
  }

  /**
   * Starts a frame: finds the face in every column, and clears the sprites.
   * Throws a RangeError if the eye is inside a wall.
   */
  cast(world: World, eye: Pose): void {
    if (world !== this.world || world.loads !== this.loads) this.bind(world);
    const { x, y, angle } = eye;
    const cosine = cos(angle);
    const sine = sin(angle);
    this.list.start(x, y, cosine, sine);
    if (!this.caster.cast(x, y, angle, cosine, sine)) {
      this.world = undefined;
      throw new RangeError(
        `the eye is inside a wall, in cell (${x >> FIXED_BITS}, ${y >> FIXED_BITS})`,
      );
    }
    const camera = this.camera;
    camera[Camera.X] = this.x = x;
    camera[Camera.Y] = this.y = y;
    camera[Camera.Angle] = this.angle = angle;
    camera[Camera.Cos] = cosine;
    camera[Camera.Sin] = sine;
    this.casts++;
  }

  /** Adds a square picture in front of everything, such as a held weapon, lit as the eye's cell is. */
  addStamp(texture: Texture, left: Pixel, top: Pixel, size: Pixel): void {
    if (!(size >= 1 && size <= MAX_STAMP_SIZE)) return;
    if (top >= this.height || top + size <= 0) return;
    const cell =
      ((this.x >> FIXED_BITS) << LOOK_X_SHIFT) |
      ((this.y >> FIXED_BITS) << LOOK_Y_SHIFT);
    const look = (texture & LOOK_PICTURE) | cell;
    this.list.add(0, look, left << SPRITE_BITS, size | (top << 16));
  }

  /**
   * Which of eight pictures shows something at this pose: 0 as it faces the
   * eye, 2 as it faces the viewer's left, 4 from behind, 6 as it faces right.
   */
  facingOf(pose: Pose): number {
    const toEye = atan2(pose.y - this.y, pose.x - this.x) + HALF_TURN;
    return ((pose.angle - toEye + (TURN >> 4)) >> 13) & 7;
  }

  /** Fills `hit` with what a column of the last cast shows, behind any grates and sprites. */
  readColumn(column: Pixel, hit: ColumnHit): void {
    this.checkCast();
    if (!(column >= 0 && column < this.width)) {
      throw new RangeError(`the view has no column ${column}`);
    }
    readColumn(this, this.face, column | 0, hit);
  }

  /** For whoever reads the draw list: returns the world that it shows, or throws a RangeError if there is none. */
  checkCast(): World {
    if (this.world) return this.world;
    throw new RangeError("the view has not been cast: call view.cast first");
  }

  private bind(world: World): void {
    const { level, fixtures, light } = world;
    this.world = world;
    this.loads = world.loads;
    this.binding = {};
    this.cells = level.cells;
    this.tiles = level.tiles;
    this.corners = level.corners;
    this.boxes = fixtures.boxes;
    this.skins = fixtures.skins;
    this.light = light;
    this.caster.bind(world);

    const camera = this.camera;
    camera[Camera.Stride] = level.stride;
    camera[Camera.FloorColour] = level.floorColour;
    camera[Camera.CeilingColour] = level.ceilingColour;
    camera[Camera.Sky] = level.sky;
    camera[Camera.FogColour] = level.fogColour;
    camera[Camera.FogDistance] = level.fogDistance;
    camera[Camera.Flats] =
      light.length > 0 || level.fogDistance > 0
        ? FLAT_FLOOR | FLAT_CEILING
        : level.words[Header.Flats];
  }
}
