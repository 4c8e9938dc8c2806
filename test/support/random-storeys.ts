/** Seeded random levels with every shape. Each one builds. */
import { ONE, TileKind, centreOf, toFixed } from "../../src/index.js";
import { NO_TILE, STEP_X, STEP_Y } from "../../src/level/plan.js";
import { seeded } from "./seeded.js";

/** Textures. Sides, floors and ceilings each have `KINDS` of them, from the one named. */
export const Art = {
  Sky: 1,
  Door: 2,
  Grate: 3,
  Frame: 4,
  Decal: 5,
  Sprite: 7,
  Side: 12,
  Floor: 28,
  Ceiling: 44,
  Count: 60,
};
const KINDS = 16;

/** What a level may have. Pass `{ ramps: false }` and so on to leave some out. */
const EVERYTHING = {
  sky: true,
  heights: true,
  slabs: true,
  lowWalls: true,
  diagonals: true,
  ramps: true,
  /** Stairs, ramps and lifts that lead from one storey to the next. */
  flights: true,
  /** The share of the cells that are doors, grates, push walls and weak walls. */
  fixtures: 0.1,
  glass: true,
  decals: true,
};

/**
 * A plan of `side`×`side` cells, with `storeys` above the ground (0 to 3, at random
 * by default). It starts in cell (0, 0), on the ground. Every tile gives its heights.
 */
export function randomStoreys(seed, options = {}) {
  const random = seeded(seed * 7919 + 1);
  const dice = {
    below: (limit) => Math.floor(random() * limit),
    chance: (share) => random() < share,
    pick: (list) => list[dice.below(list.length)],
  };
  const { side = 9, storeys = dice.below(4), ...wanted } = options;
  const has = { ...EVERYTHING, sky: dice.chance(0.7), ...wanted };
  const tiles = [];
  const palette = paletteOf(dice, has, (tile) => tiles.push(tile) - 1);
  // A cell with a diagonal, on any storey, has no fixture and no ramp.
  const axes = Array.from({ length: side * side }, (_, at) =>
    at > 0 && has.diagonals && dice.chance(0.15) ? dice.below(2) : undefined,
  );
  const layers = [];
  for (let i = 0, height = 0; i <= storeys; i++) {
    layers.push({
      height,
      thickness: toFixed(dice.pick([0.125, 0.25, 0.25])),
      cells: layerOf(dice, has, palette, axes, side, i),
    });
    height += toFixed(dice.pick([1.25, 1.25, 1.5, 2]));
  }
  layers[0].cells[0] = palette.plain;
  const plan = {
    width: side,
    height: side,
    tiles,
    cells: layers[0].cells,
    storeys: layers.slice(1),
    spawn: { x: centreOf(0), y: centreOf(0), angle: 0 },
    ...(has.sky && { sky: Art.Sky }),
    stairs: [],
    ramps: [],
    lifts: [],
  };
  addFlights(dice, has, plan, layers, palette, axes);
  return plan;
}

function paletteOf({ below, chance, pick }, has, add) {
  const several = (count, make) =>
    Array.from({ length: count }, () => add(make()));
  const sides = () =>
    chance(0.3)
      ? [0, 1, 2, 3].map(() => Art.Side + below(KINDS))
      : Art.Side + below(KINDS);
  const decals = () =>
    has.decals && chance(0.4)
      ? { decals: [0, 1, 2, 3].map(() => pick([0, Art.Decal, Art.Decal + 1])) }
      : {};
  const room = (floors = [0], ceilings = [1, 1.5, 2.5]) => ({
    floor: Art.Floor + below(KINDS),
    ceiling: has.sky && chance(0.55) ? Art.Sky : Art.Ceiling + below(KINDS),
    floorHeight: toFixed(has.heights ? pick(floors) : 0),
    ceilingHeight: toFixed(has.heights ? pick(ceilings) : 1),
  });
  const floor = (...heights) => ({
    kind: TileKind.Floor,
    texture: sides(),
    ...room(...heights),
  });
  const wall = () => ({ kind: TileKind.Wall, texture: sides(), ...decals() });
  const fixture = (kind, texture, more = {}) => ({
    kind,
    texture,
    frame: Art.Frame,
    ...room([0], [1, 1, 1.5]),
    ...more,
  });
  const slabs = () =>
    [
      [0.375, 0.5],
      [0.75, 0.875],
      [1, 1.25],
    ]
      .filter((_, i) => chance(i === 2 ? 0.8 : 0.3))
      .slice(-2)
      .map(([bottom, top]) => ({
        bottom: toFixed(bottom),
        top: toFixed(top),
        ...(chance(0.5) && {
          texture: sides(),
          floor: Art.Floor + below(KINDS),
          ceiling: Art.Ceiling + below(KINDS),
        }),
      }));
  const cut = (diagonal) => ({
    ...room(),
    ...wall(),
    diagonal,
    ...(chance(0.4) && { kind: TileKind.Floor }),
    ...(has.lowWalls && chance(0.25) && { height: toFixed(0.5) }),
  });
  return {
    plain: add(floor([0], [1.5])),
    floors: several(6, () => floor([0, 0, 0, 0.25, 0.25, 0.5, 0.75])),
    pit: add(floor([-0.25, -0.5])),
    walls: several(3, wall),
    lowWalls: several(2, () => ({
      ...room(),
      ...wall(),
      height: toFixed(pick([0.25, 0.5, 0.875])),
    })),
    slabs: several(3, () => ({
      ...floor(),
      ceilingHeight: toFixed(2.5),
      slabs: slabs(),
    })),
    diagonals: [0, 1].map((axis) => several(4, () => cut(axis + 2 * below(2)))),
    fixtures: [
      fixture(TileKind.Door, Art.Door),
      fixture(TileKind.Door, Art.Door, { rises: has.heights }),
      fixture(TileKind.Grate, Art.Grate),
      fixture(TileKind.Grate, Art.Grate, has.glass ? { opacity: ONE / 2 } : {}),
      fixture(TileKind.PushWall, sides(), decals()),
      fixture(TileKind.WeakWall, sides()),
    ].map(add),
  };
}

