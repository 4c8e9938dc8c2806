/** The warlock, which throws bolts. */
import {
  type Ink,
  type Pattern,
  type Point,
  Ramps,
  type Shape,
  ball,
  carved,
  glowing,
  lengthOf,
  limb,
  noise,
  sculpt,
  turned,
} from "pococaster/tools";

const CLOTH: Ink = [Ramps.violet, 0.62];
const GOLD: Ink = [Ramps.gold, 0.75];
const MAGIC = Ramps.blue;

function orb(centre: Point, radius: number): Shape {
  const heat = (x: number, y: number): Ink => [
    MAGIC,
    1.15 - (lengthOf(x - centre[0], y - centre[1]) / radius) * 0.65,
  ];
  return glowing(ball(centre, radius, heat));
}

interface Stance {
  /** −1 to 1: which foot is forward. */
  stride?: number;
  /** The share of its height that it still has. */
  height?: number;
  lean?: number;
  /** Where its left hand is; the right mirrors it. */
  hand?: Point;
}

function warlock({
  stride = 0,
  height = 1,
  lean = 0,
  hand = [9, 29, 10],
}: Stance): Shape[] {
  const shoulders = 43 * height;
  const spread = 1 + (1 - height) * 0.45;
  const head: Point = [lean + stride * 0.6, shoulders + 6, 1.5];
  const robe = (x: number, y: number, z: number): Ink => {
    const sway = x + (stride * (shoulders - y)) / 14;
    if (y < 4.5 && y > 2.5) return GOLD;
    if (z > 0 && Math.abs(sway) < 3.6)
      return Math.abs(sway) > 2.2 ? GOLD : [Ramps.crimson, 0.5];
    if (Math.abs(y - shoulders * 0.62) < 1.2) return GOLD;
    return [Ramps.violet, 0.56 + noise((sway * 60) / (70 - y), 0, 5, 2) * 0.35];
  };
  const side = (sign: number) => {
    const reach: Point = [
      hand[0] * sign,
      hand[1] + stride * sign * 1.5,
      hand[2] + stride * sign * 2,
    ];
    const elbow: Point = [
      sign * (7 + hand[0] / 2),
      (shoulders + hand[1]) / 2 - 3,
      1,
    ];
    const [x, y, z] = head;
    return [
      limb([sign * 7, shoulders - 2, 0], elbow, 3, 3, CLOTH),
      limb(elbow, reach, 3, 3.6, CLOTH),
      ball([reach[0], reach[1] + 1, reach[2] + 3], 2.2, [Ramps.slate, 0.85]),
      ball(
        [sign * 4, 1.5, 9 - stride * sign * 4],
        [2.4, 1.8, 4],
        [Ramps.iron, 0.35],
      ),
      limb([x + sign * 5, y + 3, z], [x + sign * 9.5, y + 6, z], 1.9, 1.4, [
        Ramps.bone,
        0.8,
      ]),
      limb([x + sign * 9.5, y + 6, z], [x + sign * 9, y + 12, z], 1.4, 0.4, [
        Ramps.bone,
        0.8,
      ]),
      ...(height > 0.5
        ? [
            glowing(
              ball([x + sign * 2, y, z + 3.4], [1.4, 1, 1.2], [MAGIC, 0.85]),
            ),
          ]
        : []),
    ];
  };
  const opening = ball(
    [head[0], head[1] - 0.6, 7.5],
    [4.4, 5, 4.6],
    [Ramps.violet, 0],
  );
  return [
    turned(
      [0, 1.5, 0],
      shoulders - 1,
      [12, 10.5, 9, 7, 7.5, 6].map((radius) => radius * spread),
      robe,
    ),
    ball([lean / 2, shoulders - 1, 0], [11, 4, 7], [Ramps.crimson, 0.52]),
    carved(ball(head, [6.6, 7.4, 6.6], CLOTH), opening),
    limb(
      [head[0], head[1] + 4, 0],
      [head[0], head[1] + 9, -4],
      3.5,
      0.8,
      CLOTH,
    ),
    ...side(-1),
    ...side(1),
  ];
}

/** In the order of `Act` in ../textures.ts. */
export function warlockFrames(): Pattern[] {
  return [
    ...[1, -1].flatMap((stride) =>
      [0, 45, 90, 135, 180].map((turn) => sculpt(warlock({ stride }), turn)),
    ),
    sculpt([
      ...warlock({ hand: [18, 47, 4] }),
      orb([-18, 55, 6], 4.5),
      orb([18, 55, 6], 4.5),
    ]),
    sculpt([
      ...warlock({ hand: [7, 34, 14], height: 0.96 }),
      orb([0, 35, 22], 7),
    ]),
    sculpt(warlock({ hand: [18, 36, 3], lean: 3, height: 0.96 }), -20),
    sculpt(warlock({ hand: [16, 38, 3], lean: -2, height: 0.72 }), 15),
    sculpt(warlock({ hand: [16, 9, 6], lean: 2, height: 0.4 })),
    sculpt(warlock({ hand: [18, 3, 8], lean: 4, height: 0.1 }), 20),
  ];
}
