/**
 * The flat painter: a view in plain colours, through `Surface.fill` alone. Each
 * texture is its mean colour. It serves displays that are not RGB565. It paints
 * the middle column of each strip of the view aside, and fills the strip to match.
 */
import type { Texture } from "../level/plan.js";
import { cellBefore } from "../level/walk.js";
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { abs, clamp, idiv, imuldiv, max, min } from "../numbers/integer.js";
import { SUMMARY_COLOUR, SUMMARY_WORDS } from "../pack/pack.js";
import { clarityOf } from "../view/glass.js";
import {
  LOOK_SHADE_SHIFT,
  LOOK_TEXTURE,
  type Scene,
  SpriteField,
} from "../view/scene.js";
import { chooseSprites, partWay, pixelAt } from "../view/square.js";
import type { View } from "../view/view.js";
import {
  type Window,
  darknessIn,
  frameWindow,
  planeTexture,
} from "../view/window.js";
import {
  type Brush,
  Canvas,
  PLAIN_CEILING,
  PLAIN_FLOOR,
  type Strip,
} from "./brush.js";
import { ColumnPainter } from "./column.js";
import { Edge, edgeOf } from "./outline.js";
import { opaqueBox, pictureOf, plainColour, prepareScene } from "./prepare.js";
import { SHADES, farShade, shadeColour, shadeOf } from "./shade.js";
import type { Surface } from "./surface.js";

/** How many strips fill the view. With heights each takes a dozen fills, and a device's area holds 1,024. */
const STRIPS = 80;
const STRIPS_WITH_HEIGHTS = 40;

/** Draws a view that has been cast, with its top left corner at (x, y). */
export function paintFlat(surface: Surface, view: View, x: Pixel, y: Pixel) {
  const { level, hasHeights } = view.checkCast();
  const { scene, width, height } = view;
  const runs = scene.windows;
  prepareScene(scene);

  // Two fills lie behind the strips, and stand for most of a plain floor and ceiling.
  const horizon = clamp(scene.horizon, 0, height);
  const ceiling = shadeColour(scene, level.ceilingColour, 0);
  const floor = shadeColour(scene, level.floorColour, 0);
  surface.fill(ceiling, x, y, width, horizon);
  surface.fill(floor, x, y + horizon, width, height - horizon);

  const step = idiv(width - 1, hasHeights ? STRIPS_WITH_HEIGHTS : STRIPS) + 1;
  for (let left = 0; left < width; left += step) {
    const columns = min(step, width - left);
    const at = x + (scene.isFlipped ? width - left - columns : left);
    const end = findRuns(scene, left, left + columns);
    for (let i = 0; i < end; i += 3) {
      surface.fill(runs[i], at, y + runs[i + 1], columns, runs[i + 2]);
    }
  }
}

/** Lists the colour, top and length of each run of a strip that is not as the fills behind it are. Returns the list's end. @kernel */
export function findRuns(scene: Scene, left: Pixel, right: Pixel): number {
  const { column: pixels, windows: runs } = scene;
  const { height, horizon, level } = scene;
  const canvas = new Canvas(pixels, false);
  const isOdd = right - left > 1 && (idiv(left, right - left) & 1) === 1;
  const painter = new ColumnPainter(new FlatBrush(canvas, !isOdd));
  canvas.start = height - 1;
  frameWindow(painter.window, left, right, 0, height);
  painter.paint(scene, chooseSprites(scene, left, right));

  const ceiling = shadeColour(scene, level.ceilingColour, 0);
  const floor = shadeColour(scene, level.floorColour, 0);
  let end = 0;
  for (let top = 0, bottom = 1; top < height; bottom++) {
    const colour = pixels[height - 1 - top];
    if (bottom < height && pixels[height - 1 - bottom] === colour) continue;
    const isThere =
      (top >= horizon || colour === ceiling) &&
      (bottom <= horizon || colour === floor);
    if (!isThere) {
      runs[end++] = colour;
      runs[end++] = top;
      runs[end++] = bottom - top;
    }
    top = bottom;
  }
  return end;
}

class FlatBrush implements Brush {
  /** A grate or a decal is a bar in every other strip. */
  constructor(
    private readonly canvas: Canvas,
    private readonly hasBar: boolean,
  ) {}

  /** With heights, it has the shade of its middle row. */
  plane(
    scene: Scene,
    window: Window,
    top: Pixel,
    bottom: Pixel,
    isFloor: boolean,
  ): void {
    let texture = isFloor ? PLAIN_FLOOR : PLAIN_CEILING;
    let shade = 0;
    if (scene.world.hasHeights) {
      const halfRows = abs(top + bottom - 2 * scene.horizon) || 1;
      const drop = abs(isFloor ? window.floor : window.ceiling);
      const depth = min(
        imuldiv(scene.plane >> 14, drop, halfRows),
        idiv(scene.plane, window.scale),
      );
      texture = planeTexture(scene, window, isFloor) || texture;
      shade = shadeOf(
        scene,
        darknessIn(scene, window, cellBefore(window)),
        depth,
      );
    }
    this.canvas.fill(colourOf(scene, texture, shade), top, bottom, 0);
  }

  sky(scene: Scene, top: Pixel, bottom: Pixel): void {
    const horizon = clamp(scene.horizon, top, bottom);
    this.canvas.fill(colourOf(scene, scene.sky, 0), top, horizon, 0);
    this.canvas.fill(
      colourOf(scene, PLAIN_FLOOR, farShade(scene)),
      horizon,
      bottom,
      0,
    );
  }

  fog(scene: Scene, top: Pixel, bottom: Pixel): void {
    this.canvas.fill(colourOf(scene, PLAIN_FLOOR, SHADES - 1), top, bottom, 0);
  }

  strip(scene: Scene, strip: Strip): void {
    this.canvas.fill(
      colourOf(scene, strip.texture, strip.shade),
      strip.top,
      strip.bottom,
      0,
    );
  }

  clearStrip(scene: Scene, strip: Strip, clarity: number): void {
    if (clarity === 0 && !this.hasBar) return;
    this.canvas.fill(
      colourOf(scene, strip.texture, strip.shade),
      strip.top,
      strip.bottom,
      clarity,
    );
  }

  /** Fills the box round its opaque texels. */
  sprite(scene: Scene, at: number, top: Pixel, bottom: Pixel): void {
    const { sprites } = scene;
    const look = sprites[at + SpriteField.Look];
    const start = sprites[at + SpriteField.Top];
    const size = sprites[at + SpriteField.Size];
    const box = opaqueBox(scene, at);
    const plain = plainColour(scene, at);
    const shade = look >> LOOK_SHADE_SHIFT;
    this.canvas.fill(
      plain < 0
        ? colourOf(scene, look & LOOK_TEXTURE, shade)
        : shadeColour(scene, plain, shade),
      max(top, pixelAt(partWay(start, size, edgeOf(box, Edge.Top)), bottom)),
      pixelAt(partWay(start, size, edgeOf(box, Edge.Bottom)), bottom),
      clarityOf(look),
    );
  }
}

/** A texture's mean colour, or a plain one, at a shade. */
function colourOf(scene: Scene, texture: Texture, shade: number): Colour {
  const { level, summaries } = scene;
  let colour =
    texture === PLAIN_FLOOR ? level.floorColour : level.ceilingColour;
  if (texture >= 0) {
    colour =
      summaries[pictureOf(scene, texture) * SUMMARY_WORDS + SUMMARY_COLOUR];
  }
  return shadeColour(scene, colour, shade);
}
