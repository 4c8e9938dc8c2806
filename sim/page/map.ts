/** The live map: the engine's own, and over it what a maker wants to see and a player must not. */
import {
  Actors,
  type Fixed,
  Frame,
  KEY_COLOURS,
  Role,
  Things,
  type View,
  type World,
  cellOf,
  drawMap,
  fromFixed,
  toRadians,
} from "../../src/index.js";
import { nodeShown } from "../../src/map/cells.js";
import { Viewport } from "../../src/map/viewport.js";
import { eyeIn } from "../../src/sight/eye.js";
import { page } from "./elements.js";
import { ACTOR, PLAYER, SECRETS, drawMark, markOfThing } from "./marks.js";

/** Pixels a cell. A level that does not fit at this scrolls, unless the map is zoomed out. */
const FOLLOW_SCALE = 8;

type Context = CanvasRenderingContext2D;

/** Finds where `drawMap` lays the level, and which storey it shows. */
const viewport = new Viewport(KEY_COLOURS);
let frame: Frame | undefined;

/** Shows the world of a view's last cast, as it is now. */
export function drawLiveMap(view: View, isWhole: boolean): void {
  const world = view.checkCast();
  const { level } = world;
  const { map } = page;
  const fit = Math.min(map.width / level.width, map.height / level.height);
  // The engine gives a cell a pixel at least, so a larger level is drawn whole and then shrunk.
  const shrink = isWhole ? Math.min(1, fit) : 1;
  const scale = Math.max(Math.floor(fit), isWhole ? 1 : FOLLOW_SCALE);
  const width = Math.ceil(map.width / shrink);
  const height = Math.ceil(map.height / shrink);

  if (frame?.width !== width || frame.height !== height) {
    frame = new Frame(width, height);
  }
  drawMap(frame, view, 0, 0, width, height, scale);
  const picture = new OffscreenCanvas(width, height);
  const pixels = new ImageData(frame.toRgba(), width, height);
  picture.getContext("2d")!.putImageData(pixels, 0, 0);

  const context = map.getContext("2d")!;
  context.setTransform(shrink, 0, 0, shrink, 0, 0);
  context.drawImage(picture, 0, 0);
  const { feet, eyeHeight } = view.scene;
  const eye = { x: view.x, y: view.y, z: feet + eyeHeight };
  viewport.cover(frame, 0, 0, width, height);
  viewport.show(world, eye, scale);
  context.transform(scale, 0, 0, scale, viewport.originX, viewport.originY);
  drawSecrets(context, world);
  const size = Math.max(1, FOLLOW_SCALE / (scale * shrink));
  drawOccupants(context, world, size);
  drawMark(context, PLAYER, fromFixed(view.x), fromFixed(view.y), size);
}

function drawSecrets(context: Context, world: World): void {
  const { originX, originY, right, bottom, scale } = viewport;
  const shown = (origin: number, room: number, cells: number) => [
    Math.max(0, Math.floor(-origin / scale)),
    Math.min(cells, (room - origin) / scale),
  ];
  const z = eyeIn(world, viewport.gap);
  const [firstX, endX] = shown(originX, right, world.level.width);
  const [firstY, endY] = shown(originY, bottom, world.level.height);
  for (let y = firstY; y < endY; y++) {
    for (let x = firstX; x < endX; x++) {
      const mark = SECRETS.get(world.kindAt(x, y, z));
      if (mark) drawMark(context, mark, x + 0.5, y + 0.5);
    }
  }
}

/** `size` keeps keys, exits and actors large enough to find when the map is zoomed out. */
function drawOccupants(context: Context, world: World, size: number): void {
  for (const pool of world["occupants"]) {
    if (pool instanceof Things) {
      pool.forEach((_type, value, role, x, y, id) => {
        if (!isShown(world, x, y, pool.floorOf(id))) return;
        const isGoal = role === Role.Key || role === Role.Exit;
        const mark = markOfThing(role, value);
        drawMark(context, mark, fromFixed(x), fromFixed(y), isGoal ? size : 1);
      });
    } else if (pool instanceof Actors) {
      for (const { x, y, z, angle } of pool.list.slice(0, pool.count)) {
        if (!isShown(world, x, y, z)) continue;
        const [across, down] = [fromFixed(x), fromFixed(y)];
        drawMark(context, ACTOR, across, down, size, toRadians(angle));
      }
    }
  }
}

/** Whether a point is on the storey that the map shows of its cell. */
function isShown(world: World, x: Fixed, y: Fixed, z: Fixed): boolean {
  const { level } = world;
  const cell = level.indexOf(cellOf(x), cellOf(y));
  const shown = nodeShown(level, cell, eyeIn(world, viewport.gap));
  return nodeShown(level, cell, z) === shown;
}
