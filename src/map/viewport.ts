import type { Gap } from "../level/gaps.js";
import { LOWEST } from "../level/placings.js";
import type { OnStorey, Point } from "../level/plan.js";
import type { Colour } from "../numbers/colour.js";
import { type Cell, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv, imuldiv, min } from "../numbers/integer.js";
import type { Surface } from "../paint/surface.js";
import { gapAt } from "../world/cells.js";
import type { World } from "../world/world.js";

/** A level that would fit its box only at less than this scrolls, at `SCROLLING_SCALE`. */
const LEAST_FITTED_SCALE: Pixel = 3;
const SCROLLING_SCALE: Pixel = 4;
const MAX_SCALE: Pixel = 1024;
const MAX_SIDE: Pixel = 0x7fff;

/** The part of a map that is to be drawn now, from the map's own corner. `right` and `bottom` are just outside. */
export interface Clip {
  readonly left: Pixel;
  readonly top: Pixel;
  readonly right: Pixel;
  readonly bottom: Pixel;
  fill: Surface["fill"];
}

/** Where a map lies on a surface, and what it shows. As a `Clip`, it is the whole map. */
export class Viewport implements Clip {
  surface!: Surface;
  x: Pixel = 0;
  y: Pixel = 0;
  readonly left: Pixel = 0;
  readonly top: Pixel = 0;
  right: Pixel = 0;
  bottom: Pixel = 0;

  /** Pixels to a cell, and the corner of cell (0, 0). */
  scale: Pixel = 1;
  originX: Pixel = 0;
  originY: Pixel = 0;

  /** The gap whose storey it shows. */
  gap: Gap = 0;
  /** A bit for each node that is set if it shows. With none, the whole level does. */
  seen = new Uint8Array(0) as Uint8Array;
  readonly keyColours: Uint16Array;

  constructor(keyColours: readonly Colour[]) {
    this.keyColours = Uint16Array.from(keyColours);
  }

  /** Puts the viewport in a box of a surface. */
  cover(
    surface: Surface,
    x: Pixel,
    y: Pixel,
    width: Pixel,
    height: Pixel,
  ): void {
    this.surface = surface;
    this.x = x | 0;
    this.y = y | 0;
    this.right = width < MAX_SIDE ? width | 0 : width > 0 ? MAX_SIDE : 0;
    this.bottom = height < MAX_SIDE ? height | 0 : height > 0 ? MAX_SIDE : 0;
  }

  /**
   * Lays a level in the viewport: in the middle if it fits, and otherwise the part round
   * a point. A `scale` of 0 is the one that suits the box. False if the box is empty.
   */
  show(world: World, focus: Point & OnStorey, scale: Pixel): boolean {
    if (scale > MAX_SCALE) scale = MAX_SCALE;
    else if (scale > 0 && scale < 1) scale = 1;
    return scroll(this, world, focus.x, focus.y, focus.z ?? LOWEST, scale);
  }

  /** Fills the part of a rectangle that is in the viewport, with its surface's own `fill`. */
  fill(colour: Colour, x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    const { right, bottom } = this;
    const left = x > 0 ? x : 0;
    const top = y > 0 ? y : 0;
    width = (x + width < right ? x + width : right) - left;
    height = (y + height < bottom ? y + height : bottom) - top;
    if (width <= 0 || height <= 0) return;
    this.surface.fill(colour, this.x + left, this.y + top, width, height);
  }
}

/** Sets the storey, the scale and the origin. False if the viewport is empty. @kernel */
export function scroll(
  viewport: Viewport,
  world: World,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  scale: Pixel,
): boolean {
  const { width, height } = world.level;
  viewport.gap = gapAt(world, x, y, z);
  if (scale <= 0) {
    scale = min(idiv(viewport.right, width), idiv(viewport.bottom, height));
    if (scale < LEAST_FITTED_SCALE) scale = SCROLLING_SCALE;
  }
  viewport.scale = scale;
  viewport.originX = originOf(viewport.right, width, scale, x);
  viewport.originY = originOf(viewport.bottom, height, scale, y);
  return viewport.right > 0 && viewport.bottom > 0;
}

function originOf(box: Pixel, cells: Cell, scale: Pixel, focus: Fixed): Pixel {
  const size = cells * scale;
  if (size <= box) return (box - size) >> 1;
  return clamp((box >> 1) - imuldiv(focus, scale, ONE), box - size, 0);
}

export function pixelX(viewport: Viewport, x: Fixed): Pixel {
  return viewport.originX + imuldiv(x, viewport.scale, ONE);
}

export function pixelY(viewport: Viewport, y: Fixed): Pixel {
  return viewport.originY + imuldiv(y, viewport.scale, ONE);
}
