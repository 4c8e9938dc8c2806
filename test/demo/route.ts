/** Finds the bot's way about a level. */
import { MAX_STEP, ONE, TileKind, cellOf, centreOf } from "../../src/index.js";

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Whether a cell stops the player, who opens each door that they have the key to. */
function barrierOf({ world, things, keys }) {
  return (x, y) => {
    if (world.kindAt(x, y) !== TileKind.Door) return things.isBlocked(x, y);
    const key = world.level.keyAt(x, y);
    return key > 0 && !(keys & (1 << (key - 1)));
  };
}

/** The middles of the cells on the way to the nearest goal that can be reached; undefined if none can. */
export function routeTo(stage, goals) {
  const { level } = stage.world;
  const isBarred = barrierOf(stage);
  const lift = level.find("lift");
  const isLift = ({ x, y }) => lift?.cellX === x && lift.cellY === y;
  const floorOf = ({ x, y }) => stage.world.floorAt(x, y);
  const canClimb = (from, to) =>
    isLift(from) || isLift(to) || floorOf(to) - floorOf(from) <= MAX_STEP;
  const wanted = new Set(
    goals.map(({ x, y }) => level.indexOf(cellOf(x), cellOf(y))),
  );
  const queue = [{ x: cellOf(stage.player.x), y: cellOf(stage.player.y) }];
  const seen = new Set();
  for (const cell of queue) {
    if (wanted.has(level.indexOf(cell.x, cell.y))) {
      const route = [];
      for (let at = cell; at; at = at.from)
        route.unshift({ x: centreOf(at.x), y: centreOf(at.y) });
      return route;
    }
    for (const [dx, dy] of STEPS) {
      const [x, y] = [cell.x + dx, cell.y + dy];
      if (seen.has(level.indexOf(x, y)) || isBarred(x, y)) continue;
      if (!canClimb(cell, { x, y })) continue;
      seen.add(level.indexOf(x, y));
      queue.push({ x, y, from: cell });
    }
  }
}

/** The farthest of a route's next few points that the player can walk straight to, with no fall and no ledge. */
export function nextPoint(stage, route) {
  const { world, player } = stage;
  const isBarred = barrierOf(stage);
  const isOpenTo = (point) =>
    STEPS.every(([dx, dy]) => {
      let z = player.z;
      for (let share = 0; share <= 1; share += 1 / 64) {
        const along = (from, to, aside) =>
          cellOf(Math.round(from + (to - from) * share + aside * ONE * 0.2));
        const x = along(player.x, point.x, dx);
        const y = along(player.y, point.y, dy);
        if (isBarred(x, y) || Math.abs(world.floorAt(x, y) - z) > MAX_STEP)
          return false;
        z = world.floorAt(x, y);
      }
      return true;
    });
  return route.slice(2, 8).findLast(isOpenTo) ?? route[1] ?? route[0];
}
