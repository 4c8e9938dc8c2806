/** A disc of radius 16. Every callback adds what it is given to a sum. */
import { disc } from "bresenham-zingl/dist/index.mjs";
import { forEachCircleSpan, forEachInCircle } from "../../src/circle/circle.js";
import { boundingBox, boundingBoxWithRoot } from "../baselines/bounding-box.js";
import type { Rig } from "../../tools/running/rig/rig.js";

const RADIUS = 16;
const X = 40;
const Y = 25;

export default function (rig: Rig): void {
  let sum = 0;
  const tile = (x: number, y: number) => {
    sum += x ^ y;
  };
  const span = (a: number, b: number, c: number) => {
    sum += a ^ b ^ c;
  };
  const variants = {
    pococaster: () => forEachInCircle(X, Y, RADIUS, tile),
    "pococaster-spans": () => forEachCircleSpan(X, Y, RADIUS, span),
    "bounding-box": () => boundingBox(X, Y, RADIUS, tile),
    "bounding-box-sqrt": () => boundingBoxWithRoot(X, Y, RADIUS, tile),
    "bresenham-zingl-spans": () => disc(X, Y, RADIUS, span),
  };
  for (const [variant, work] of Object.entries(variants)) {
    sum = 0;
    rig.measure(variant, work);
    rig.report(variant, sum);
  }
}
