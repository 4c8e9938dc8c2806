/** Tiling surfaces of stone and wood, lit from the top left. */
import {
  ART_SIDE,
  type Solid,
  grain,
  lengthOf,
  lighten,
  limit,
  noise,
  speckle,
} from "./pattern.js";
import { type Ramp, Ramps } from "./ramps.js";

/** The stone that a texel is in, and how far it is from that stone's edge. */
export type Bond = (x: number, y: number) => { stone: number; inset: number };

/** Rows of blocks. Each row is its height, then the columns of its joints in order. */
export function courses(...rows: (readonly number[])[]): Bond {
  return (x, y) => {
    let row = 0;
    while (y >= rows[row][0]) y -= rows[row++][0];
    const [height, ...joints] = rows[row];
    if (x < joints[0]) x += ART_SIDE;
    const block = joints.findLastIndex((joint) => joint <= x);
    const end = joints[block + 1] ?? joints[0] + ART_SIDE;
    const across = Math.min(x - joints[block], end - x);
    const down = Math.min(y, height - y);
    const rounding = across + down < 3 ? 0.6 : 0;
    return { stone: row * 9 + block, inset: Math.min(across, down) - rounding };
  };
}

/** Stones of no set shape, `count` to a side. */
export function rubble(count: number, seed: number): Bond {
  const pitch = ART_SIDE / count;
  return (x, y) => {
    let [stone, nearest, next] = [0, Infinity, Infinity];
    for (let i = 0; i < 9; i++) {
      const column = Math.floor(x / pitch) + (i % 3) - 1;
      const row = Math.floor(y / pitch) + Math.floor(i / 3) - 1;
      const id = ((row + count) % count) * count + ((column + count) % count);
      const away = lengthOf(
        (column + 0.5 + speckle(id, 0, seed) * 0.8) * pitch - x,
        (row + 0.5 + speckle(id, 1, seed) * 0.7) * pitch - y,
      );
      if (away < nearest) [stone, nearest, next] = [id, away, nearest];
      else next = Math.min(next, away);
    }
    return { stone, inset: (next - nearest) / 2 };
  };
}

/** What `stonework` takes. */
export interface Stonework {
  /** How the stones are laid: by `courses` or as `rubble`. */
  bond: Bond;
  ramp: Ramp;
  /** Another integer gives other stones. */
  seed: number;
  /** The tone of an average stone. */
  tone?: number;
  /** The width of a stone's sloping edge, in texels. */
  bevel?: number;
  /** 0 is polished, and 1 is weathered. */
  wear?: number;
}

/** A wall or floor of stones, which tiles. */
export function stonework(options: Stonework): Solid {
  const { bond, ramp, seed, tone = 0.62, bevel = 2.2, wear = 1 } = options;
  const last = ART_SIDE - 1;
  const texels = Array.from({ length: ART_SIDE * ART_SIDE }, (_, at) => {
    const [x, y] = [at & last, Math.floor(at / ART_SIDE)];
    const { stone, inset } = bond(x, y);
    const chip = Math.max(0, noise(x, y, seed + 7, 4) - 0.15) * 4 * wear;
    const edge = limit((inset - chip) / bevel);
    const rough = grain(x, y, seed + stone * 3) * wear;
    return { stone, edge, rough, height: edge * (1 + rough * 0.7) };
  });
  const texel = (x: number, y: number) =>
    texels[(y & last) * ART_SIDE + (x & last)];
  return (x, y) => {
    const { stone, edge, rough } = texel(x, y);
    const dust = speckle(x & last, y & last, seed) * 0.06 * wear;
    if (edge < 0.12) return [ramp, tone * 0.33 + dust];
    const slope =
      (texel(x + 1, y).height - texel(x - 1, y).height) * 0.11 +
      (texel(x, y + 1).height - texel(x, y - 1).height) * 0.19;
    const own = speckle(stone, 5, seed) * 0.17;
    return [ramp, tone + own + slope + rough * 0.13 + dust - (1 - edge) * 0.06];
  };
}

/** Moss that creeps over a surface: `cover` gives its share in each row, from 0 to 1. */
export function mossy(surface: Solid, cover: (y: number) => number): Solid {
  return (x, y) => {
    const ink = surface(x, y);
    const damp = noise(x, y, 71, 16) + grain(x, y, 72) + (0.6 - ink[1]) * 0.5;
    if (damp < 0.6 - cover(y)) return ink;
    return [Ramps.moss, 0.14 + ink[1] * 0.62 + speckle(x, y, 73) * 0.2];
  };
}

/** Upright boards. Their width must divide 64. */
export function planks(width: number, seed: number, tone = 0.62): Solid {
  return (x, y) => {
    const board = Math.floor(x / width);
    const across = x % width;
    if (across === 0) return [Ramps.wood, tone * 0.25];
    const sway = noise(x, y, seed + board, 8, 16) * 3;
    const figure =
      noise(x + sway, y, seed + board, 1, 32) * 0.18 +
      noise(x, y, seed + 9, 2, 8) * 0.08;
    const edge = across === 1 ? 0.12 : across === width - 1 ? -0.12 : 0;
    return [Ramps.wood, tone + speckle(board, 0, seed) * 0.14 + figure + edge];
  };
}

/** A level bar of metal from row `top`, with a rivet every 16 texels; clear elsewhere. */
export function strap(top: number, height: number, ramp: Ramp = Ramps.iron) {
  return (x: number, y: number) => {
    const down = y - top;
    if (down < 0 || down >= height) return undefined;
    const dx = (x & 15) - 7.5;
    const dy = down - (height - 1) / 2;
    const edge = down === 0 ? 0.25 : down === height - 1 ? -0.2 : 0;
    const rivet = lengthOf(dx, dy) < 1.7 ? 0.2 - (dx + dy) * 0.2 : 0;
    return lighten([ramp, 0.45 + grain(x, y, 40) * 0.2], edge + rivet);
  };
}
