/** One picture of a level: its 3D view, or its top-down map. */
import { PNG } from "pngjs";
import { sceneryOf } from "../../../src/things/scenery.js";
import type { Level } from "../../../src/level/level.js";
import { type Pose, Role } from "../../../src/level/plan.js";
import { KEY_COLOURS, MapColour } from "../../../src/map/colours.js";
import { drawMap } from "../../../src/map/map.js";
import { Viewport, pixelX, pixelY } from "../../../src/map/viewport.js";
import type { Colour } from "../../../src/numbers/colour.js";
import { clamp } from "../../../src/numbers/integer.js";
import { Frame } from "../../../src/paint/frame.js";
import { Lights } from "../../../src/light/lights.js";
import type { View } from "../../../src/view/view.js";
import { World } from "../../../src/world/world.js";
import type { Size } from "../../reading/images/picture.js";

/** A map is about this many pixels along its longer side, unless a size is given. */
const MAP_SIDE = 1024;
const MAX_MAP_SCALE = 32;

/** With the level's things and lights, as they are when it starts. */
export function drawScene(view: View, level: Level, pose: Pose): Frame {
  const world = new World(level);
  new Lights(world);
  view.cast(world, pose);
  sceneryOf(world, pose).draw(view);
  const frame = new Frame(view.width, view.height);
  frame.drawView(view, 0, 0);
  return frame;
}

export function drawPlan(
  view: View,
  level: Level,
  pose: Pose,
  size?: Size,
): Frame {
  const longer = Math.max(level.width, level.height);
  const usual = clamp(Math.floor(MAP_SIDE / longer), 1, MAX_MAP_SCALE);
  const { width, height } = size ?? {
    width: level.width * usual,
    height: level.height * usual,
  };
  const frame = new Frame(width, height);
  const world = new World(level);
  view.cast(world, pose);
  const fitted = Math.min(width / level.width, height / level.height);
  const scale = Math.max(1, Math.floor(fitted));
  drawMap(frame, view, 0, 0, width, height, scale);

  const viewport = new Viewport(KEY_COLOURS);
  viewport.cover(frame, 0, 0, width, height);
  viewport.show(world, pose, scale);
  markGoals(viewport, level);
  return frame;
}

/** A key is a dot in the colour of its doors, and an exit is a white frame. */
function markGoals(viewport: Viewport, level: Level): void {
  const radius = Math.max(2, viewport.scale >> 2);
  for (let i = 0; i < level.thingCount; i++) {
    const thing = level.thing(i);
    const [x, y] = [pixelX(viewport, thing.x), pixelY(viewport, thing.y)];
    const square = (colour: Colour, half: number) =>
      viewport.fill(colour, x - half, y - half, half * 2, half * 2);
    if (thing.role === Role.Key) square(KEY_COLOURS[thing.value - 1], radius);
    if (thing.role !== Role.Exit) continue;
    square(MapColour.Player, radius + (radius >> 1));
    square(MapColour.Unknown, radius);
  }
}

export function encodePng(frame: Frame): Uint8Array {
  const png = new PNG({ width: frame.width, height: frame.height });
  png.data.set(frame.toRgba());
  return PNG.sync.write(png);
}
