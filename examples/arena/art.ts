import {
  Ramps,
  ball,
  box,
  drawPattern,
  glowing,
  limb,
  sculpt,
} from "pococaster/tools";

const HULL = [Ramps.moss, 0.6] as const;
const STEEL = [Ramps.iron, 0.35] as const;

const tank = [
  box([0, 13, 0], [14, 5, 20], HULL),
  limb([-16, 6, -16], [-16, 6, 16], 6, 6, STEEL),
  limb([16, 6, -16], [16, 6, 16], 6, 6, STEEL),
  ball([0, 22, -2], [10, 7, 11], HULL),
  limb([0, 24, 4], [0, 28, 28], 2.5, 2.5, STEEL),
];

const drone = [
  ball([0, 32, 0], [14, 9, 14], STEEL),
  glowing(ball([0, 31, 12], 5, [Ramps.crimson, 0.7])),
  ball([-19, 43, 0], [12, 2, 12], [Ramps.iron, 0.8]),
  ball([19, 43, 0], [12, 2, 12], [Ramps.iron, 0.8]),
];

const CLOUD = [Ramps.iron, 0.6] as const;
const smoke = [
  ball([0, 26, 0], 18, CLOUD),
  ball([-14, 36, 0], 12, CLOUD),
  ball([12, 40, 0], 14, CLOUD),
];

export default {
  // From the front, by facing left, to the back.
  tank: [0, 45, 90, 135, 180].map((turn) => drawPattern(sculpt(tank, turn))),
  drone: drawPattern(sculpt(drone)),
  grenade: drawPattern(sculpt([ball([0, 28, 0], 26, [Ramps.crimson, 0.5])])),
  smoke: drawPattern(sculpt(smoke)),
};
