/** The built-in walls, doors, floor, ceiling and sky. */
import { courses, mossy, planks, rubble, stonework, strap } from "./masonry.js";
import {
  type Pattern,
  type Solid,
  grain,
  layers,
  lengthOf,
  lighten,
  mounted,
  noise,
  speckle,
} from "./pattern.js";
import { type Ramp, Ramps } from "./ramps.js";

const ASHLAR = courses(
  [16, 0, 26, 44],
  [16, 12, 36, 54],
  [16, 4, 24, 46],
  [16, 16, 38, 58],
);
const BRICKS = courses(
  ...Array.from({ length: 8 }, (_, row) => [
    8,
    ...[0, 16, 32, 48].map((joint) => joint + (row % 2) * 8),
  ]),
);
const SLABS = courses([21, 0, 32], [22, 16, 48], [21, 0, 32]);
const FLAGSTONES = courses([24, 0, 38], [18, 14, 46], [22, 4, 28]);

const greyStone = () => stonework({ bond: ASHLAR, ramp: Ramps.stone, seed: 1 });
const redBrick = () =>
  stonework({
    bond: BRICKS,
    ramp: Ramps.brick,
    seed: 2,
    bevel: 1.6,
    wear: 0.7,
    tone: 0.56,
  });
const blueStone = () =>
  stonework({ bond: rubble(4, 3), ramp: Ramps.slate, seed: 3, bevel: 3 });
const mossyStone = () =>
  mossy(
    stonework({ bond: ASHLAR, ramp: Ramps.stone, seed: 4 }),
    (y) => 0.25 + y / 130,
  );

/** Sandstone with a band of carved zigzag. */
function frieze(): Solid {
  const wall = stonework({
    bond: SLABS,
    ramp: Ramps.sand,
    seed: 5,
    wear: 0.7,
    tone: 0.66,
  });
  return (x, y) => {
    if (y < 22 || y > 42) return wall(x, y);
    const tone = 0.66 + grain(x, y, 6) * 0.14;
    if (y < 25 || y > 39)
      return [Ramps.sand, tone + 0.2 - ((y - 22) % 18) * 0.16];
    const ridge = y - 26 - Math.abs((x & 15) - 8);
    if (ridge < 0 || ridge > 4)
      return [Ramps.slate, tone - (ridge === 5 || y === 25 ? 0.4 : 0.22)];
    return [Ramps.sand, tone + 0.2 - ridge * 0.07];
  };
}

function plates(): Solid {
  const bond = courses([32, 0, 32], [32, 0, 32]);
  const sheet = stonework({
    bond,
    ramp: Ramps.iron,
    seed: 7,
    wear: 0.25,
    tone: 0.58,
  });
  return (x, y) => {
    const dx = (x & 31) - ((x & 31) < 16 ? 5 : 27);
    const dy = (y & 31) - ((y & 31) < 16 ? 5 : 27);
    if (lengthOf(dx, dy) < 2) return [Ramps.iron, 0.65 - (dx + dy) * 0.17];
    const ink = lighten(sheet(x, y), noise(x, y, 8, 32, 1) * 0.06);
    const rust = noise(x, y, 9, 2, 16) * 0.6 + grain(x, y, 10) + (y & 31) / 90;
    return rust > 0.55 ? [Ramps.wood, ink[1] * 0.85] : ink;
  };
}

/** A hanging of cloth with a gold diamond on it. */
export function banner(cloth: Ramp): Pattern {
  return (x, y) => {
    const across = Math.abs(x - 31.5);
    if (y >= 4 && y < 7 && across < 20)
      return [Ramps.gold, 0.85 - (y - 4) * 0.25];
    const hem = Math.min(15 - across, 57 - across * 0.7 - y);
    if (y < 7 || hem < 0) return undefined;
    const fold = noise(x, y, 11, 4, 64) * 0.3 - (y < 9 ? 0.15 : 0);
    const diamond = across * 1.5 + Math.abs(y - 27);
    const isGold =
      (hem > 1 && hem < 2.6) || diamond < 4.5 || (diamond > 9 && diamond < 13);
    return isGold ? [Ramps.gold, 0.66 + fold] : [cloth, 0.45 + fold];
  };
}

