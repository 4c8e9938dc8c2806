import {
  Ramps,
  ball,
  drawPattern,
  glowing,
  sculpt,
  turned,
} from "pococaster/tools";

const SHEET = [Ramps.slate, 0.9] as const;
const EYE = [Ramps.slate, 0] as const;

const ghost = sculpt([
  turned([0, 8, 0], 30, [17, 13, 12], SHEET),
  ball([0, 38, 0], 12, SHEET),
  ball([-4, 40, 10], 2.5, EYE),
  ball([4, 40, 10], 2.5, EYE),
]);
const spark = sculpt([glowing(ball([0, 32, 0], 16, [Ramps.fire, 0.8]))]);

export default { ghost: drawPattern(ghost), spark: drawPattern(spark) };
