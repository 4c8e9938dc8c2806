/**
 * The reference painter, which defines every pixel. host/painter/painter.c has
 * the same functions in the same order. Both first work out each column and
 * row, and then paint any part of any column on demand.
 */
import {
  CELL_TILE,
  CELL_WALL,
  FLAT_CEILING,
  FLAT_FLOOR,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_FLOOR,
} from "../level/layout.js";
import { FULL_LIGHT, Side } from "../level/plan.js";
import { FIXED_BITS, ONE, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import { PALETTE_SIZE } from "../pack/pack.js";
import { Billboard } from "../view/billboard.js";
import { Face, firstRay, rayStep } from "../view/face.js";
import {
  Camera,
  HEIGHT_BITS,
  MAX_HEIGHT,
  MAX_OVERLAYS,
  OVERLAY_WORDS,
  Overlay,
  SPAN_END,
  SPRITE_BITS,
  type Scene,
} from "../view/scene.js";
import {
  SHADES,
  billboardShade,
  darknessOf,
  dimming,
  faceShade,
  shadeColour,
} from "./shade.js";

/** A row of the shade table is the palette, then the plain floor and ceiling. */
export const SHADE_FLOOR = PALETTE_SIZE;
export const SHADE_CEILING = PALETTE_SIZE + 1;
export const SHADE_ROW = PALETTE_SIZE + 2;

/** A place on the floor has this many bits of fraction: a depth's 8 and a slope's 14. */
export const FLAT_BITS = 22;

/** The sky's texture goes round 8 times: once in this many bits of angle. */
export const SKY_BITS = 13;

/** One column of one wall, grate or sprite. */
class Strip {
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

export class ReferencePainter {
  private scene!: Scene;
  private camera!: Int32Array;
  private pixels!: Uint16Array;
  private readonly shades = new Uint16Array(SHADES * SHADE_ROW);
  private readonly rowDepths: number[] = [];
  private readonly rowDims: number[] = [];
  private readonly walls: Strip[] = [];
  private readonly layers = Array.from(
    { length: MAX_OVERLAYS },
    () => new Strip(),
  );
  private readonly billboards: Billboard[] = [];
  private readonly face = new Face();

  /** Paints a view that has been cast into `pixels`, row by row in RGB565. */
  paint(scene: Scene, pixels: Uint16Array): void {
    this.scene = scene;
    this.camera = scene.camera;
    this.pixels = pixels;
    this.prepareShades();
    this.prepareRows();
    this.prepareWalls();
    this.prepareBillboards();
    for (let x = 0; x < this.camera[Camera.Width]; x++) this.paintColumn(x);
  }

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

  private faceStrip(x: Pixel, strip: Strip): void {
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

  private prepareBillboards(): void {
    for (let i = 0; i < this.camera[Camera.OverlayCount]; i++) {
      (this.billboards[i] ??= new Billboard()).read(
        this.scene,
        i * OVERLAY_WORDS,
      );
    }
  }

  /** False if the sprite is not in this column. */
  private spriteStrip(x: Pixel, board: Billboard, strip: Strip): boolean {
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

  private paintStrip(x: Pixel, strip: Strip, hasHoles: boolean): void {
    const { pixels, shades } = this;
    const { texels } = this.scene;
    const width = this.camera[Camera.Width];
    const shift = 32 - this.camera[Camera.TextureBits];
    const row = strip.shade * SHADE_ROW;
    for (let y = strip.top, v = strip.v; y < strip.bottom; y++) {
      const texel = texels[strip.texels + (v >>> shift)] ?? 0;
      if (texel || !hasHoles) pixels[y * width + x] = shades[row + texel];
      v = (v + strip.step) | 0;
    }
  }

  private skyTexel(x: Pixel, y: Pixel): number {
    const camera = this.camera;
    const bits = camera[Camera.TextureBits];
    const last = (1 << bits) - 1;
    const width = camera[Camera.Width];
    const turn = idiv((2 * x + 1 - width) * camera[Camera.Field], 2 * width);
    const u = ((camera[Camera.Angle] + turn) >> (SKY_BITS - bits)) & last;
    // The texture's bottom is at the horizon, and its top half a plane distance above.
    const rows = (camera[Camera.Plane] >> 20) + 1;
    const up = idiv((camera[Camera.Horizon] - 1 - y) << bits, rows);
    const v = last - clamp(up, 0, last);
    const at = (((camera[Camera.Sky] << bits) | u) << bits) | v;
    return this.scene.texels[at] ?? 0;
  }

  /** Paints the floor or the ceiling in some rows of a column. */
  private paintFlat(x: Pixel, from: Pixel, to: Pixel, isFloor: boolean): void {
    const { scene, camera, pixels, shades } = this;
    const width = camera[Camera.Width];
    const plain = isFloor ? SHADE_FLOOR : SHADE_CEILING;
    if (!(camera[Camera.Flats] & (isFloor ? FLAT_FLOOR : FLAT_CEILING))) {
      for (let y = from; y < to; y++) pixels[y * width + x] = shades[plain];
      return;
    }

    const bits = camera[Camera.TextureBits];
    const last = (1 << bits) - 1;
    const stride = camera[Camera.Stride];
    const plane = camera[Camera.Plane] >> 14 || 1;
    const slopeX = idiv(firstRay(camera, 0) + x * rayStep(camera, 0), plane);
    const slopeY = idiv(firstRay(camera, 1) + x * rayStep(camera, 1), plane);
    const eyeX = camera[Camera.X] << (FLAT_BITS - FIXED_BITS);
    const eyeY = camera[Camera.Y] << (FLAT_BITS - FIXED_BITS);

    for (let y = from; y < to; y++) {
      const placeX = eyeX + Math.imul(this.rowDepths[y], slopeX);
      const placeY = eyeY + Math.imul(this.rowDepths[y], slopeY);
      let cell =
        ((placeY >>> FLAT_BITS) + 1) * stride + (placeX >>> FLAT_BITS) + 1;
      // Rounding can put a pixel at the foot of a wall just inside it.
      if ((scene.cells[cell] ?? CELL_WALL) & CELL_WALL)
        cell = this.walls[x].front;
      const tile = (scene.cells[cell] & CELL_TILE) * TILE_FIELDS;
      const texture = scene.tiles[tile + (isFloor ? TILE_FLOOR : TILE_CEILING)];

      if (texture && !isFloor && texture === camera[Camera.Sky]) {
        pixels[y * width + x] = shades[this.skyTexel(x, y)];
        continue;
      }
      const u = (placeX >> (FLAT_BITS - bits)) & last;
      const v = (placeY >> (FLAT_BITS - bits)) & last;
      const texel = texture
        ? (scene.texels[(((texture << bits) | u) << bits) | v] ?? 0)
        : plain;
      const shade = clamp(
        darknessOf(scene, cell) + this.rowDims[y],
        0,
        FULL_LIGHT,
      );
      pixels[y * width + x] = shades[shade * SHADE_ROW + texel];
    }
  }

  /** Paints the sprites and grates that are before a column's wall, farthest first. */
  private paintOverlays(x: Pixel): void {
    const { scene, layers } = this;
    let count = 0;
    for (let i = 0; i < this.camera[Camera.OverlayCount]; i++) {
      const strip = layers[count];
      const at = i * OVERLAY_WORDS;
      if (scene.overlays[at + Overlay.Shape] === 0) {
        const span = scene.overlays[at + Overlay.Look];
        const from = scene.overlays[at + Overlay.Place];
        if (x < from || x >= (span & SPAN_END)) continue;
        this.face.read(scene, span);
        this.faceStrip(x, strip);
      } else if (
        !this.spriteStrip(x, this.billboards[i], strip) ||
        strip.depth > this.walls[x].depth
      ) {
        continue;
      }
      let place = count++;
      for (; place > 0 && layers[place - 1].depth < strip.depth; place--) {
        layers[place] = layers[place - 1];
      }
      layers[place] = strip;
    }
    for (let i = 0; i < count; i++) this.paintStrip(x, layers[i], true);
  }

  private paintColumn(x: Pixel): void {
    const wall = this.walls[x];
    this.paintFlat(x, 0, wall.top, false);
    this.paintStrip(x, wall, false);
    this.paintFlat(x, wall.bottom, this.camera[Camera.Height], true);
    this.paintOverlays(x);
  }
}