/** Cells often go on as their neighbours do, so that there are rooms and walkways. */
function layerOf({ chance, pick }, has, palette, axes, side, storey) {
  const cells = [];
  const holes = storey === 0 ? 0 : pick([0.3, 0.5, 0.7]);
  const fresh = (at) => {
    if (chance(holes)) return NO_TILE;
    if (axes[at] !== undefined && chance(0.8))
      return pick(palette.diagonals[axes[at]]);
    if (chance(0.15)) return pick(palette.walls);
    if (has.lowWalls && chance(0.05)) return pick(palette.lowWalls);
    if (storey === 0 && chance(0.05)) return palette.pit;
    if (has.slabs && axes[at] === undefined && chance(0.09))
      return pick(palette.slabs);
    const isFixture =
      has.fixtures &&
      axes[at] === undefined &&
      chance(has.fixtures === true ? 0.1 : has.fixtures);
    return pick(isFixture ? palette.fixtures : palette.floors);
  };
  for (let at = 0; at < side * side; at++) {
    const last = cells[at - pick([1, side])];
    const goesOn = last === NO_TILE || palette.floors.includes(last);
    cells.push(
      goesOn && axes[at] === undefined && chance(0.5) ? last : fresh(at),
    );
  }
  if (storey > 0) cells[0] = NO_TILE;
  return cells;
}

/** Ramps within a storey; and stairs, ramps and lifts up to the next, each with a floor at both ends. */
function addFlights({ below, chance, pick }, has, plan, layers, palette, axes) {
  const { width } = plan;
  const taken = new Set([0]);
  for (let tries = (width * width) / 6; tries > 0; tries--) {
    const storey = below(layers.length);
    const [layer, next] = layers.slice(storey);
    const climbs = has.flights && next && chance(0.6);
    const kind = climbs
      ? pick(["stairs", "lifts", has.ramps ? "ramps" : "stairs"])
      : "ramps";
    const length = { stairs: 5, lifts: 1, ramps: (climbs ? 2 : 1) + below(3) }[
      kind
    ];
    const [toward, x, y] = [below(4), below(width), below(width)];
    const path = Array.from({ length: length + 2 }, (_, i) => [
      x + STEP_X[toward] * i,
      y + STEP_Y[toward] * i,
    ]);
    const cells = path.map(([u, v]) => v * width + u);
    const isFree = (at) => !taken.has(at) && axes[at] === undefined;
    const fits =
      path.flat().every((n) => n >= 0 && n < width) && cells.every(isFree);
    if (!fits || (kind === "ramps" && !has.ramps)) continue;

    for (const at of cells) {
      taken.add(at);
      layer.cells[at] = palette.plain;
      if (climbs)
        next.cells[at] = at === cells.at(-1) ? palette.plain : NO_TILE;
    }
    const [[x1, y1], [x2, y2]] = [path[1], path[length]];
    const area = {
      x: Math.min(x1, x2),
      y: Math.min(y1, y2),
      width: Math.abs(x2 - x1) + 1,
      height: Math.abs(y2 - y1) + 1,
      z: layer.height,
    };
    const to = climbs
      ? next.height
      : layer.height + toFixed(pick([0.25, 0.5, 0.75]));
    const from =
      layer.height + (kind === "stairs" ? (to - layer.height) >> 3 : 0);
    plan[kind].push(
      kind === "lifts"
        ? { ...area, floorTo: to, repeats: chance(0.3) }
        : { ...area, toward, from, to },
    );
  }
}
