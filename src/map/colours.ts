import type { Gap } from "../level/gaps.js";
import { CELL_FIXTURE } from "../level/layout.js";
import { TileKind } from "../level/plan.js";
import { BLEND_FULL, type Colour, blend, rgb } from "../numbers/colour.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { abs, idiv, max } from "../numbers/integer.js";
import { isOutOfView } from "../sight/eye.js";
import { keyIn, kindIn, middleOf, roofOf, stopsSight } from "../world/cells.js";
import type { World } from "../world/world.js";
import type { Viewport } from "./viewport.js";

/** The colours that maps are drawn in. @enum */
export const MapColour = Object.freeze({
  Unknown: rgb(8, 8, 16),
  Wall: rgb(136, 132, 140),
  Floor: rgb(40, 44, 64),
  /** A raised floor is tinted toward this, and a sunken one toward `Low`. */
  High: rgb(128, 216, 144),
  Low: rgb(120, 16, 104),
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

/** A floor this far up or down is half way to `MapColour.High` or `Low`. */
const HALF_TINT_HEIGHT: Fixed = ONE;
/** The least step still shows. */
const LEAST_TINT = 2;
/** How far an open door fades into the floor. */
const OPEN_DOOR_FADE = 18;

/** How a gap looks now. A wall that can move or break looks like any other, and so does another storey. */
export function colourOf(world: World, viewport: Viewport, gap: Gap): Colour {
  const hasShapes = world.level.shapes.length > 0;
  if (hasShapes && isOutOfView(world, gap, viewport.gap)) return MapColour.Wall;
  const kind = gap < CELL_FIXTURE ? TileKind.Floor : kindIn(world, gap);
  if (kind === TileKind.Floor) {
    return world.hasHeights ? floorColour(world, gap) : MapColour.Floor;
  }
  if (kind === TileKind.Grate) return MapColour.Grate;
  if (kind !== TileKind.Door) return MapColour.Wall;
  const { keyColours } = viewport;
  const key = keyIn(world, gap);
  // A door that a game has locked has no key, and a number past theirs.
  const colour =
    key > 0 && key <= keyColours.length ? keyColours[key - 1] : MapColour.Door;
  return stopsSight(world, gap)
    ? colour
    : blend(colour, MapColour.Floor, OPEN_DOOR_FADE);
}

/** The tint grows ever more slowly, so that both a kerb and a tower show. */
function floorColour(world: World, gap: Gap): Colour {
  const floor = middleOf(world, gap);
  if (floor >= roofOf(world, gap)) return MapColour.Wall;
  if (floor === 0) return MapColour.Floor;
  const height = abs(floor);
  const tint = idiv(height * BLEND_FULL, height + HALF_TINT_HEIGHT);
  const far = floor > 0 ? MapColour.High : MapColour.Low;
  return blend(MapColour.Floor, far, max(tint, LEAST_TINT));
}
