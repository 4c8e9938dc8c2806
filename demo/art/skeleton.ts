/** The skeleton, which fights with a sword. */
import {
  type Ink,
  type Pattern,
  type Point,
  Ramps,
  type Shape,
  ball,
  box,
  carved,
  glowing,
  lengthOf,
  limb,
  sculpt,
} from "pococaster/tools";

const BONE: Ink = [Ramps.bone, 0.82];
const HOLLOW: Ink = [Ramps.bone, 0.02];
const STEEL: Ink = [Ramps.iron, 0.85];

export function skull([x, y, z]: Point, isAlive: boolean, gape = 0): Shape[] {
  const sockets = [-1, 1].map((side) =>
    ball([x + side * 2.5, y, z + 4.6], 2, HOLLOW),
  );
  const teeth = (at: number): Ink =>
    Math.floor(at - x + 20) % 2 ? BONE : [Ramps.bone, 0.45];
  const eyes = [-1, 1].map((side) =>
    glowing(ball([x + side * 2.5, y - 0.2, z + 3.6], 1.1, [Ramps.fire, 0.4])),
  );
  return [
    carved(
      ball([x, y + 0.8, z], [5.6, 5.6, 5.8], BONE),
      ...sockets,
      ball([x, y - 2.6, z + 5], 1.1, HOLLOW),
    ),
    box([x, y - 4.4, z + 2.4], [3, 1.3, 2.4], teeth),
    box([x, y - 7 - gape, z + 2], [2.8, 1, 2.4], BONE),
    ...(isAlive ? eyes : []),
  ];
}

function bones(a: Point, b: Point, c: Point): Shape[] {
  return [
    limb(a, b, 1.6, 1.2, BONE),
    ball(b, 2, BONE),
    limb(b, c, 1.4, 1.1, BONE),
  ];
}

function sword(hand: Point, [dx, dy, dz]: Point): Shape[] {
  const length = lengthOf(dx, dy, dz);
  const along = (far: number, across = 0): Point => [
    hand[0] + (dx * far + dy * across) / length,
    hand[1] + (dy * far - dx * across) / length,
    hand[2] + (dz * far) / length,
  ];
  return [
    ball(hand, 2, BONE),
    limb(along(3, -3.6), along(3, 3.6), 1, 1, [Ramps.gold, 0.7]),
    limb(along(4), along(17), 1.7, 1.5, STEEL),
    limb(along(17), along(22), 1.5, 0.3, STEEL),
  ];
}

function shield([x, y, z]: Point): Shape[] {
  const face = (px: number, py: number): Ink =>
    lengthOf(px - x, py - y) > 6
      ? [Ramps.iron, 0.65]
      : [Ramps.crimson, (px - x) * (py - y) > 0 ? 0.55 : 0.35];
  return [
    ball([x, y, z], [7.5, 7.5, 2.4], face),
    ball([x, y, z + 1.6], 2.2, [Ramps.gold, 0.75]),
  ];
}

interface Stance {
  /** −1 to 1: which leg is forward, and how far. */
  stride?: number;
  /** How far the body has sunk, and how far its top leans to one side. */
  sink?: number;
  lean?: number;
  hand?: Point;
  blade?: Point;
  gape?: number;
}

