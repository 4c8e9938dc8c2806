/** Which point of a route an actor makes for. */
import type { LevelObject } from "../level/objects.js";
import type { RoutePlan } from "../level/plan.js";
import { type Fixed, distance } from "../numbers/fixed.js";
import { abs } from "../numbers/integer.js";
import type { Place } from "../world/body.js";
import { LOWEST, storeyOf } from "../world/cells.js";

/** A level's route, or a game's own points. */
export type Route = LevelObject | RoutePlan;

function countPoints(route: Route): number {
  const count = "pointCount" in route ? route.pointCount : route.points.length;
  if (count === 0) throw new RangeError("an actor's route has no points");
  return count;
}

export function xOf(route: Route, point: number): Fixed {
  return "pointCount" in route ? route.pointX(point) : route.points[point].x;
}

export function yOf(route: Route, point: number): Fixed {
  return "pointCount" in route ? route.pointY(point) : route.points[point].y;
}

export function zOf(route: Route, point: number): Fixed {
  const z = "pointCount" in route ? route.pointZ(point) : route.points[point].z;
  return storeyOf(z);
}

/** The point that is `legs` on from the first. A route that is not a loop is walked there and back. */
export function pointAfter(route: Route, legs: number): number {
  const count = countPoints(route);
  if (route.isLoop || count === 1) return legs % count;
  const along = legs % (2 * count - 2);
  return along < count ? along : 2 * count - 2 - along;
}

/** A point that is given a storey counts as farther by twice its height above or below. */
export function nearestPoint(route: Route, { x, y, z }: Place): number {
  let nearest = 0;
  let least = 0;
  for (let point = 0, count = countPoints(route); point < count; point++) {
    const storey = zOf(route, point);
    const length =
      distance(xOf(route, point) - x, yOf(route, point) - y) +
      (storey === LOWEST ? 0 : 2 * abs(storey - z));
    if (point > 0 && length >= least) continue;
    nearest = point;
    least = length;
  }
  return nearest;
}
