/** The flat painter for a level with heights: it walks the middle column of each strip of the view. */
import type { Texture } from "../level/plan.js";
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { abs, idiv, imuldiv, max, min } from "../numbers/integer.js";
import { readFace, scaleAt } from "../view/face.js";
import { type Drop, SPAN_END, type Scene } from "../view/scene.js";
import { drawColumn } from "./column.js";
import { colourOf, spriteColour, spriteEdge } from "./flat-colours.js";
import { chooseSprites } from "./overlays.js";
import { shadeOf } from "./shade.js";
import { PLAIN_CEILING, PLAIN_FLOOR } from "./strips.js";
import type { Surface } from "./surface.js";

/** Each strip takes a dozen fills or so, and a device's area holds 1,024. */
const STRIPS = 40;

export function paintFlatHeights(
  surface: Surface,
  scene: Scene,
  x: Pixel,
  y: Pixel,
): void {
  const { spans, wall, width, height, fillBox } = scene;
  const step = idiv(width - 1, STRIPS) + 1;
  fillBox.y = y;
  chooseSprites(scene, 0, width);
  for (let from = 0, end = 0; from < width; from += step) {
    fillBox.x = x + from;
    fillBox.width = min(step, width - from);
    const column = from + (fillBox.width >> 1);
    while (end <= column) {
      const span = spans[end];
      end = max(span & SPAN_END, end + 1);
      if (end > column) readFace(scene, span, wall);
    }
    const scale = scaleAt(wall, column);
    // prettier-ignore
    drawColumn(surface, scene, column, 0, height, scale, fillPlane, fillStrip, fillSky, fillSprite, fillBar);
  }
}

function fillRows(
  surface: Surface,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  colour: Colour,
): void {
  const { x, y, width } = scene.fillBox;
  surface.fill(colour, x, y + top, width, bottom - top);
}

/** It has the shade of its middle row. */
function fillPlane(
  surface: Surface,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  texture: Texture,
  dark: number,
  drop: Drop,
): void {
  const halfRows = abs(top + bottom - 2 * scene.horizon) || 1;
  const depth = imuldiv(scene.plane >> 14, abs(drop), halfRows);
  const plain = drop > 0 ? PLAIN_FLOOR : PLAIN_CEILING;
  const colour = colourOf(scene, texture || plain, shadeOf(scene, dark, depth));
  fillRows(surface, scene, top, bottom, colour);
}

function fillStrip(surface: Surface, scene: Scene, top: Pixel, bottom: Pixel) {
  const { texture, shade } = scene.strip;
  fillRows(surface, scene, top, bottom, colourOf(scene, texture, shade));
}

function fillSky(surface: Surface, scene: Scene, top: Pixel, bottom: Pixel) {
  fillRows(surface, scene, top, bottom, colourOf(scene, scene.sky, 0));
}

/** A grate is a bar in half of each strip. */
function fillBar(surface: Surface, scene: Scene, top: Pixel, bottom: Pixel) {
  const { x, y, width } = scene.fillBox;
  const colour = colourOf(scene, scene.strip.texture, scene.strip.shade);
  surface.fill(colour, x, y + top, (width + 1) >> 1, bottom - top);
}

function fillSprite(
  surface: Surface,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  at: number,
): void {
  top = max(top, spriteEdge(scene, at, false));
  bottom = min(bottom, spriteEdge(scene, at, true));
  if (top < bottom)
    fillRows(surface, scene, top, bottom, spriteColour(scene, at));
}
