/** Finds the bot's way about a level. */
import {
  BODY_HEIGHT,
  MAX_STEP,
  ONE,
  TileKind,
  cellOf,
  centreOf,
} from "../../src/index.js";
import { isDiagonal } from "../../src/level/gaps.js";
import { cellAt } from "../../src/level/level.js";

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * The floor that the player comes to in a cell, from a height; undefined if the cell
 * stops them. They open each door that they have the key to.
 */
function landingIn({ world, things, keys }, x, y, z) {
  const head = z + BODY_HEIGHT - 1;
  const key = world.level.keyAt(x, y);
  const isBarred =
    world.kindAt(x, y, head) === TileKind.Door
      ? key > 0 && !(keys & (1 << (key - 1)))
      : things.isBlocked(x, y, head) ||
        isDiagonal(world.level, cellAt(world.level, x, y));
  return isBarred ? undefined : world.floorAt(x, y, head);
}

/** The middles of the cells on the way to the nearest goal that can be reached; undefined if none can. */
export function routeTo(stage, goals) {
  const { world, player } = stage;
  const lift = world.level.find("lift");
  const isLift = ({ x, y }) => lift?.cellX === x && lift.cellY === y;
  const canClimb = (from, to) =>
    isLift(from) || isLift(to) || to.z - from.z <= MAX_STEP;
  const placeOf = (point) => {
    const [x, y] = [cellOf(point.x), cellOf(point.y)];
    return { x, y, z: world.floorAt(x, y, point.z) };
  };
  const keyOf = ({ x, y, z }) => world.level.indexOf(x, y) + z * 2 ** 20;
  const wanted = new Set(goals.map(placeOf).map(keyOf));
  const queue = [placeOf(player)];
  const seen = new Set();
  for (const cell of queue) {
    if (wanted.has(keyOf(cell))) {
      const route = [];
      for (let at = cell; at; at = at.from)
        route.unshift({ x: centreOf(at.x), y: centreOf(at.y), z: at.z });
      return route;
    }
    for (const [dx, dy] of STEPS) {
      const [x, y] = [cell.x + dx, cell.y + dy];
      const next = { x, y, z: landingIn(stage, x, y, cell.z), from: cell };
      if (
        next.z === undefined ||
        seen.has(keyOf(next)) ||
        !canClimb(cell, next)
      )
        continue;
      seen.add(keyOf(next));
      queue.push(next);
    }
  }
}

/** The farthest of a route's next few points that the player can walk straight to, with no fall and no ledge. */
export function nextPoint(stage, route) {
  const { player } = stage;
  const isOpenTo = (point) =>
    STEPS.every(([dx, dy]) => {
      let z = player.z;
      for (let share = 0; share <= 1; share += 1 / 64) {
        const along = (from, to, aside) =>
          cellOf(Math.round(from + (to - from) * share + aside * ONE * 0.2));
        const x = along(player.x, point.x, dx);
        const y = along(player.y, point.y, dy);
        const floor = landingIn(stage, x, y, z);
        if (floor === undefined || Math.abs(floor - z) > MAX_STEP) return false;
        z = floor;
      }
      return z === point.z;
    });
  return route.slice(2, 8).findLast(isOpenTo) ?? route[1] ?? route[0];
}
