/**
 * The flat painter: a view in plain colours, through `Surface.fill` alone. Each
 * texture is its mean colour. It serves displays that are not RGB565.
 */
import { FIXED_BITS, type Fixed, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import {
  cellBehind,
  readFace,
  scaleAt,
  spanStart,
  textureAt,
} from "../view/face.js";
import { grateSpan } from "../view/grates.js";
import {
  COLUMNS_END_SHIFT,
  DROP_BITS,
  type Face,
  GrateField,
  MAX_SCALE,
  SCALE_BITS,
  SPAN_END,
  type Scene,
  SpriteField,
} from "../view/scene.js";
import type { View } from "../view/view.js";
import { colourOf, spriteColour, spriteEdge } from "./flat-colours.js";
import { paintFlatHeights } from "./flat-heights.js";
import { prepareScene } from "./prepare.js";
import { darknessAt, faceShade, shadeColour } from "./shade.js";
import type { Surface } from "./surface.js";

/** Walls are drawn in strips, of which about this many fill the view. */
const STRIPS = 80;
/** A grate is a bar in every other strip. */
const GRATE_STRIDE = 2;

/** Draws a view that has been cast, with its top left corner at (x, y). */
export function paintFlat(surface: Surface, view: View, x: Pixel, y: Pixel) {
  const { level, hasHeights } = view.checkCast();
  const { scene } = view;
  prepareScene(scene);
  if (hasHeights) return paintFlatHeights(surface, scene, x, y);

  const { spans, wall, width, height } = scene;
  const horizon = clamp(scene.horizon, 0, height);
  const ceiling = shadeColour(scene, level.ceilingColour, 0);
  const floor = shadeColour(scene, level.floorColour, 0);
  surface.fill(ceiling, x, y, width, horizon);
  surface.fill(floor, x, y + horizon, width, height - horizon);
  for (let from = 0, to; from < width; from = to) {
    to = clamp(spans[from] & SPAN_END, from + 1, width);
    readFace(scene, spans[from], wall);
    paintFace(surface, scene, x, y, wall, from, to, 1);
  }

  // Each grate comes after the sprites that are beyond its middle.
  const { grates, grate, sprites, order, spriteCount } = scene;
  let next = 0;
  for (
    let g = 0;
    g < scene.grateCount * GrateField.Words;
    g += GrateField.Words
  ) {
    const from = grates[g + GrateField.Columns] & SPAN_END;
    const to = grates[g + GrateField.Columns] >> COLUMNS_END_SHIFT;
    readFace(scene, grateSpan(scene, g), grate);
    const depth = idiv(scene.plane, scaleAt(grate, (from + to) >> 1));
    for (; next < spriteCount; next++) {
      const at = order[next] * SpriteField.Words;
      if (sprites[at + SpriteField.Depth] <= depth) break;
      paintSprite(surface, scene, x, y, at);
    }
    paintGrate(surface, scene, x, y, from, to);
  }
  for (; next < spriteCount; next++) {
    paintSprite(surface, scene, x, y, order[next] * SpriteField.Words);
  }
}

function paintFace(
  surface: Surface,
  scene: Scene,
  x: Pixel,
  y: Pixel,
  face: Face,
  from: Pixel,
  end: Pixel,
  stride: number,
): void {
  const rows = scene.height;
  const strip = idiv(scene.width - 1, STRIPS) + 1;
  const horizon = (scene.horizon << SCALE_BITS) + 63;
  const headroom = (1 << DROP_BITS) - scene.eye;
  // `scaleAt` and `placeAt` are written out below: on XS their calls double the cost.
  const { across, acrossStep, along, alongStep, gap, eye, low, high } = face;

  // The colour is worked out once for each cell: it costs as much as four strips.
  let cell = -1;
  let colour = 0;
  for (; from < end; from += strip * stride) {
    const width = from + strip < end ? strip : end - from;
    const middle = from + (width >> 1);
    let scale = idiv(across + middle * acrossStep, gap) || 1;
    if (scale < 0) scale = 0 - scale;
    let place = eye + idiv(along + middle * alongStep, scale);
    place = place < low ? low : place > high ? high : place;
    if (place >> FIXED_BITS !== cell) {
      cell = place >> FIXED_BITS;
      const behind = cellBehind(face, place);
      const dark = darknessAt(scene.world.light, behind + face.toFront);
      const shade = faceShade(scene, face.side, dark, idiv(scene.plane, scale));
      colour = colourOf(scene, textureAt(scene, face, behind), shade);
    }
    if (scale > MAX_SCALE) scale = MAX_SCALE;
    const edge = horizon - ((scale * headroom) >> DROP_BITS);
    const top = edge < 0 ? 0 : edge >> SCALE_BITS;
    const bottom = (edge + scale) >> SCALE_BITS;
    const length = (bottom < rows ? bottom : rows) - top;
    if (length > 0) surface.fill(colour, x + from, y + top, width, length);
  }
}

/** Paints `scene.grate` between two columns, but not where a pillar stands before it. */
function paintGrate(
  surface: Surface,
  scene: Scene,
  x: Pixel,
  y: Pixel,
  left: Pixel,
  right: Pixel,
): void {
  const { spans, wall, grate } = scene;
  for (let start = spanStart(spans, left), end; start < right; start = end) {
    end = clamp(spans[start] & SPAN_END, start + 1, right);
    const from = start > left ? start : left;
    const middle = (from + end) >> 1;
    readFace(scene, spans[start], wall);
    if (scaleAt(wall, middle) > scaleAt(grate, middle)) continue;
    paintFace(surface, scene, x, y, grate, from, end, GRATE_STRIDE);
  }
}

/** Fills the box round a sprite's opaque texels, where no face is before it. */
function paintSprite(
  surface: Surface,
  scene: Scene,
  x: Pixel,
  y: Pixel,
  at: number,
): void {
  const { sprites, spans } = scene;
  const depth = sprites[at + SpriteField.Depth];
  const columns = sprites[at + SpriteField.Columns];
  const left = columns & SPAN_END;
  const right = (columns >> COLUMNS_END_SHIFT) & SPAN_END;
  const top = spriteEdge(scene, at, false);
  const rows = spriteEdge(scene, at, true) - top;
  if (rows <= 0 || left >= right) return;

  const colour = spriteColour(scene, at);
  if (depth === 0) {
    return surface.fill(colour, x + left, y + top, right - left, rows);
  }
  for (let start = spanStart(spans, left), end; start < right; start = end) {
    end = clamp(spans[start] & SPAN_END, start + 1, right);
    let from = start > left ? start : left;
    let to = end;
    readFace(scene, spans[start], scene.wall);
    const showsFirst = showsIn(scene, from, depth);
    if (showsFirst !== showsIn(scene, to - 1, depth)) {
      const change = firstChange(scene, from, to - 1, depth, showsFirst);
      if (showsFirst) to = change;
      else from = change;
    } else if (!showsFirst) {
      continue;
    }
    surface.fill(colour, x + from, y + top, to - from, rows);
  }
}

/** Whether something at a depth is before `scene.wall`. */
function showsIn(scene: Scene, column: Pixel, depth: Fixed): boolean {
  return depth <= idiv(scene.plane, scaleAt(scene.wall, column));
}

/** The first column after `low`, up to `high`, in which `showsIn` is not as it is at `low`. */
function firstChange(
  scene: Scene,
  low: Pixel,
  high: Pixel,
  depth: Fixed,
  showsAtLow: boolean,
): Pixel {
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (showsIn(scene, middle, depth) === showsAtLow) low = middle;
    else high = middle;
  }
  return high;
}
