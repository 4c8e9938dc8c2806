/** A character's outline, as closed polygons. x runs right and y down. */
import type { SvgPathCommand } from "harfbuzzjs";

export type Point = readonly [x: number, y: number];
export type Contours = readonly (readonly Point[])[];

/** Which of a point's numbers is meant. */
export type Axis = 0 | 1;
export const AXES = [0, 1] as const;

/** At the largest size, a quarter circle in this many pieces strays by a tenth of a pixel. */
const PIECES = 12;

/** A font's y runs up. */
export function contoursOf(commands: SvgPathCommand[]): Contours {
  const contours: Point[][] = [];
  for (const { type, values } of commands) {
    const points: Point[] = [];
    for (let i = 0; i < values.length; i += 2) {
      points.push([values[i], -values[i + 1]]);
    }
    if (type === "M") contours.push([]);
    const contour = contours.at(-1)!;
    if (points.length < 2) contour.push(...points);
    else {
      const curve = [contour.at(-1)!, ...points];
      for (let i = 1; i <= PIECES; i++) contour.push(along(curve, i / PIECES));
    }
  }
  return contours;
}

/** A point of a Bézier curve, by de Casteljau's rule. */
function along(curve: readonly Point[], t: number): Point {
  if (curve.length === 1) return curve[0];
  const between = curve.slice(1).map(([x, y], i): Point => {
    const [fromX, fromY] = curve[i];
    return [fromX + (x - fromX) * t, fromY + (y - fromY) * t];
  });
  return along(between, t);
}

export function moved(contours: Contours, to: (point: Point) => Point) {
  return contours.map((contour) => contour.map(to));
}

export function sidesOf(contour: readonly Point[]): [Point, Point][] {
  return contour.map((to, i) => [contour.at(i - 1)!, to]);
}

/** The least and the greatest x, or y. */
export function extentOf(contours: Contours, axis: Axis): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const point of contours.flat()) {
    low = Math.min(low, point[axis]);
    high = Math.max(high, point[axis]);
  }
  return [low, high];
}
