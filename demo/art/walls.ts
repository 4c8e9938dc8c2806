/** The walls, doors and floors that the built-in set lacks. */
import {
  type Pattern,
  type Ramp,
  Ramps,
  type Solid,
  boundDoor,
  courses,
  grain,
  layers,
  lengthOf,
  lighten,
  mossy,
  mounted,
  noise,
  rubble,
  sculpt,
  stonework,
  flame,
  limb,
  turned,
} from "pococaster/tools";
import { skull } from "./skeleton.js";

/** A wall that a bomb will bring down. */
export function cracked(wall: Solid): Solid {
  const shards = rubble(4, 61);
  return (x, y) => {
    const away = lengthOf(x - 31.5, (y - 36) * 0.85) + grain(x, y, 62) * 14;
    const { inset } = shards(x, y);
    const width = (31 - away) / 12;
    if (inset < width)
      return away < 12 && inset < 0.7 ? [Ramps.fire, 0.5] : [Ramps.stone, 0.03];
    return lighten(wall(x, y), inset < width + 1 && width > 0 ? 0.12 : 0);
  };
}

/** A wall that slides back. The gap round it and a small rune give it away. */
export function loose(wall: Solid): Solid {
  return (x, y) => {
    const rune = Math.abs(x - 31.5) + Math.abs(y - 31.5);
    if (rune < 2 || (rune > 4 && rune < 7)) return [Ramps.blue, 0.72];
    return lighten(wall(x, y), x < 1 || x > 62 || rune < 9 ? -0.35 : 0);
  };
}

/** A wall with a skull in an arched niche. */
export function niche(wall: Solid): Solid {
  const relic = sculpt(skull([0, 27, 0], true));
  return (x, y) => {
    const away = Math.max(lengthOf(x - 31.5, Math.max(0, 28 - y)), y - 32);
    if (away > 16) return wall(x, y);
    if (away > 13)
      return [Ramps.stone, (away > 15 ? 0.3 : 0.72) + grain(x, y, 63) * 0.3];
    return relic(x, y) ?? [Ramps.slate, 0.02 + (x + y - 30) / 330];
  };
}

/** A wall with a burning torch, and the torch's light on it. */
export function sconce(wall: Solid, frame: number): Solid {
  const holder = sculpt([
    limb([0, 22, 0], [0, 37, 0], 1.2, 2, [Ramps.wood, 0.55]),
    turned([0, 35, 0], 5, [2.5, 4.5], [Ramps.iron, 0.5]),
    limb([-3, 28, 1], [3, 28, 1], 1.4, 1.4, [Ramps.iron, 0.5]),
  ]);
  const fire = flame(25, 4.5, 20 - frame * 2, 64 + frame);
  const lit: Solid = (x, y) => {
    const glow = 1 - lengthOf(x - 31.5, y - 19) / (27 - frame);
    const [ramp, tone] = wall(x, y);
    const isWarm = glow > 0.3 + ((x + y) % 2) * 0.14;
    return [isWarm ? Ramps.sand : ramp, tone + Math.max(0, glow) * 0.3];
  };
  const withHolder = mounted(holder, lit);
  return (x, y) => holder(x, y) ?? fire(x, y) ?? withHolder(x, y);
}

export function lockedDoor(metal: Ramp): Pattern {
  const plate: Pattern = (x, y) => {
    const across = Math.abs(x - 31.5);
    const inset = 15 - across - Math.abs(y - 31.5) * 0.9;
    if (inset < 0) return undefined;
    const isHole =
      lengthOf(across, y - 28.5) < 3.2 ||
      (y > 29 && y < 38 && across < (y - 26) / 4);
    return [metal, isHole ? 0 : inset < 1.5 ? (y < 32 ? 0.9 : 0.3) : 0.62];
  };
  return layers(plate, boundDoor(metal));
}

/** Diamonds of coloured glass, in lead, round an ember. */
export function stainedGlass(): Solid {
  return (x, y) => {
    const [down, up] = [x + y + 1, x - y + 64];
    const away = lengthOf(x - 31.5, y - 31.5);
    if (away < 11) return [Ramps.fire, 0.9 - away / 30];
    const isEdge = Math.min(x, y, 63 - x, 63 - y) < 2;
    if (isEdge || away < 13 || down % 16 < 1 || up % 16 < 1)
      return [Ramps.iron, 0.1];
    return [(down ^ up) & 16 ? Ramps.blue : Ramps.violet, 0.8];
  };
}

export function cobbles(): Solid {
  return stonework({
    bond: rubble(5, 65),
    ramp: Ramps.stone,
    seed: 65,
    tone: 0.5,
    bevel: 3,
    wear: 0.6,
  });
}

export function lawn(): Solid {
  return mossy(cobbles(), () => 0.62);
}

export function vault(): Solid {
  return stonework({
    bond: rubble(3, 66),
    ramp: Ramps.slate,
    seed: 66,
    tone: 0.33,
    bevel: 5,
  });
}

export function chequers(): Solid {
  const bond = courses([32, 0, 32], [32, 0, 32]);
  const [light, dark] = [Ramps.sand, Ramps.slate].map((ramp, i) =>
    stonework({ bond, ramp, seed: 67, tone: 0.66 - i * 0.24, wear: 0.5 }),
  );
  return (x, y) => ((x ^ y) & 32 ? dark : light)(x, y);
}

/** A runner that goes north and south. */
export function carpet(): Solid {
  return (x, y) => {
    const across = Math.abs(x - 31.5);
    const diamond = across + Math.abs((y & 31) - 15.5);
    const pile = noise(x, y, 68, 2) * 0.08;
    const isGold =
      (across > 26 && across < 30) || (diamond > 8 && diamond < 11);
    return isGold
      ? [Ramps.gold, 0.58 + pile]
      : [Ramps.crimson, (diamond < 9 ? 0.3 : 0.42) + pile];
  };
}

/** Iron plates with a glowing ring. */
export function lift(): Solid {
  const plates = stonework({
    bond: courses([32, 0, 32], [32, 0, 32]),
    ramp: Ramps.iron,
    seed: 73,
    tone: 0.55,
  });
  return (x, y) => {
    const away = lengthOf(x - 31.5, y - 31.5);
    if (Math.max(Math.abs(x - 31.5), Math.abs(y - 31.5)) > 29)
      return [Ramps.gold, 0.6];
    const isLit = away < 5 || (away > 15 && away < 20);
    return isLit ? [Ramps.blue, 0.85] : plates(x, y);
  };
}

/** Its ripples go round a small circle as `phase` goes from 0 to 1. */
export function water(phase: number): Solid {
  const [sway, swell] = [Math.cos, Math.sin].map(
    (wave) => wave(phase * 2 * Math.PI) * 7,
  );
  const ripples = rubble(3, 69);
  return (x, y) => {
    const { inset } = ripples(
      (x + noise(x, y, 70, 8) * sway + noise(x, y, 71, 16) * swell + 64) % 64,
      (y + noise(x, y, 71, 8) * swell + noise(x, y, 70, 16) * sway + 64) % 64,
    );
    return [
      Ramps.blue,
      0.3 + Math.max(0, 1 - inset / 2) * 0.22 + noise(x, y, 72, 16) * 0.1,
    ];
  };
}
