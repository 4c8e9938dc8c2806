/**
 * Says from a plan alone whether a point is solid, by the rules at `StoreyPlan`.
 * It knows nothing of gaps. It is for plans whose tiles give their heights, with no
 * stairs or lifts; doors and movable walls count as open. All lengths are in tiles.
 */
import { ONE, TileKind } from "../../src/index.js";

/** Which way each `Side` and each `Corner` lies. */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
export const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

export function solidityOf(plan) {
  const { width, height } = plan;
  const layers = [
    { height: 0, thickness: Infinity, cells: plan.cells },
    ...plan.storeys,
  ];
  const isOn = (x, y) => x >= 0 && y >= 0 && x < width && y < height;
  const tileAt = (layer, x, y) =>
    isOn(x, y) ? plan.tiles[layer.cells[y * width + x]] : undefined;
  let hasSkyline = false;
  const isSky = (tile) => Boolean(plan.sky) && tile.ceiling === plan.sky;

  /** A ramp's height above its storey at a point, if there is one. */
  function rampAt(layer, x, y) {
    for (const ramp of plan.ramps) {
      const [u, v] = [(x - ramp.x) / ramp.width, (y - ramp.y) / ramp.height];
      if (ramp.z !== layer.height || u < 0 || u >= 1 || v < 0 || v >= 1)
        continue;
      const along = [u, v, 1 - u, 1 - v][ramp.toward];
      return ramp.from + (ramp.to - ramp.from) * along - layer.height;
    }
  }

  /** What one layer has at a point: nothing, `{}` for wall, or a floor and a roof. */
  function partAt(layer, x, y) {
    const [cellX, cellY] = [Math.floor(x), Math.floor(y)];
    const tile = tileAt(layer, cellX, cellY);
    if (!tile) return undefined;
    let isWall = tile.kind === TileKind.Wall;
    if (tile.diagonal !== undefined) {
      const [dx, dy] = CORNERS[tile.diagonal];
      isWall = (x - cellX - 0.5) * dx + (y - cellY - 0.5) * dy > 0;
      const beside = (way) => [
        tileAt(layer, cellX + way * dx, cellY),
        tileAt(layer, cellX, cellY + way * dy),
      ];
      const isLeftOut =
        tile.kind === TileKind.Wall
          ? !isWall && !beside(-1).some((next) => next?.kind === TileKind.Floor)
          : isWall &&
            tile.height === undefined &&
            !beside(1).some(Boolean) &&
            beside(-1).some(Boolean);
      if (isLeftOut && layer !== layers[0]) return undefined;
    }
    if (isWall && tile.height === undefined) return { tile };
    const floor = isWall
      ? tile.height
      : (rampAt(layer, x, y) ?? tile.floorHeight);
    const isCovered = layers.some(
      (one) => one.height > layer.height && tileAt(one, cellX, cellY),
    );
    const isSetIn =
      (hasSkyline || isCovered) &&
      tile.kind > TileKind.Wall &&
      tile.kind !== TileKind.Grate;
    const isWindow =
      layer !== layers[0] &&
      tile.kind > TileKind.Wall &&
      SIDES.map(([u, v]) => tileAt(layer, cellX + u, cellY + v)).some(
        (next) => next?.kind === TileKind.Floor && !isSky(next),
      );
    const isOpen = isSky(tile) && !tile.rises && !isSetIn && !isWindow;
    return {
      tile,
      floor: layer.height + floor,
      roof: isOpen ? Infinity : layer.height + tile.ceilingHeight,
    };
  }

  const topPart = (x, y) =>
    layers.map((layer) => partAt(layer, x, y)).findLast(Boolean);
  const quarters = (x, y) =>
    SIDES.map(([u, v]) => topPart(x + 0.5 + u / 3, y + 0.5 + v / 3));
  hasSkyline =
    layers.length > 1 &&
    plan.cells.some((_, at) =>
      quarters(at % width, Math.floor(at / width)).some(
        ({ roof }) => roof === Infinity,
      ),
    );

  function isSolid(x, y, tiles) {
    const z = tiles * ONE;
    for (const layer of layers.toReversed()) {
      const part = partAt(layer, x, y);
      if (!part || z < layer.height - layer.thickness) continue;
      if (part.floor === undefined || z < part.floor || z >= part.roof)
        return true;
      const up = z - layer.height;
      return (part.tile.slabs ?? []).some(
        ({ bottom, top }) => up >= bottom && up < top,
      );
    }
  }

  /** Whether what is at a point must have a top, with the sky over it. */
  function needsTop(x, y) {
    const { tile, floor, roof } = topPart(x, y);
    const isUpstairs = layers
      .slice(1)
      .some((layer) => tileAt(layer, Math.floor(x), Math.floor(y)));
    const isRoom =
      floor !== undefined && tile.kind <= TileKind.Wall && !isUpstairs;
    return hasSkyline && roof !== Infinity && !isRoom;
  }

  /** The highest ceiling of a room that is topmost in a point's cell, or beside it. */
  function ceilingsRound(x, y) {
    const parts = [[0, 0], ...SIDES]
      .map(([u, v]) => [Math.floor(x) + u, Math.floor(y) + v])
      .filter((cell) => isOn(...cell))
      .flatMap((cell) => quarters(...cell))
      .filter(
        ({ tile, roof }) => roof < Infinity && tile.kind <= TileKind.Wall,
      );
    return Math.max(...parts.map(({ roof }) => roof)) / ONE;
  }

  return { isSolid, needsTop, ceilingsRound };
}
