/**
 * The flat painter: a view in plain colours, through `Surface.fill` alone. Each
 * texture is its mean colour. It serves mods, and displays that are not RGB565.
 */
import type { Texture } from "../level/plan.js";
import type { Colour } from "../numbers/colour.js";
import { FIXED_BITS, type Fixed, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv, imuldiv } from "../numbers/integer.js";
import { SUMMARY_BOX, SUMMARY_COLOUR, SUMMARY_WORDS } from "../pack/pack.js";
import {
  Camera,
  HEIGHT_BITS,
  MAX_HEIGHT,
  OVERLAY_WORDS,
  Overlay,
  SPAN_END,
  SPRITE_BITS,
} from "../view/scene.js";
import type { View } from "../view/view.js";
import { billboardShade, faceShade, shadeColour } from "./shade.js";
import type { Surface } from "./surface.js";

/** Walls are drawn in strips, of which about this many fill the view. */
const STRIPS = 80;
/** A grate is a bar in every other strip. */
const GRATE_STRIDE = 2;

/** Draws a view that has been cast, with its top left corner at (x, y). */
export function paintFlat(surface: Surface, view: View, x: Pixel, y: Pixel) {
  view.checkCast();
  const { camera, spans, width, height } = view;
  const horizon = clamp(camera[Camera.Horizon], 0, height);
  const ceiling = shadeColour(camera, camera[Camera.CeilingColour], 0);
  const floor = shadeColour(camera, camera[Camera.FloorColour], 0);
  surface.fill(ceiling, x, y, width, horizon);
  surface.fill(floor, x, y + horizon, width, height - horizon);

  for (let from = 0; from < width; from = spans[from] & SPAN_END) {
    paintFace(surface, view, x, y, spans[from], from, 1);
  }
  for (let at = nextOverlay(view, -1); at >= 0; at = nextOverlay(view, at)) {
    if (view.overlays[at + Overlay.Shape] === 0) {
      const span = view.overlays[at + Overlay.Look];
      const from = view.overlays[at + Overlay.Place];
      paintFace(surface, view, x, y, span, from, GRATE_STRIDE);
    } else {
      paintSprite(surface, view, x, y, at);
    }
  }
}

function summaryOf(view: View, texture: Texture, field: number): number {
  return view.pack.summaries[texture * SUMMARY_WORDS + field] ?? 0;
}

function colourOf(view: View, texture: Texture, shade: number): Colour {
  const colour = summaryOf(view, texture, SUMMARY_COLOUR);
  return shadeColour(view.camera, colour, shade);
}

function paintFace(
  surface: Surface,
  view: View,
  x: Pixel,
  y: Pixel,
  span: number,
  from: Pixel,
  stride: number,
): void {
  const { camera, face, height: rows } = view;
  const end = span & SPAN_END;
  const strip = idiv(view.width - 1, STRIPS) + 1;
  const horizon = (camera[Camera.Horizon] << HEIGHT_BITS) + 63;
  const headroom = 256 - camera[Camera.EyeHeight];
  face.read(view, span);
  // `heightAt` and `placeAt` are written out below: on XS their calls double the cost.
  const { across, acrossStep, along, alongStep, gap, eye, low, high } = face;

  // The colour is worked out once for each cell: it costs as much as four strips.
  let cell = -1;
  let colour = 0;
  for (; from < end; from += strip * stride) {
    const width = from + strip < end ? strip : end - from;
    const middle = from + (width >> 1);
    let height = idiv(across + middle * acrossStep, gap) || 1;
    if (height < 0) height = 0 - height;
    let place = eye + idiv(along + middle * alongStep, height);
    place = place < low ? low : place > high ? high : place;
    if (place >> FIXED_BITS !== cell) {
      cell = place >> FIXED_BITS;
      const depth = idiv(camera[Camera.Plane], height);
      const front = face.cellAt(view, place, face.front);
      const shade = faceShade(view, face.side, front, depth);
      colour = colourOf(view, face.textureAt(view, place), shade);
    }
    if (height > MAX_HEIGHT) height = MAX_HEIGHT;
    const edge = horizon - ((height * headroom) >> 8);
    const top = edge < 0 ? 0 : edge >> HEIGHT_BITS;
    const bottom = (edge + height) >> HEIGHT_BITS;
    const length = (bottom < rows ? bottom : rows) - top;
    if (length > 0) surface.fill(colour, x + from, y + top, width, length);
  }
}

/** The overlay to draw after the one at `last`, farthest first; −1 after the nearest. */
function nextOverlay(view: View, last: number): number {
  const { overlays } = view;
  const end = view.camera[Camera.OverlayCount] * OVERLAY_WORDS;
  const limit = last < 0 ? 0x7fffffff : overlays[last];
  let next = -1;
  for (let at = 0, farthest = -1; at < end; at += OVERLAY_WORDS) {
    const depth = overlays[at];
    if (depth > farthest && (depth < limit || (depth === limit && at > last))) {
      farthest = depth;
      next = at;
    }
  }
  return next;
}

/** Fills the box round a sprite's opaque texels, where no face is before it. */
function paintSprite(
  surface: Surface,
  view: View,
  x: Pixel,
  y: Pixel,
  at: number,
): void {
  const { camera, billboard, spans, width, height } = view;
  billboard.read(view, at);
  const { texture, isMirrored, depth, size } = billboard;
  const box = summaryOf(view, texture, SUMMARY_BOX);
  const boxLeft = isMirrored ? 128 - ((box >> 16) & 0xff) : box & 0xff;
  const boxRight = isMirrored ? 128 - (box & 0xff) : (box >> 16) & 0xff;
  const left = pixelAt(billboard.left, size, boxLeft, width);
  const right = pixelAt(billboard.left, size, boxRight, width);
  const top = pixelAt(billboard.top, size, (box >> 8) & 0xff, height);
  const rows = pixelAt(billboard.top, size, (box >> 24) & 0xff, height) - top;
  if (rows <= 0) return;

  const colour = colourOf(view, texture, billboardShade(camera, billboard));
  for (let start = 0, end; start < right; start = end) {
    end = spans[start] & SPAN_END;
    let from = start > left ? start : left;
    let to = end < right ? end : right;
    if (from >= to) continue;
    view.face.read(view, spans[start]);
    const showsFirst = showsIn(view, from, depth);
    if (showsFirst !== showsIn(view, to - 1, depth)) {
      const change = firstChange(view, from, to - 1, depth, showsFirst);
      if (showsFirst) to = change;
      else from = change;
    } else if (!showsFirst) {
      continue;
    }
    surface.fill(colour, x + from, y + top, to - from, rows);
  }
}

/** The pixel `part` 128ths of the way across a sprite, kept within the view. */
function pixelAt(start: number, size: number, part: number, limit: Pixel) {
  return clamp((start + imuldiv(size, part, 128) + 7) >> SPRITE_BITS, 0, limit);
}

/** Whether something at a depth is before the face that was read last. */
function showsIn(view: View, column: Pixel, depth: Fixed): boolean {
  return depth <= idiv(view.camera[Camera.Plane], view.face.heightAt(column));
}

/** The first column after `low`, up to `high`, in which `showsIn` is not as it is at `low`. */
function firstChange(
  view: View,
  low: Pixel,
  high: Pixel,
  depth: Fixed,
  showsAtLow: boolean,
): Pixel {
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (showsIn(view, middle, depth) === showsAtLow) low = middle;
    else high = middle;
  }
  return high;
}
