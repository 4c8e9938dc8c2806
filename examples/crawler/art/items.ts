/** What the hero can carry, as it lies on the floor. */
import {
  type Ink,
  type Shape,
  Ramps,
  ball,
  box,
  carved,
  drawPattern,
  glowing,
  limb,
  sculpt,
  turned,
} from "pococaster/tools";

const GOLD: Ink = [Ramps.gold, 0.75];
const STEEL: Ink = [Ramps.iron, 0.75];
const WOOD: Ink = [Ramps.wood, 0.7];
const RED: Ink = [Ramps.crimson, 0.65];

const blade = (length: number, metal: Ink) => [
  limb([-24, 7, 0], [-14, 17, 0], 3.5, 3, WOOD),
  limb([-21, 26, 2], [-5, 10, 2], 3, 3, GOLD),
  limb([-12, 19, 0], [length - 12, length + 19, 0], 5, 2, metal),
];

const SHAPES: Record<string, Shape[]> = {
  bread: [
    carved(
      ball([0, 20, 0], [29, 17, 15], [Ramps.sand, 0.75]),
      ...[-13, 0, 13].map((x) =>
        limb([x - 3, 24, 15], [x + 3, 36, 6], 2.5, 2.5, [Ramps.bone, 1]),
      ),
    ),
  ],
  potion: [
    ball([0, 21, 0], 20, RED),
    turned([0, 38, 0], 15, [8, 6, 9], [Ramps.slate, 0.9]),
    turned([0, 53, 0], 7, [5, 6], WOOD),
  ],
  bomb: [
    ball([-3, 23, 0], 22, [Ramps.iron, 0.45]),
    limb([6, 42, 0], [16, 53, 0], 3.5, 2, WOOD),
    glowing(ball([19, 56, 0], 6, [Ramps.fire, 0.75])),
  ],
  dagger: blade(24, STEEL),
  sword: blade(40, [Ramps.blue, 0.95]),
  shield: [
    ball([0, 31, 0], [28, 29, 5], STEEL),
    ball([0, 31, 4], [23, 24, 5], [Ramps.blue, 0.4]),
    ball([0, 31, 8], 7, GOLD),
  ],
  helmet: [
    carved(
      ball([0, 20, 0], [24, 32, 22], STEEL),
      box([0, 24, 20], [17, 3.5, 9], [Ramps.iron, 0]),
      box([0, 10, 20], [3.5, 14, 9], [Ramps.iron, 0]),
    ),
    ball([0, 54, 0], [6, 8, 14], RED),
  ],
  lantern: [
    turned([0, 1, 0], 7, [17, 14], GOLD),
    glowing(turned([0, 8, 0], 28, [12, 16, 13], [Ramps.fire, 0.85])),
    turned([0, 36, 0], 14, [18, 10, 3], GOLD),
    carved(
      ball([0, 55, 0], [8, 8, 3], GOLD),
      ball([0, 55, 0], [4, 4, 9], GOLD),
    ),
  ],
  crown: [
    turned([0, 6, 0], 17, [23, 25], GOLD),
    ...[-22, -11, 0, 11, 22].map((x) =>
      limb([x, 20, 14], [x * 1.2, 46, 14], 6, 2.5, GOLD),
    ),
    ball([0, 15, 24], 6, RED),
  ],
  gold: [
    [-15, 8],
    [15, 8],
    [0, 8],
    [-8, 21],
    [8, 21],
    [0, 34],
  ].map(([x, y], i) => ball([x, y + 4, i * 2], [12, 11, 3], GOLD)),
  heart: [-1, 1].map((side) => limb([side * 13, 42, 0], [0, 9, 0], 16, 3, RED)),
};

export default Object.fromEntries(
  Object.entries(SHAPES).map(([name, shapes]) => [
    name,
    drawPattern(sculpt(shapes)),
  ]),
);