/** Boards, bound with straps of a metal, with a ring to pull. */
export function boundDoor(metal: Ramp): Solid {
  const boards = planks(8, 12);
  const ring: Pattern = (x, y) => {
    const [dx, dy] = [x - 51, y - 34];
    if (lengthOf(dx, dy + 4) < 2.4) return [metal, 0.6 - (dx + dy + 4) * 0.1];
    const away = lengthOf(dx, dy) - 4;
    if (Math.abs(away) < 1.1) return [metal, 0.7 - away * (dx + dy) * 0.07];
  };
  const rim: Pattern = (x, y) => {
    const inset = Math.min(x, y, 63 - x, 63 - y);
    if (inset < 2) return [metal, 0.3 + inset * 0.15 + grain(x, y, 13) * 0.2];
  };
  return mounted(
    layers(ring, strap(10, 6, metal), strap(48, 6, metal), rim),
    boards,
  );
}

/** A door's jamb, with the groove that the door slides in. */
function frame(): Solid {
  const bond = courses([16, 0], [16, 0], [16, 0], [16, 0]);
  const stone = stonework({
    bond,
    ramp: Ramps.stone,
    seed: 14,
    tone: 0.66,
    wear: 0.7,
  });
  const track: Pattern = (x, y) => {
    const across = Math.abs(x - 31.5);
    if (across < 4) return [Ramps.iron, 0.08];
    const rivet = across > 5 && across < 8 && (y & 15) >> 1 === 4 ? 0.3 : 0;
    const edge = x === 23 || x === 36 ? 0.2 : 0;
    if (across < 9)
      return [Ramps.iron, 0.42 + edge + rivet + grain(x, y, 15) * 0.2];
  };
  return mounted(track, stone);
}

function grate(): Pattern {
  const bars: Pattern = (x, y) => {
    const across = (x + 10) & 15;
    if (across < 4)
      return [
        Ramps.iron,
        [0.5, 0.74, 0.46, 0.22][across] + grain(x, y, 16) * 0.2,
      ];
  };
  return layers(strap(0, 5), strap(29, 5), strap(59, 5), bars);
}

/** A pane with two glints, in a thin frame. */
function glass(): Solid {
  return (x, y) => {
    if (Math.min(x, y, 63 - x, 63 - y) < 2) return [Ramps.iron, 0.3];
    const isGlint = [40, 41, 42, 43, 48].includes(x + y);
    return [Ramps.blue, isGlint ? 1 : 0.8];
  };
}

function ceiling(): Solid {
  const boards = planks(16, 17, 0.34);
  const beam: Pattern = (x, y) => {
    if (y < 26 || y > 37) return undefined;
    const edge = y === 26 ? 0.12 : y > 35 ? -0.2 : 0;
    return [Ramps.wood, 0.44 + edge + noise(x, y, 18, 32, 1) * 0.2];
  };
  return mounted(beam, boards);
}

/** Dusk over hills. The top row is plain, because it is stretched to the zenith. */
function sky(): Solid {
  return (x, y) => {
    const ridge = 55 + noise(x, 0, 19, 16) * 10 + noise(x, 0, 20, 4) * 3;
    if (y > ridge) return [Ramps.dusk, 0.3 - (y - ridge) * 0.02];
    const cloud = (v: number) =>
      noise(x, v, 21, 32, 4) + noise(x, v, 22, 8, 2) * 0.45;
    const tone = (y / 54) * (0.3 + y / 80);
    if (y > 22 && cloud(y) > 0.2) {
      return [Ramps.dusk, tone + (cloud(y + 1) > 0.2 ? -0.07 : 0.14)];
    }
    const isStar = y > 1 && y < 24 && speckle(x, y, 23) > 0.492;
    return isStar ? [Ramps.slate, 0.8] : [Ramps.dusk, tone];
  };
}

/** The built-in walls, doors, floors and sky, as functions that make their patterns. */
export const SURFACES: Record<
  `wall${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}` | "floor" | "ceiling" | "sky",
  () => Solid
> &
  Record<
    "north" | "south" | "east" | "west" | "door" | "frame" | "grate" | "glass",
    () => Pattern
  > = {
  wall1: greyStone,
  wall2: redBrick,
  wall3: blueStone,
  wall4: mossyStone,
  wall5: () => mounted(layers(strap(6, 6), strap(52, 6)), planks(16, 24)),
  wall6: frieze,
  wall7: plates,
  wall8: () => mounted(banner(Ramps.crimson), greyStone()),
  wall9: () =>
    stonework({
      bond: rubble(3, 25),
      ramp: Ramps.sand,
      seed: 25,
      bevel: 4,
      tone: 0.56,
    }),
  north: greyStone,
  south: mossyStone,
  east: redBrick,
  west: frieze,
  door: () => boundDoor(Ramps.iron),
  frame,
  grate,
  glass,
  floor: () =>
    stonework({
      bond: FLAGSTONES,
      ramp: Ramps.stone,
      seed: 26,
      tone: 0.47,
      wear: 0.8,
    }),
  ceiling,
  sky,
};
