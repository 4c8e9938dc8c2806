/** Pickups, furniture, fire and the player's staff. */
import {
  type Ink,
  type Pattern,
  type Point,
  type Ramp,
  Ramps,
  ball,
  box,
  carved,
  flame,
  glowing,
  grain,
  layers,
  lengthOf,
  limb,
  noise,
  sculpt,
  speckle,
  turned,
} from "pococaster/tools";

const IRON: Ink = [Ramps.iron, 0.55];
const GOLD: Ink = [Ramps.gold, 0.75];

/** Eight points round a circle of radius 1, the first toward the eye. */
const AROUND = [
  [0, 1],
  [0.7, 0.7],
  [1, 0],
  [0.7, -0.7],
  [0, -1],
  [-0.7, -0.7],
  [-1, 0],
  [-0.7, 0.7],
];

export function potion(): Pattern {
  const glass: Ink = [Ramps.slate, 0.85];
  return sculpt([
    ball([0, 17, 0], 16, (_, y) => (y < 25 ? [Ramps.crimson, 0.68] : glass)),
    turned([0, 30, 0], 13, [6, 4.5, 4.5, 7], glass),
    turned([0, 43, 0], 7, [4, 5], [Ramps.wood, 0.7]),
    glowing(ball([-7, 21, 14], [2, 3, 2], [Ramps.bone, 1])),
  ]);
}

export function bomb(isLit: boolean): Pattern {
  const shell = sculpt([
    ball([0, 18, 0], 17, [Ramps.iron, 0.45]),
    turned([0, 33, 0], 6, [6, 6], GOLD),
    limb([0, 39, 0], [3, 44, 0], 1.5, 1.5, [Ramps.bone, 0.7]),
    limb([3, 44, 0], [0, 49, 0], 1.5, 1.3, [Ramps.bone, 0.7]),
    glowing(ball([-7, 25, 14], 2.4, [Ramps.iron, 0.95])),
  ]);
  return isLit ? layers(flame(17, 8, 17, 3), shell) : shell;
}

export function coins(): Pattern {
  const stack = ([x, z, height]: number[]) =>
    turned([x, 4, z], height, [7, 7], (_, y) => [
      Ramps.gold,
      y < height + 3.5 && y % 3 < 1 ? 0.42 : 0.85,
    ]);
  return sculpt(
    [
      [-13, -2, 15],
      [1, -6, 24],
      [14, 0, 9],
      [-2, 8, 6],
    ].map(stack),
    0,
    18,
  );
}

export function chest(): Pattern {
  const bound = (x: number, y: number): Ink =>
    Math.abs(Math.abs(x) - 16) < 2.5
      ? GOLD
      : [Ramps.wood, (y % 7 < 1 ? 0.35 : 0.62) + noise(x, y, 1, 16, 1) * 0.15];
  const gold = (x: number, y: number): Ink => [
    Ramps.gold,
    0.85 + speckle(x >> 1, y >> 1, 2) * 0.5,
  ];
  return sculpt(
    [
      box([0, 15, 0], [22, 11, 12], bound),
      box([0, 37, -13], [22, 11, 3], bound),
      ball([0, 26, 0], [19, 8, 10], gold),
      box([0, 20, 12], [3.5, 4.5, 1.5], GOLD),
      ball([-8, 32, 5], 3.2, [Ramps.crimson, 0.75]),
      ball([9, 31, 6], 3, [Ramps.blue, 0.7]),
    ],
    14,
    14,
  );
}

export function crown(): Pattern {
  const band = carved(
    turned([0, 8, 0], 11, [19, 18, 20], GOLD),
    ball([0, 19, 0], [16, 20, 16], [Ramps.gold, 0.4]),
  );
  const points = AROUND.flatMap(([x, z], i) => [
    limb([x * 17, 17, z * 17], [x * 22, 33, z * 22], 4, 0.8, GOLD),
    ball([x * 22, 34, z * 22], 2.4, [Ramps.gold, 0.95]),
    ball([x * 19, 13, z * 19], 3.2, [i % 2 ? Ramps.blue : Ramps.crimson, 0.7]),
  ]);
  return layers(sculpt([band, ...points], 0, 12), flame(44, 12, 42, 5));
}

