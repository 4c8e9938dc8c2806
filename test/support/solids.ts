/**
 * A world as convex solids, in floating point and in tiles. It reads each cell's
 * gaps, and shares nothing with the engine's walk or its bodies.
 */
import { ONE, TileKind } from "../../src/index.js";
import { gapAbove, isDiagonal, isGap, shapeOf } from "../../src/level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  Shape,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KIND,
} from "../../src/level/layout.js";
import { cellAt } from "../../src/level/level.js";
import { FixtureState } from "../../src/world/cells.js";
import { CORNERS, SIDES } from "./plan-oracle.js";

/** The points p with normal · p ≤ reach. */
function plane(normal, point) {
  const length = Math.hypot(...normal);
  const unit = normal.map((part) => part / length);
  return { normal: unit, reach: dot(unit, point) };
}

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

const rectangle = ([left, top, right, bottom]) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** Each part of a cell: its outline on the map, clockwise, and its lowest gap. */
function partsOf(level, x, y) {
  const cell = cellAt(level, x, y);
  const square = rectangle([x, y, x + 1, y + 1]);
  if (!isDiagonal(level, cell)) return [[square, cell]];
  const [dx, dy] = CORNERS[shapeOf(level, cell, Shape.Corner)];
  const half = (way) =>
    square.filter(
      ([u, v]) => ((u - x - 0.5) * dx + (v - y - 0.5) * dy) * way >= 0,
    );
  return [
    [half(-1), cell],
    [half(1), shapeOf(level, cell, Shape.Half)],
  ];
}

/**
 * Each solid has an `outline`, a `bottom`, and a `top` that is a function of x and y.
 * Those of fixtures say their `fixture` kind. `stops` is "shots", "sight" or "bodies".
 */
export function solidsIn(world, x, y, stops) {
  const { level, floors, ceilings, tiles, fixtures } = world;
  const solids = [];
  for (const [outline, stack] of partsOf(level, x, y)) {
    let bottom = -Infinity;
    for (let gap = stack; bottom < Infinity; gap = gapAbove(level, gap)) {
      if (!isGap(gap)) {
        solids.push({ x, y, outline, bottom, top: () => Infinity });
        break;
      }
      const tile = gap & CELL_TILE;
      const floor = floors[tile] / ONE;
      const rise = (shapeOf(level, gap, Shape.Rise) ?? 0) / ONE;
      const [dx, dy] = SIDES[shapeOf(level, gap, Shape.Toward) ?? 0];
      const top = (u, v) =>
        floor + rise * (0.5 + (u - x - 0.5) * dx + (v - y - 0.5) * dy);
      solids.push({ x, y, outline, bottom, top });
      const ceiling = tiles[tile * TILE_FIELDS + TILE_CEILING];
      const isSky = level.sky !== 0 && ceiling === level.sky;
      bottom = isSky ? Infinity : ceilings[tile] / ONE;
      if (!(gap & CELL_FIXTURE)) continue;

      // Whatever stands on a plain floor is a push wall that has slid there.
      const kind = tiles[tile * TILE_FIELDS + TILE_TRAITS] & TRAIT_KIND;
      const fixture = kind === TileKind.Floor ? TileKind.PushWall : kind;
      const box = [0, 8, 16, 24].map(
        (shift, i) =>
          (i & 1 ? y : x) + ((fixtures.boxes[tile] >>> shift) & 255) / 128,
      );
      const isShut =
        fixture === TileKind.Door
          ? fixtures.states[tile] !== FixtureState.Open
          : fixtures.boxes[tile] !== 0;
      const isThere = {
        shots: fixtures.boxes[tile] !== 0,
        sight: isShut && fixture !== TileKind.Grate,
        bodies: isShut,
      }[stops];
      // In a cell of one gap, a door or a movable wall has no top of its own, as a plain wall has none.
      const isTall = gap === stack && fixture !== TileKind.Grate;
      const roof = stops === "bodies" || isTall ? bottom : ceilings[tile] / ONE;
      const shape = stops === "shots" ? rectangle(box) : outline;
      if (isThere)
        solids.push({
          x,
          y,
          fixture,
          outline: shape,
          bottom: floor,
          top: () => roof,
        });
    }
  }
  return solids;
}

