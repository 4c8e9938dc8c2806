/** Which point of a route an actor makes for. */
import type { LevelObject } from "../level/objects.js";
import type { Point, RoutePlan } from "../level/plan.js";
import { type Fixed, distance } from "../numbers/fixed.js";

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

/** The point that is `legs` on from the first. A route that is not a loop is walked there and back. */
export function pointAfter(route: Route, legs: number): number {
  const count = countPoints(route);
  if (route.isLoop || count === 1) return legs % count;
  const along = legs % (2 * count - 2);
  return along < count ? along : 2 * count - 2 - along;
}

export function nearestPoint(route: Route, { x, y }: Point): number {
  let nearest = 0;
  let least = 0;
  for (let point = 0, count = countPoints(route); point < count; point++) {
    const length = distance(xOf(route, point) - x, yOf(route, point) - y);
    if (point > 0 && length >= least) continue;
    nearest = point;
    least = length;
  }
  return nearest;
}
