/** One picture of a level: its 3D view, or its top-down map. */
import { PNG } from "pngjs";
import { Scenery } from "../../src/app/scenery.js";
import type { Level } from "../../src/level/level.js";
import type { Pose } from "../../src/level/plan.js";
import { drawMap } from "../../src/map/map.js";
import { clamp } from "../../src/numbers/integer.js";
import { Frame } from "../../src/paint/frame.js";
import { Lights } from "../../src/sight/lights.js";
import type { View } from "../../src/view/view.js";
import { World } from "../../src/world/world.js";
import type { Size } from "../images/picture.js";

/** A map is about this many pixels along its longer side, unless a size is given. */
const MAP_SIDE = 1024;
const MAX_MAP_SCALE = 32;

/** With the level's things and lights, as they are when it starts. */
export function drawScene(view: View, level: Level, pose: Pose): Frame {
  const world = new World(level);
  const scenery = new Scenery();
  new Lights(world);
  scenery.load(level);
  view.cast(world, pose);
  scenery.draw(view);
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
  const scale = clamp(Math.floor(MAP_SIDE / longer), 1, MAX_MAP_SCALE);
  const { width, height } = size ?? {
    width: level.width * scale,
    height: level.height * scale,
  };
  const frame = new Frame(width, height);
  view.cast(new World(level), pose);
  const fitted = Math.min(width / level.width, height / level.height);
  drawMap(
    frame,
    view,
    0,
    0,
    width,
    height,
    Math.max(1, Math.floor(fitted)),
    Infinity,
  );
  return frame;
}

export function encodePng(frame: Frame): Uint8Array {
  const png = new PNG({ width: frame.width, height: frame.height });
  png.data.set(frame.toRgba());
  return PNG.sync.write(png);
}
