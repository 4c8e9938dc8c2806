/** Where layers and objects lie, in cells. */
import {
  MAX_LEVEL_SIDE,
  type Point,
  type RoutePlan,
} from "../../../src/level/plan.js";
import { ONE, toFixed } from "../../../src/numbers/fixed.js";
import { clamp } from "../../../src/numbers/integer.js";
import { type Place, Problem } from "../../problem.js";
import type { Rectangle, TileMap, MapObject, Layer } from "./tile-map.js";
import type { Mapping } from "./mapping.js";
import { centred, poseOf } from "./start.js";
import { onStorey } from "./zones.js";

/** Turning an object by a right angle leaves it a rounding error off the grid. */
function snap(cells: number): number {
  return Math.round(cells * 65536) / 65536;
}

/** A tile layer moves by whole cells only. */
export function shiftOf(map: TileMap, { offset }: Layer): [number, number] {
  return [
    Math.round(offset[0] / map.cellWidth),
    Math.round(offset[1] / map.cellHeight),
  ];
}

export function centreOf(map: TileMap, layer: Layer, object: Point) {
  return {
    x: snap((object.x + layer.offset[0]) / map.cellWidth),
    y: snap((object.y + layer.offset[1]) / map.cellHeight),
  };
}

/** The corners of a polygon or polyline, kept on the map. */
export function pointsOf(
  map: TileMap,
  layer: Layer,
  object: MapObject,
  within: Rectangle,
): Point[] | undefined {
  const points = object.points?.();
  if (!points?.length) return undefined;
  map.charge("points", points.length, object.place);
  const onMap = (cells: number, size: number) =>
    Math.min(toFixed(clamp(cells, 0, size)), size * ONE - 1);
  return points.map((point) => {
    const { x, y } = centreOf(map, layer, point);
    return {
      x: onMap(x - within.x, within.width),
      y: onMap(y - within.y, within.height),
    };
  });
}

/** The cells whose centres an object covers; if there are none, the cell of its own centre. */
export function* cellsUnder(
  map: TileMap,
  layer: Layer,
  object: MapObject,
  within: Rectangle,
): Generator<[number, number]> {
  const { width, height, rotation, shape, place } = object;
  const centre = centreOf(map, layer, object);
  const turn = (rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const span = (middle: number, reach: number, low: number, size: number) => [
    Math.max(low, Math.floor(middle - reach / 2)),
    Math.min(low + size, Math.ceil(middle + reach / 2)),
  ];
  const across =
    (Math.abs(width * cos) + Math.abs(height * sin)) / map.cellWidth;
  const down =
    (Math.abs(width * sin) + Math.abs(height * cos)) / map.cellHeight;
  const [left, right] = span(centre.x, across, within.x, within.width);
  const [top, bottom] = span(centre.y, down, within.y, within.height);
  map.charge(
    "cells",
    Math.max(0, right - left) * Math.max(0, bottom - top),
    place,
  );

  let isAny = false;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const dx = (x + 0.5 - centre.x) * map.cellWidth;
      const dy = (y + 0.5 - centre.y) * map.cellHeight;
      // From −1 to 1 across the object, before it was turned.
      const u = snap((2 * (dx * cos + dy * sin)) / width);
      const v = snap((2 * (dy * cos - dx * sin)) / height);
      const isInside =
        shape === "ellipse"
          ? u * u + v * v <= 1
          : u > -1 && u <= 1 && v > -1 && v <= 1;
      if (isInside) yield [x, y];
      isAny ||= isInside;
    }
  }
  if (!isAny) yield [Math.floor(centre.x), Math.floor(centre.y)];
}

/** An infinite map is the box round its chunks. */
export function areaOf(map: TileMap, layers: Layer[]): Rectangle {
  if (map.area) return map.area;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = ({ x, y, width, height }: Rectangle, place: Place) => {
    [left, right] = [Math.min(left, x), Math.max(right, x + width)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + height)];
    if (Math.max(right - left, bottom - top) <= MAX_LEVEL_SIDE) return;
    throw new Problem(
      place,
      `with what is at (${x}, ${y}), the map is ${right - left}×${bottom - top} cells; the limit is ${MAX_LEVEL_SIDE} a side`,
    );
  };
  for (const layer of layers) {
    const [dx, dy] = shiftOf(map, layer);
    for (const chunk of layer.chunks) {
      include({ ...chunk, x: chunk.x + dx, y: chunk.y + dy }, chunk.place);
    }
  }
  if (left === Infinity) {
    throw new Problem(map.place, "the map is infinite, and has no tiles");
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The routes in a mapping file. One that ends where it starts is a loop. */
export function givenRoutes(
  { routes = {}, placeOf }: Mapping,
  { width, height }: Rectangle,
): RoutePlan[] {
  return Object.entries(routes).map(([name, corners]) => {
    const isLoop =
      corners.length > 2 && `${corners[0]}` === `${corners.at(-1)}`;
    const points = corners
      .slice(0, isLoop ? -1 : undefined)
      .map(([x, y, z], i) => {
        if (x >= width || y >= height) {
          throw new Problem(
            placeOf!("routes", name, i),
            `the point ${x},${y} is off the map, which is ${width}×${height}`,
          );
        }
        const pose = poseOf(centred({ x, y, z, angle: 0 }));
        return { x: pose.x, y: pose.y, ...onStorey(pose.z ?? 0) };
      });
    return { name, points, isLoop };
  });
}
