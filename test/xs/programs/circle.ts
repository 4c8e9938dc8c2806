import {
  circleContains,
  forEachCircleSpan,
  forEachCircleSpanWithin,
  forEachInCircle,
  forEachInCircleWithin,
  forEachInRing,
  someInCircle,
} from "../../../src/index.js";
import { reportAll } from "./results.js";

const BOUNDS = { left: -2, top: 0, right: 9, bottom: 7 };

export default function (rig) {
  for (const radius of [0, 0.5, 1, Math.SQRT2, 2.5, 2.99, 5, 7.3, 16]) {
    for (const [x, y] of [
      [0, 0],
      [3, 4],
      [-1.5, 2.25],
    ]) {
      reportAll(rig, `radius ${radius} round ${x}, ${y}`, (add) => {
        forEachInCircle(x, y, radius, add);
        forEachCircleSpan(x, y, radius, add);
        forEachInCircleWithin(x, y, radius, BOUNDS, add);
        forEachCircleSpanWithin(x, y, radius, BOUNDS, add);
        forEachInRing(x, y, radius / 2, radius, add);
        add(someInCircle(x, y, radius, (a, b) => a + b === 11));
        for (let i = -17; i < 18; i++) add(circleContains(x, y, radius, i, 2));
      });
    }
  }

  const ignore = () => {};
  rig.measure("whole radii", () => {
    forEachInCircle(3, -4, 6, ignore);
    forEachCircleSpan(0, 0, 0, ignore);
    forEachInCircleWithin(3, 4, 6, BOUNDS, ignore);
    forEachCircleSpanWithin(0, 0, 6, BOUNDS, ignore);
    forEachInRing(3, 4, 2, 6, ignore, BOUNDS);
    circleContains(3, 4, 6, 0, 0);
  });
}