export function brazier(flicker: number): Pattern {
  const stand = sculpt([
    turned([0, 21, 0], 8, [3, 8.5, 11], IRON),
    turned([0, 28, 0], 2, [11.5, 11.5], GOLD),
    turned([0, 0, 0], 22, [8, 2.5, 1.8, 1.8, 3.4, 1.8, 2], IRON),
  ]);
  return layers(stand, flame(36, 9, 30 + flicker * 2, 20 + flicker));
}

export function pillar(): Pattern {
  const stone = (x: number, y: number): Ink => [
    Ramps.stone,
    0.78 + grain(x, y, 4) * 0.2,
  ];
  const fluted = (x: number, y: number): Ink => [
    Ramps.stone,
    stone(x, y)[1] - ((x + 40) % 4 < 1 ? 0.2 : 0),
  ];
  return sculpt([
    turned([0, 0, 0], 64, [8, 7.5, 7], fluted),
    ...[2, 62].map((y) => box([0, y, 0], [11, 2.5, 11], stone)),
    ...[6, 58].map((y) => ball([0, y, 0], [10.5, 2.4, 10.5], stone)),
  ]);
}

/** A ball of fire with a ragged edge. Its middle burns out as `hollow` goes from 0 to 1. */
export function blaze(
  ramp: Ramp,
  radius: number,
  seed: number,
  hollow = 0,
): Pattern {
  return (x, y) => {
    const away = lengthOf(x - 31.5, y - 31.5) / radius;
    const rough = noise(x, y, seed, 8) * 0.5 + noise(x, y, seed + 1, 4) * 0.35;
    const heat = 1 - away + rough * (0.3 + away * 0.6);
    if (heat < 0 || away + rough < hollow * 1.25 - 0.45) return undefined;
    return [ramp, 0.22 + heat * (1.25 - hollow * 0.6)];
  };
}

/** The staff as its bearer sees it. */
export function staff(flicker: number, isFiring: boolean): Pattern {
  const shaft = (x: number, y: number): Ink => [
    Ramps.wood,
    0.6 + noise(x + y / 3, y, 6, 1, 16) * 0.3,
  ];
  const glove: Ink = [Ramps.sand, 0.62];
  const claw = (x: number, z: number) => {
    const bend: Point = [x * 7.5, 36, z];
    return [
      limb([1, 29, 0], bend, 1.7, 1.4, GOLD),
      limb(bend, [x * 5.5, 44, z], 1.4, 0.5, GOLD),
    ];
  };
  const ember = (x: number, y: number): Ink => [
    Ramps.fire,
    1.12 - lengthOf(x + 1, y - 39) * (isFiring ? 0.04 : 0.13),
  ];
  const held = sculpt([
    limb([9, -4, 0], [1, 29, 0], 3.4, 2.3, shaft),
    ball([1.2, 28, 0], [4.2, 2, 4], GOLD),
    ball([2.2, 23.5, 0], [3.6, 1.3, 3.6], GOLD),
    ...claw(-1, 0),
    ...claw(1, 0),
    glowing(ball([0, 38, 0], 5, ember)),
    ...[0, 1, 2, 3].map((i) =>
      limb(
        [1.5 + i, 14 - i * 3.6, 3],
        [8 + i, 14.5 - i * 3.6, 5],
        2.1,
        2.2,
        glove,
      ),
    ),
    ball([13, 7, 3], [6, 7.5, 5], glove),
    limb([12, 13, 7], [6, 17.5, 6], 2.8, 2, glove),
    limb([17, 2, 6], [25, -6, 10], 6.5, 8, [Ramps.blue, 0.36]),
  ]);
  const flare = blaze(Ramps.fire, 15, 7);
  return layers(
    held,
    isFiring ? (x, y) => flare(x, y + 9) : flame(29, 6.5, 26, 30 + flicker),
  );
}
