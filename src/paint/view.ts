import type { Pixel } from "../numbers/fixed.js";
import type { View } from "../view/view.js";
import { paintFlat } from "./flat.js";
import type { Surface } from "./surface.js";
import { createTables } from "./tables.js";
import { paintTextured, prepareTextured } from "./textured.js";

/** Draws a view that has been cast: with textures if the surface takes a painter, and otherwise with fills. */
export function drawView(
  surface: Surface,
  view: View,
  x: Pixel,
  y: Pixel,
): void {
  if (!surface.hasPixels) return paintFlat(surface, view, x, y);
  view.checkCast();
  const { scene } = view;
  const other = view.coloursOf?.scene;
  if (other) {
    other.tables ??= createTables(other.height);
    scene.flashColour = other.flashColour;
    scene.flashAmount = other.flashAmount;
  }
  scene.tables ??= createTables(scene.height, other?.tables);
  prepareTextured(scene);
  surface.paint!(paintTextured, x, y, scene.width, scene.height, scene);
}