function skeleton({
  stride = 0,
  sink = Math.abs(stride),
  lean = 0,
  hand,
  blade = [-0.25, 1, 0.5],
  gape = 0,
}: Stance): Shape[] {
  const at = (x: number, y: number, z: number): Point => [
    x + (lean * (y - 22)) / 30,
    y - sink,
    z,
  ];
  const grip = hand ?? at(-13, 29, 6 - stride * 3);
  const leg = (side: number) => {
    const swing = stride * side;
    const foot: Point = [side * 4.5, 2 + Math.max(0, -swing) * 4, swing * 8];
    const knee: Point = [
      side * (5 + sink / 3),
      13 - sink / 2 + Math.abs(swing),
      2 + swing * 5,
    ];
    return [
      ...bones(at(side * 3.5, 23, 0), knee, foot),
      ball([foot[0], foot[1] - 0.6, foot[2] + 2], [2.2, 1.4, 3.8], BONE),
    ];
  };
  const rag = (x: number): Ink => [
    Ramps.crimson,
    Math.floor(x + 40) % 3 ? 0.45 : 0.3,
  ];
  return [
    ...skull(at(0, 52, 1.5), true, gape),
    limb(at(0, 24, -1), at(0, 47, -1.5), 1.4, 1.3, BONE),
    ball(at(0, 37, 0), [4.8, 6, 3.2], HOLLOW),
    ...[5, 6.2, 6.8].map((width, i) =>
      ball(at(0, 32.5 + i * 3.2, 0), [width, 1.2, 4.6], BONE),
    ),
    limb(at(0, 34, 4), at(0, 42, 3.5), 0.8, 1, BONE),
    limb(at(-8, 42, 0), at(8, 42, 0), 1.5, 1.5, BONE),
    ...[-1, 1].map((side) =>
      ball(at(side * 8.5, 42.5, 0), [3.6, 2.6, 3.4], [Ramps.iron, 0.6]),
    ),
    ball(at(0, 25, 0), [5.6, 2.2, 3.8], [Ramps.wood, 0.5]),
    ball(at(0, 21.5, 0), [3.6, 5, 4], rag),
    ...leg(-1),
    ...leg(1),
    ...bones(
      at(-8.5, 41, 0),
      [(grip[0] - 15) / 2, (grip[1] + 37 - sink) / 2, 0],
      grip,
    ),
    ...sword(grip, blade),
    ...bones(at(8.5, 41, 0), at(11, 33, -1), at(11, 30, 5 + stride * 2)),
    ...shield(at(11.5, 30, 7 + stride * 2)),
  ];
}

/** Loose bones, `height` of the way from the floor to where they were. */
export function heap(height: number): Shape[] {
  const BONES = [
    [-14, 2, 9, 1],
    [3, 5, 11, -2],
    [-7, 9, -6, 4],
    [8, 2, 9, 3],
    [-3, 2, 10, 0],
    [-10, 6, 8, -3],
  ];
  return [
    ...skull([-3 + height * 9, 9 + height * 30, 5], false),
    ...BONES.flatMap(([x, y, dx, dy], i) => {
      const from: Point = [x, y + height * i * 5, i - 3];
      const to: Point = [x + dx, from[1] + dy + height * 5, 2 - i];
      return [
        limb(from, to, 1.2, 1.2, BONE),
        ball(from, 1.9, BONE),
        ball(to, 1.9, BONE),
      ];
    }),
  ];
}

/** In the order of `Act` in ../textures.ts. */
export function skeletonFrames(): Pattern[] {
  const fallen = (height: number) => [
    ...heap(height),
    ...shield([14, 6 + height * 14, -5]),
    ...sword([-7, 3 + height * 22, 9], [-1, height, 0]),
  ];
  return [
    ...[1, -1].flatMap((stride) =>
      [0, 45, 90, 135, 180].map((turn) => sculpt(skeleton({ stride }), turn)),
    ),
    sculpt(
      skeleton({
        hand: [-15, 51, 1],
        blade: [1, 0.55, -0.7],
        lean: -2,
        gape: 1,
      }),
    ),
    sculpt(
      skeleton({
        hand: [-4, 30, 16],
        blade: [0.9, -0.7, 0.3],
        lean: 4,
        stride: -1,
        sink: 4,
        gape: 2,
      }),
    ),
    sculpt(
      skeleton({
        hand: [-17, 38, 2],
        blade: [-0.5, 1, 0],
        lean: 6,
        sink: 2,
        gape: 2.5,
      }),
      -15,
    ),
    sculpt(
      skeleton({
        hand: [-16, 20, 2],
        blade: [-1, 0.8, 0],
        lean: -7,
        sink: 10,
        gape: 3,
      }),
      15,
    ),
    sculpt(fallen(0.5)),
    sculpt(fallen(0)),
  ];
}