export function solidsOf(world, stops) {
  const solids = [];
  for (let y = -1; y <= world.level.height; y++) {
    for (let x = -1; x <= world.level.width; x++) {
      solids.push(...solidsIn(world, x, y, stops));
    }
  }
  return solids.map((solid) => ({ ...solid, planes: planesOf(solid) }));
}

function planesOf({ outline, bottom, top }) {
  const [xs, ys] = [0, 1].map((axis) => outline.map((point) => point[axis]));
  const planes = [
    plane([-1, 0, 0], [Math.min(...xs), 0, 0]),
    plane([1, 0, 0], [Math.max(...xs), 0, 0]),
    plane([0, -1, 0], [0, Math.min(...ys), 0]),
    plane([0, 1, 0], [0, Math.max(...ys), 0]),
  ];
  outline.forEach(([x, y], i) => {
    const [toX, toY] = outline[(i + 1) % outline.length];
    if (x !== toX && y !== toY)
      planes.push(plane([toY - y, x - toX, 0], [x, y, 0]));
  });
  if (bottom > -Infinity) planes.push(plane([0, 0, -1], [0, 0, bottom]));
  const z = top(0, 0);
  if (z < Infinity)
    planes.push(plane([z - top(1, 0), z - top(0, 1), 1], [0, 0, z]));
  return planes;
}

/** The first solid along a ray, with each grown by `margin`: how many of `way` lead to it, and the normal there. */
export function firstMeeting(solids, from, way, margin) {
  let first = { share: Infinity };
  for (const solid of solids) {
    let [enters, exits, normal] = [0, Infinity, undefined];
    for (const face of solid.planes) {
      // A panel has no thickness to lose.
      const isPanel = solid.fixture && margin < 0 && isThin(solid, face);
      const room =
        face.reach + (isPanel ? 1e-9 : margin) - dot(face.normal, from);
      const closing = dot(face.normal, way);
      if (closing === 0 && room < 0) exits = -1;
      if (closing > 0) exits = Math.min(exits, room / closing);
      if (closing < 0 && room / closing > enters)
        [enters, normal] = [room / closing, face.normal];
    }
    if (enters <= exits && enters < first.share)
      first = { share: enters, normal, solid };
  }
  return first;
}

function isThin({ outline }, { normal }) {
  const along = outline.map((point) => dot(normal, [...point, 0]));
  return normal[2] === 0 && Math.max(...along) === Math.min(...along);
}

/** The point of an outline that is nearest to another. */
function nearestTo(outline, x, y) {
  let isInside = true;
  const feet = outline.map(([u, v], i) => {
    const [du, dv] = outline[(i + 1) % outline.length].map(
      (end, axis) => end - [u, v][axis],
    );
    isInside &&= du * (y - v) - dv * (x - u) >= 0;
    const share = ((x - u) * du + (y - v) * dv) / (du * du + dv * dv);
    const kept = Math.min(Math.max(share, 0), 1);
    return [u + du * kept, v + dv * kept];
  });
  const away = ([u, v]) => Math.hypot(u - x, v - y);
  return isInside ? [x, y] : feet.sort((a, b) => away(a) - away(b))[0];
}

/** Rounding may leave a body this far into something. */
const GRAZE = 3 / ONE;

/** A solid that a body is inside, if there is one. */
export function solidAround(world, body) {
  const [x, y, z] = [body.x / ONE, body.y / ONE, body.z / ONE];
  const [radius, height] = [body.radius / ONE, body.height / ONE];
  for (let v = Math.floor(y - radius); v <= y + radius; v++) {
    for (let u = Math.floor(x - radius); u <= x + radius; u++) {
      for (const solid of solidsIn(world, u, v, "bodies")) {
        const near = nearestTo(solid.outline, x, y);
        const isIn =
          Math.hypot(near[0] - x, near[1] - y) < radius - GRAZE &&
          z < solid.top(...near) - GRAZE &&
          z + height > solid.bottom;
        if (isIn) return solid;
      }
    }
  }
}

export function areInEachOther(a, b) {
  return (
    (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.radius + b.radius) ** 2 &&
    a.z < b.z + b.height &&
    b.z < a.z + a.height
  );
}
