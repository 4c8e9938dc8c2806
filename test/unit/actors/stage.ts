/** A world with its pools, and floating-point geometry to check them against. */
import { expect } from "chai";
import {
  Actors,
  ONE,
  Player,
  Projectiles,
  Role,
  Things,
  centreOf,
} from "../../../src/index.js";
import { LEGEND, poseOf, worldOf } from "../../support/levels.js";

const FLOOR = LEGEND["."];

export function stageIn(world, capacity?) {
  const player = new Player(world);
  const things = new Things(world, player);
  const actors = new Actors(world, player, things, capacity);
  return { world, player, things, actors, shots: new Projectiles(actors) };
}

/** Floors of these heights in quarters of a tile, under a high ceiling; `n` is a low arch, and `w` a window. */
export const TERRACES = {
  ...Object.fromEntries(
    [..."pqrstu"].map((letter, quarters) => [
      letter,
      { ...FLOOR, floorHeight: quarters * 1024, ceilingHeight: 3 * ONE },
    ]),
  ),
  n: { ...FLOOR, ceilingHeight: ONE >> 1 },
  w: { ...FLOOR, floorHeight: 1700, ceilingHeight: 3000 },
};

/** In the map, `a` is an actor and `o` an obstacle. `cast` has the actors in reading order. */
export function stageOf(map, kind = {}, extra = {}) {
  const rows = typeof map === "string" ? map.trim().split(/\s+/) : map;
  const terraces = /[p-unw]/.test(rows.join("")) ? TERRACES : {};
  const legend = { ...LEGEND, a: FLOOR, o: FLOOR, ...terraces };
  if (!/[.@]/.test(rows.join("")))
    extra = { spawn: poseOf(0.5, 0.5), ...extra };
  const stage = stageIn(worldOf(rows, extra, legend));
  const cast = [];
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      const place = [centreOf(x), centreOf(y)];
      if (letter === "a") cast.push(stage.actors.spawn(kind, ...place));
      if (letter === "o") stage.things.add({ role: Role.Obstacle }, ...place);
    }),
  );
  return { ...stage, rows, cast };
}

export function apart(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Rounding may leave a disc this many 4096ths of a tile into a corner. */
const GRAZE = 2;

export function expectOutOfWalls(isSolid, body) {
  const [cellX, cellY] = [body.x >> 12, body.y >> 12];
  for (let y = cellY - 1; y <= cellY + 1; y++) {
    for (let x = cellX - 1; x <= cellX + 1; x++) {
      const dx = Math.max(x * ONE - body.x, body.x - (x + 1) * ONE, 0);
      const dy = Math.max(y * ONE - body.y, body.y - (y + 1) * ONE, 0);
      if (Math.sqrt(dx * dx + dy * dy) < body.radius - GRAZE && isSolid(x, y)) {
        expect.fail(`a body at (${body.x}, ${body.y}) is in cell (${x}, ${y})`);
      }
    }
  }
}

/** The steps from each cell that `isOpen` to one cell, keyed "x,y". */
export function stepsTo(x, y, isOpen) {
  const steps = new Map([[`${x},${y}`, 0]]);
  for (const [key, count] of steps) {
    const [atX, atY] = key.split(",").map(Number);
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      const next = `${atX + dx},${atY + dy}`;
      if (!steps.has(next) && isOpen(atX + dx, atY + dy))
        steps.set(next, count + 1);
    }
  }
  return steps;
}

/** How far a ray goes to the first solid cell's square grown by `grow`, by testing every cell. */
export function distanceToWall(world, from, radians, grow = 0) {
  const direction = [Math.cos(radians), Math.sin(radians)];
  let nearest = Infinity;
  for (let y = -1; y <= world.level.height; y++) {
    for (let x = -1; x <= world.level.width; x++) {
      if (!world.isSolid(x, y)) continue;
      let [enter, leave] = [0, Infinity];
      [x * ONE - from.x, y * ONE - from.y].forEach((start, axis) => {
        const ends = [start - grow, start + ONE + grow].map(
          (end) => end / direction[axis],
        );
        enter = Math.max(enter, Math.min(...ends));
        leave = Math.min(leave, Math.max(...ends));
      });
      if (enter <= leave) nearest = Math.min(nearest, enter);
    }
  }
  return nearest;
}

/** How far a ray goes to a disc grown by `grow`. */
export function distanceToDisc(disc, from, radians, grow = 0) {
  const [dx, dy] = [disc.x - from.x, disc.y - from.y];
  const along = dx * Math.cos(radians) + dy * Math.sin(radians);
  const half = Math.sqrt(
    (disc.radius + grow) ** 2 - (dx * dx + dy * dy - along * along),
  );
  return along + half >= 0 ? Math.max(along - half, 0) : Infinity;
}

/** Spawns actors of any radius at random places, none overlapping another body. */
export function scatter({ world, actors, player }, random, count) {
  for (let i = 0; i < count; i++) {
    const radius = 128 + Math.floor(random() * 1921);
    const x = Math.floor(random() * world.level.width * ONE);
    const y = Math.floor(random() * world.level.height * ONE);
    const actor = actors.spawn({ radius }, x, y);
    const touches = (other) =>
      other !== actor && apart(actor, other) < radius + other.radius;
    if (actor && [player, ...inPlay(actors)].some(touches))
      actors.remove(actor);
  }
}

export function inPlay(pool) {
  return pool.list.slice(0, pool.count);
}
