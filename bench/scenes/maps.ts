/** The maps that are measured, and the poses in them. */
import { readFileSync } from "node:fs";
import type { Pose } from "../../src/level/plan.js";
import { TURN, fromDegrees } from "../../src/numbers/angle.js";
import { ONE, toFixed } from "../../src/numbers/fixed.js";
import { HASH_SEED, mix } from "../../src/numbers/hash.js";
import type { Grid } from "../baselines/columns.js";

export interface Scene {
  grid: Grid;
  poses: Pose[];
}

/** One of the scenes in this folder: a grid of 0 and 1, and lines of `x,y,degrees`. */
export function storedScene(name: string): Scene {
  const lines = (ending: string) =>
    readFileSync(new URL(name + ending, import.meta.url), "utf8")
      .trim()
      .split(/\s+/);
  const rows = lines(".txt");
  return {
    grid: gridOf(rows[0].length, rows.length, (x, y) => rows[y][x] === "1"),
    poses: lines(".poses").map((line) => {
      const [x, y, degrees] = line.split(",").map(Number);
      return { x: toFixed(x), y: toFixed(y), angle: fromDegrees(degrees) };
    }),
  };
}

/** The outermost cells are walls, whatever `isWall` says. */
export function gridOf(
  width: number,
  height: number,
  isWall: (x: number, y: number) => boolean,
): Grid {
  const cells = Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const outermost = !x || !y || x === width - 1 || y === height - 1;
    return Number(outermost || isWall(x, y));
  });
  return { width, height, cells };
}

/** The same numbers from 0 up to 1, on every run. */
export function seeded(seed: number): () => number {
  let state = mix(HASH_SEED, seed);
  return () => ((state = mix(state, 1)) >>> 0) / 2 ** 32;
}

export function randomGrid(side: number, wallShare: number): Grid {
  const random = seeded(side);
  return gridOf(side, side, () => random() < wallShare);
}

/** `grid`, `margin` cells in from the corner of a larger one that `isWall` fills. */
export function embed(
  grid: Grid,
  side: number,
  margin: number,
  isWall: (x: number, y: number) => boolean,
): Grid {
  return gridOf(side, side, (x, y) => {
    const [column, row] = [x - margin, y - margin];
    return (column | row) >= 0 && column < grid.width && row < grid.height
      ? grid.cells[row * grid.width + column] === 1
      : isWall(x, y);
  });
}

/** Random poses on a grid's floor, each at least a quarter of a tile from any wall. */
export function withRandomPoses(grid: Grid, count: number): Scene {
  const random = seeded(count);
  const within = (cell: number) =>
    Math.floor((cell + 0.25 + random() / 2) * ONE);
  const floor = grid.cells.flatMap((wall, i) => (wall ? [] : [i]));
  const poses = Array.from({ length: count }, () => {
    const cell = floor[Math.floor(random() * floor.length)];
    return {
      x: within(cell % grid.width),
      y: within(Math.floor(cell / grid.width)),
      angle: Math.floor(random() * TURN),
    };
  });
  return { grid, poses };
}
