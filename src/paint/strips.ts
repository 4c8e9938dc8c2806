/**
 * The first half of the reference painter: it works out each row and column of
 * a frame. host/painter/painter-strips.h has the same functions in the same order.
 */
import { Side } from "../level/plan.js";
import { FIXED_BITS, ONE, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import { PALETTE_SIZE } from "../pack/pack.js";
import { Billboard } from "../view/billboard.js";
import { Face } from "../view/face.js";
import {
  Camera,
  HEIGHT_BITS,
  MAX_HEIGHT,
  OVERLAY_WORDS,
  SPAN_END,
  SPRITE_BITS,
  type Scene,
} from "../view/scene.js";
import {
  SHADES,
  billboardShade,
  dimming,
  faceShade,
  shadeColour,
} from "./shade.js";

/** A row of the shade table is the palette, then the plain floor and ceiling. */
export const SHADE_FLOOR = PALETTE_SIZE;
export const SHADE_CEILING = PALETTE_SIZE + 1;
export const SHADE_ROW = PALETTE_SIZE + 2;

/** One column of one wall, grate or sprite. */
export class Strip {
  /** Its first row, and the row after its last. */
  top: Pixel = 0;
  bottom: Pixel = 0;
  /** How far down the texture its first row is, and each further row, in 2³²ths. */
  v = 0;
  step = 0;
  /** Where its column of texels starts. */
  texels = 0;
  shade = 0;
  depth = 0;
  /** The cell before a face. */
  front = 0;
}

export class Strips {
  readonly shades = new Uint16Array(SHADES * SHADE_ROW);
  readonly rowDepths: number[] = [];
  readonly rowDims: number[] = [];
  readonly walls: Strip[] = [];
  readonly billboards: Billboard[] = [];
  readonly face = new Face();

  private scene!: Scene;
  private camera!: Int32Array;

  private prepareShades(): void {
    const { camera, shades } = this;
    for (let index = 0; index < SHADE_ROW; index++) {
      const plain =
        index === SHADE_FLOOR ? Camera.FloorColour : Camera.CeilingColour;
      const colour = this.scene.palette[index] ?? camera[plain];
      for (let shade = 0; shade < SHADES; shade++) {
        shades[shade * SHADE_ROW + index] = shadeColour(camera, colour, shade);
      }
    }
  }

  /** The depth of the floor or ceiling in each row, in 256ths of a tile. */
  private prepareRows(): void {
    const camera = this.camera;
    const eye = camera[Camera.EyeHeight];
    for (let y = 0; y < camera[Camera.Height]; y++) {
      const halfRows = 2 * (y - camera[Camera.Horizon]) + 1;
      const rise = halfRows > 0 ? eye : eye - 256;
      const depth = idiv((camera[Camera.Plane] >> 8) * rise, halfRows) >> 10;
      this.rowDepths[y] = depth;
      this.rowDims[y] = dimming(camera, depth << 4);
    }
  }

  /** Gives a strip the rows whose centres it covers. `top` and `size` have `bits` of fraction. */
  private placeStrip(strip: Strip, top: number, size: number, bits: number) {
    const rows = this.camera[Camera.Height];
    const half = 1 << (bits - 1);
    const rate = idiv(0x7fffffff, size);
    strip.top = clamp((top + half - 1) >> bits, 0, rows);
    strip.bottom = clamp((top + size + half - 1) >> bits, 0, rows);
    strip.v = Math.imul((strip.top << bits) + half - top, rate) << 1;
    strip.step = rate << (bits + 1);
  }

  /** Fills a strip from the face that was read last. */
  faceStrip(x: Pixel, strip: Strip): void {
    const { scene, camera, face } = this;
    const bits = camera[Camera.TextureBits];
    let height = face.heightAt(x);
    const place = face.placeAt(x, height);
    // Seen from before it, a texture runs from left to right.
    const rising = face.side === Side.South || face.side === Side.West;
    const u =
      (rising ? place - face.slide : face.slide - place - 1) & (ONE - 1);
    const column =
      (face.textureAt(scene, place) << bits) | (u >> (FIXED_BITS - bits));
    strip.texels = column << bits;
    strip.depth = idiv(camera[Camera.Plane], height);
    strip.front = face.cellAt(scene, place, face.front);
    strip.shade = faceShade(scene, face.side, strip.front, strip.depth);

    if (height > MAX_HEIGHT) height = MAX_HEIGHT;
    const above = (height * (256 - camera[Camera.EyeHeight])) >> 8;
    const top = (camera[Camera.Horizon] << HEIGHT_BITS) - above;
    this.placeStrip(strip, top, height, HEIGHT_BITS);
  }

  private prepareWalls(): void {
    const { scene, face, walls } = this;
    for (let x = 0; x < this.camera[Camera.Width];) {
      const span = scene.spans[x];
      face.read(scene, span);
      for (; x < (span & SPAN_END); x++) {
        this.faceStrip(x, (walls[x] ??= new Strip()));
      }
    }
  }

  private prepareBillboards(): void {
    for (let i = 0; i < this.camera[Camera.OverlayCount]; i++) {
      (this.billboards[i] ??= new Billboard()).read(
        this.scene,
        i * OVERLAY_WORDS,
      );
    }
  }

  /** False if the sprite is not in this column. */
  spriteStrip(x: Pixel, board: Billboard, strip: Strip): boolean {
    const bits = this.camera[Camera.TextureBits];
    const offset = ((2 * x + 1) << (SPRITE_BITS - 1)) - board.left;
    if (offset < 0 || offset >= board.size) return false;

    let u = (offset * idiv(0x7fffffff, board.size)) >> (31 - bits);
    if (board.isMirrored) u ^= (1 << bits) - 1;
    strip.texels = ((board.texture << bits) | u) << bits;
    strip.depth = board.depth;
    strip.shade = billboardShade(this.camera, board);
    this.placeStrip(strip, board.top, board.size, SPRITE_BITS);
    return true;
  }

  prepare(scene: Scene): void {
    this.scene = scene;
    this.camera = scene.camera;
    this.prepareShades();
    this.prepareRows();
    this.prepareWalls();
    this.prepareBillboards();
  }
}
