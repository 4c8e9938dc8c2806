/**
 * The reference painter, which defines every pixel. strips.ts works out a frame,
 * and this paints it. host/painter/painter-pixels.h has the same functions in
 * the same order.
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
import { FULL_LIGHT } from "../level/plan.js";
import type { Colour } from "../numbers/colour.js";
import { FIXED_BITS, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import { firstRay, rayStep } from "../view/face.js";
import {
  Camera,
  MAX_OVERLAYS,
  OVERLAY_WORDS,
  Overlay,
  SPAN_END,
  type Scene,
} from "../view/scene.js";
import { darknessOf } from "./shade.js";
import {
  SHADE_CEILING,
  SHADE_FLOOR,
  SHADE_ROW,
  Strip,
  Strips,
} from "./strips.js";

/** A place on the floor has this many bits of fraction: a depth's 8 and a slope's 14. */
export const FLAT_BITS = 22;

/** The sky's texture goes round 8 times: once in this many bits of angle. */
export const SKY_BITS = 13;

export class ReferencePainter {
  private scene!: Scene;
  private camera!: Int32Array;
  private pixels!: Uint16Array;
  private readonly strips = new Strips();
  private readonly layers = Array.from(
    { length: MAX_OVERLAYS },
    () => new Strip(),
  );

  private paintStrip(x: Pixel, strip: Strip, hasHoles: boolean): void {
    const { pixels } = this;
    const { shades } = this.strips;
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

  private paintSky(x: Pixel, y: Pixel): void {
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
    this.pixels[y * width + x] = this.strips.shades[this.scene.texels[at] ?? 0];
  }

  private paintPlain(x: Pixel, from: Pixel, to: Pixel, colour: Colour): void {
    const width = this.camera[Camera.Width];
    for (let y = from; y < to; y++) this.pixels[y * width + x] = colour;
  }

  /** Paints each pixel of floor or ceiling from the cell that it shows. */
  private paintCells(x: Pixel, from: Pixel, to: Pixel, isFloor: boolean): void {
    const { scene, camera, pixels, strips } = this;
    const { shades } = strips;
    const width = camera[Camera.Width];
    const plain = isFloor ? SHADE_FLOOR : SHADE_CEILING;
    const bits = camera[Camera.TextureBits];
    const last = (1 << bits) - 1;
    const stride = camera[Camera.Stride];
    const plane = camera[Camera.Plane] >> 14 || 1;
    const slopeX = idiv(firstRay(camera, 0) + x * rayStep(camera, 0), plane);
    const slopeY = idiv(firstRay(camera, 1) + x * rayStep(camera, 1), plane);
    const eyeX = camera[Camera.X] << (FLAT_BITS - FIXED_BITS);
    const eyeY = camera[Camera.Y] << (FLAT_BITS - FIXED_BITS);

    for (let y = from; y < to; y++) {
      const placeX = eyeX + Math.imul(strips.rowDepths[y], slopeX);
      const placeY = eyeY + Math.imul(strips.rowDepths[y], slopeY);
      let cell =
        ((placeY >>> FLAT_BITS) + 1) * stride + (placeX >>> FLAT_BITS) + 1;
      // Rounding can put a pixel at the foot of a wall just inside it.
      if ((scene.cells[cell] ?? CELL_WALL) & CELL_WALL) {
        cell = strips.walls[x].front;
      }
      const tile = (scene.cells[cell] & CELL_TILE) * TILE_FIELDS;
      const texture = scene.tiles[tile + (isFloor ? TILE_FLOOR : TILE_CEILING)];

      if (texture && !isFloor && texture === camera[Camera.Sky]) {
        this.paintSky(x, y);
        continue;
      }
      const u = (placeX >> (FLAT_BITS - bits)) & last;
      const v = (placeY >> (FLAT_BITS - bits)) & last;
      const texel = texture
        ? (scene.texels[(((texture << bits) | u) << bits) | v] ?? 0)
        : plain;
      const shade = clamp(
        darknessOf(scene, cell) + strips.rowDims[y],
        0,
        FULL_LIGHT,
      );
      pixels[y * width + x] = shades[shade * SHADE_ROW + texel];
    }
  }

  /** Paints the floor or the ceiling in some rows of a column. */
  private paintFlat(x: Pixel, from: Pixel, to: Pixel, isFloor: boolean): void {
    if (this.camera[Camera.Flats] & (isFloor ? FLAT_FLOOR : FLAT_CEILING)) {
      this.paintCells(x, from, to, isFloor);
    } else {
      const plain = isFloor ? SHADE_FLOOR : SHADE_CEILING;
      this.paintPlain(x, from, to, this.strips.shades[plain]);
    }
  }

  /** Paints the sprites and grates that are before a column's wall, farthest first. */
  private paintOverlays(x: Pixel): void {
    const { scene, layers, strips } = this;
    let count = 0;
    for (let i = 0; i < this.camera[Camera.OverlayCount]; i++) {
      const strip = layers[count];
      const at = i * OVERLAY_WORDS;
      if (scene.overlays[at + Overlay.Shape] === 0) {
        const span = scene.overlays[at + Overlay.Look];
        const from = scene.overlays[at + Overlay.Place];
        if (x < from || x >= (span & SPAN_END)) continue;
        strips.face.read(scene, span);
        strips.faceStrip(x, strip);
      } else if (
        !strips.spriteStrip(x, strips.billboards[i], strip) ||
        strip.depth > strips.walls[x].depth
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
    const wall = this.strips.walls[x];
    this.paintFlat(x, 0, wall.top, false);
    this.paintStrip(x, wall, false);
    this.paintFlat(x, wall.bottom, this.camera[Camera.Height], true);
    this.paintOverlays(x);
  }

  /** Paints a view that has been cast into `pixels`, row by row in RGB565. */
  paint(scene: Scene, pixels: Uint16Array): void {
    this.scene = scene;
    this.camera = scene.camera;
    this.pixels = pixels;
    this.strips.prepare(scene);
    for (let x = 0; x < this.camera[Camera.Width]; x++) this.paintColumn(x);
  }
}
