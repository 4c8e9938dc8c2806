import { TileKind } from "../level/plan.js";
import { type Colour, blend, rgb } from "../numbers/colour.js";
import type { Cell } from "../numbers/fixed.js";
import { EMPTY_BOX } from "../world/box.js";
import type { World } from "../world/world.js";

export const MapColour = Object.freeze({
  Unknown: rgb(8, 8, 16),
  Wall: rgb(136, 132, 140),
  Floor: rgb(40, 44, 64),
  Door: rgb(184, 112, 56),
  Grate: rgb(72, 120, 128),
  Ray: rgb(232, 200, 96),
  Player: rgb(255, 255, 255),
});

/** The colours of the doors that need keys 1 to 8. */
export const KEY_COLOURS: readonly Colour[] = Object.freeze([
  rgb(255, 208, 32),
  rgb(64, 144, 255),
  rgb(240, 48, 48),
  rgb(56, 208, 72),
  rgb(192, 88, 255),
  rgb(48, 232, 232),
  rgb(255, 136, 192),
  rgb(224, 232, 240),
]);

/** How a fixture's cell looks now. A wall that can move or break looks like any other. */
export function fixtureColour(
  world: World,
  fixture: number,
  x: Cell,
  y: Cell,
  keyColours: readonly Colour[],
): Colour {
  const kind = world.fixtures.kindOf(fixture);
  if (kind === TileKind.Floor) return MapColour.Floor;
  if (kind === TileKind.Grate) return MapColour.Grate;
  if (kind !== TileKind.Door) return MapColour.Wall;
  const key = world.level.keyAt(x, y);
  const colour = key
    ? (keyColours[key - 1] ?? KEY_COLOURS[key - 1])
    : MapColour.Door;
  const isOpen = world.fixtures.boxes[fixture] === EMPTY_BOX;
  return isOpen ? blend(colour, MapColour.Floor, 18) : colour;
}
