/** Finds the bot's way about a level. */
import {
  ONE,
  TileKind,
  cellOf,
  centreOf,
  isClearLine,
} from "../../src/index.js";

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
export function routeTo(quest, goals) {
  const { level } = quest.world;
  const isBarred = barrierOf(quest);
  const wanted = new Set(
    goals.map(({ x, y }) => level.indexOf(cellOf(x), cellOf(y))),
  );
  const queue = [{ x: cellOf(quest.player.x), y: cellOf(quest.player.y) }];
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
      seen.add(level.indexOf(x, y));
      queue.push({ x, y, from: cell });
    }
  }
}

/** The farthest of a route's next few points that the player can walk straight to. */
export function nextPoint(quest, route) {
  const { x, y } = quest.player;
  const isBarred = barrierOf(quest);
  const margin = ONE * 0.2;
  const isOpenTo = (point) =>
    STEPS.every(([dx, dy]) => {
      const [sideX, sideY] = [Math.round(dx * margin), Math.round(dy * margin)];
      return isClearLine(
        isBarred,
        x + sideX,
        y + sideY,
        point.x + sideX,
        point.y + sideY,
      );
    });
  return route.slice(2, 8).findLast(isOpenTo) ?? route[1] ?? route[0];
}
