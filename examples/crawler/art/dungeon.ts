/** Those who live in the dungeon, and its furniture. */
import {
  type Ink,
  type Pattern,
  type Shape,
  Ramps,
  ball,
  box,
  carved,
  drawPattern,
  glowing,
  grain,
  lengthOf,
  limb,
  sculpt,
  speckle,
  turned,
} from "pococaster/tools";

const FUR: Ink = [Ramps.stone, 0.5];
const SKIN: Ink = [Ramps.brick, 0.95];
const BONE: Ink = [Ramps.bone, 0.85];
const WOOD: Ink = [Ramps.wood, 0.65];
const GOLD: Ink = [Ramps.gold, 0.75];
const BLACK: Ink = [Ramps.iron, 0];
const MIST: Ink = [Ramps.blue, 0.95];

/** Some shapes, and their mirror image. */
const pair = (side: (x: number) => Shape[]) => [...side(-1), ...side(1)];

const rat = [
  ball([0, 20, -6], [16, 19, 16], FUR),
  limb([0, 38, 6], [0, 32, 22], 10, 3.5, FUR),
  ball([0, 32, 26], 2.5, SKIN),
  box([0, 26, 22], [2, 2.5, 1], BONE),
  limb([14, 4, -12], [27, 22, -12], 2.5, 1, SKIN),
  ...pair((x) => [
    ball([x * 11, 48, 4], [6, 7, 2], SKIN),
    glowing(ball([x * 5, 40, 16], 2, [Ramps.crimson, 0.7])),
    limb([x * 13, 26, 6], [x * 8, 19, 14], 3.5, 2, SKIN),
    ball([x * 11, 3, 8], [5, 3, 8], SKIN),
  ]),
];

const skeleton = [
  carved(
    ball([0, 54, 0], [6, 7, 6], BONE),
    ...pair((x) => [ball([x * 2.6, 54, 5], 2.2, BLACK)]),
  ),
  box([0, 47, 3], [3, 1.5, 2], BONE),
  limb([0, 24, 0], [0, 46, 0], 1.5, 1.5, BONE),
  ...[42, 38, 34].map((y, i) => ball([0, y, 0], [9 - i * 1.5, 1.4, 5], BONE)),
  ball([0, 25, 0], [6.5, 3, 3], BONE),
  ...pair((x) => [
    limb([x * 9, 43, 0], [x * 14, 33, 2], 1.7, 1.3, BONE),
    limb([x * 14, 33, 2], [x * 18, 38, 8], 1.3, 1.8, BONE),
    limb([x * 4, 24, 0], [x * 7, 13, 2], 1.8, 1.4, BONE),
    limb([x * 7, 13, 2], [x * 7, 2, 0], 1.4, 2, BONE),
  ]),
  limb([-18, 34, 9], [-20, 60, 9], 1.2, 1.2, WOOD),
  ball([-24, 55, 9], [6, 5, 1], [Ramps.iron, 0.7]),
];

const ghost = [
  turned([0, 4, 0], 36, [3, 9, 13, 12, 10], MIST),
  carved(
    ball([0, 46, 0], 10, MIST),
    ...pair((x) => [ball([x * 4, 47, 9], 3, BLACK)]),
    ball([0, 40, 8], [2.5, 3, 3], BLACK),
  ),
  ...pair((x) => [limb([x * 9, 36, 0], [x * 25, 44, 6], 5, 2, MIST)]),
];

const pedlar = [
  turned([0, 0, 0], 40, [15, 12, 12, 9], [Ramps.moss, 0.55]),
  ball([0, 46, -1], 10, [Ramps.moss, 0.45]),
  ball([0, 45, 5], 6, SKIN),
  limb([0, 40, 9], [0, 30, 12], 4.5, 1.5, BONE),
  ...pair((x) => [
    ball([x * 2.5, 46.5, 10.5], 1, BLACK),
    limb([x * 10, 36, 0], [x * 13, 24, 9], 4, 3, [Ramps.moss, 0.6]),
  ]),
  ball([20, 10, 8], [10, 11, 9], [Ramps.sand, 0.7]),
  ball([20, 22, 8], [5, 3, 4], GOLD),
];

const chest = (lid: Shape[]) =>
  sculpt(
    [
      box([0, 14, 0], [24, 12, 12], WOOD),
      ...pair((x) => [box([x * 16, 14, 0], [2.5, 12.5, 13], GOLD)]),
      ...lid,
    ],
    0,
    15,
  );

const ladder = (height: number) => [
  ...pair((x) => [limb([x * 9, 0, 0], [x * 9, height, 0], 1.6, 1.6, WOOD)]),
  ...[6, 16, 26, 36, 46, 56]
    .filter((y) => y < height)
    .map((y) => limb([-9, y, 1], [9, y, 1], 1.2, 1.2, WOOD)),
];

/** A shaft, for the floor or the ceiling at a ladder. */
const shaft: Pattern = (x, y) => {
  const away = lengthOf(x - 31.5, y - 31.5);
  return away < 24
    ? BLACK
    : [Ramps.stone, (away < 29 ? 0.7 : 0.4) + grain(x, y, 1) * 0.3];
};

/** It is clear round the edges, where the wall shows. */
const plaque: Pattern = (x, y) => {
  const inset = Math.min(x - 15, 48 - x, y - 20, 42 - y);
  if (inset < 0) return undefined;
  if (inset < 2) return [Ramps.gold, x + y < 62 ? 0.8 : 0.3];
  const isLetter = inset > 3 && y % 4 > 1 && speckle(x, y >> 2, 2) < 0.2;
  return [Ramps.gold, isLetter ? 0.1 : 0.5 + grain(x, y, 3) * 0.15];
};

export default {
  rat: drawPattern(sculpt(rat)),
  skeleton: drawPattern(sculpt(skeleton)),
  ghost: drawPattern(sculpt(ghost)),
  pedlar: drawPattern(sculpt(pedlar)),
  chest: drawPattern(
    chest([
      ball([0, 26, 0], [25, 9, 13], WOOD),
      box([0, 23, 14], [3, 4, 1], GOLD),
    ]),
  ),
  emptied: drawPattern(
    chest([
      box([0, 38, -12], [24, 10, 2], [Ramps.wood, 0.4]),
      box([0, 26, 0], [21, 1, 9], BLACK),
    ]),
  ),
  up: drawPattern(sculpt(ladder(64))),
  down: drawPattern(sculpt(ladder(22))),
  shaft: drawPattern(shaft),
  plaque: drawPattern(plaque),
};
