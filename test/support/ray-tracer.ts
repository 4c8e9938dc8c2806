/**
 * A plain floating-point ray in three dimensions, which says what each pixel of a
 * view should show. It reads a world's tables, and shares no code with the walk:
 * it lists every line that a ray crosses, sorts them, and tests points. Lengths are in tiles.
 */
import { ONE, TileKind, toRadians } from "../../src/index.js";
import * as Layout from "../../src/level/layout.js";
import { crossings, planeOf } from "./oracle.js";

const { CELL_FIXTURE, CELL_TILE, CELL_WALL, Shape } = Layout;
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];
const DIAGONAL = 4;

/** In place of a texture: above or below a lone door, the painter borrows that of a wall nearby. */
export const ANY_WALL = -1;

/** A gap, or a wall, as it is just now. */
function read(world, word) {
  const { level } = world;
  const tile = word & CELL_TILE;
  const [...sides] = world.tiles.subarray(tile * 8, tile * 8 + 4);
  const [floorTexture, ceilingTexture, frame, traits] = world.tiles.subarray(
    tile * 8 + 4,
  );
  const shape = (field) => level.shapes[tile * Shape.Fields + field] ?? 0;
  return {
    tile,
    sides,
    floorTexture,
    ceilingTexture,
    frame,
    traits,
    shape,
    kind: traits & Layout.TRAIT_KIND,
    isFixture: (word & CELL_FIXTURE) !== 0,
    isSky: level.sky !== 0 && ceilingTexture === level.sky,
    floor: world.floors[tile] / ONE,
    ceiling: world.ceilings[tile] / ONE,
    rise: shape(Shape.Rise) / ONE,
  };
}

/** The gaps at a point, and the wall over them. */
export function stackAtPoint(world, x, y) {
  const { level } = world;
  const [cellX, cellY] = [Math.floor(x), Math.floor(y)];
  let word = level.cells[level.indexOf(cellX, cellY)];
  const { traits, shape } = read(world, word);
  const corner =
    traits & Layout.TRAIT_DIAGONAL ? shape(Shape.Corner) : undefined;
  if (corner !== undefined) {
    const [dx, dy] = CORNERS[corner];
    if ((x - cellX - 0.5) * dx + (y - cellY - 0.5) * dy > 0)
      word = shape(Shape.Half);
  }
  const gaps = [];
  while (word < CELL_WALL) {
    const gap = read(world, word);
    gap.floorAt = (u, v) =>
      gap.floor +
      gap.rise *
        [u - cellX, v - cellY, cellX + 1 - u, cellY + 1 - v][
          gap.shape(Shape.Toward)
        ];
    gaps.push(gap);
    word =
      gap.traits & Layout.TRAIT_STACKED
        ? gap.shape(Shape.Above)
        : CELL_WALL | gap.tile;
  }
  return { cellX, cellY, corner, gaps, wall: read(world, word) };
}

const roofOf = (gap) => (gap.isSky ? Infinity : gap.ceiling);

/** The pieces of a ray, each within one cell or half of one, as far as a wall. Each starts at a face. */
function piecesOf(world, x, y, dx, dy) {
  const { width, height } = world.level;
  const lines = [{ t: 0 }];
  for (let n = -1; n <= Math.max(width, height) + 1; n++) {
    lines.push({ t: (n - x) / dx, facing: dx > 0 ? 2 : 0 });
    lines.push({ t: (n - y) / dy, facing: dy > 0 ? 3 : 1 });
  }
  const ahead = lines.filter(({ t }) => t >= 0).sort((a, b) => a.t - b.t);
  const pieces = [];
  const add = (start, end, facing) => {
    const middle = (start + end) / 2;
    pieces.push({
      start,
      end,
      facing,
      ...stackAtPoint(world, x + middle * dx, y + middle * dy),
    });
    return pieces.at(-1);
  };
  for (let i = 0; pieces.at(-1)?.gaps.length !== 0; i++) {
    const [{ t: start, facing }, { t: end }] = [ahead[i], ahead[i + 1]];
    const { cellX, cellY, corner } = add(start, end, facing);
    if (corner === undefined) continue;
    const [u, v] = CORNERS[corner];
    const approach = dx * u + dy * v;
    const t = ((cellX + 0.5 - x) * u + (cellY + 0.5 - y) * v) / approach;
    if (!(t > start && t < end)) continue;
    pieces.pop();
    if (add(start, t, facing).gaps.length === 0) break;
    add(t, end, DIAGONAL + (approach > 0 ? corner ^ 2 : corner));
  }
  return pieces;
}

/** A texture runs from left to right, for one who faces it. */
const across = (facing, x, y) => [-y, x, y, -x, x, x, -x, -x][facing];

/**
 * Gives a function from a point of the view to what it shows: a list of
 * `{ texture, u, v, opacity }`, nearest first, of which the last is solid. The eye has an
 * `x`, `y` and `z`, and a sprite those, a `texture`, a `size` and an `opacity`.
 */
export function rayTracer(world, eye, { width, height, fov, pitch }, sprites) {
  const [x, y] = [eye.x + 1e-9, eye.y + 2e-9];
  const [cos, sin] = [
    Math.cos(toRadians(eye.angle)),
    Math.sin(toRadians(eye.angle)),
  ];
  const plane = planeOf(width, fov);
  const columns = new Map();

  return (column, row) => {
    // Never exactly along an axis, which would divide by zero.
    const aside = (column + 1e-6 - width / 2) / plane;
    const [dx, dy] = [cos - aside * sin, sin + aside * cos];
    const dz = ((height >> 1) + pitch - row) / plane;
    if (!columns.has(column))
      columns.set(column, piecesOf(world, x, y, dx, dy));
    const ray = {
      x,
      y,
      dx,
      dy,
      at: (t) => [x + t * dx, y + t * dy, eye.z + t * dz],
    };
    const met = follow(world, ray, columns.get(column));
    for (const { texture, size, opacity, ...place } of sprites) {
      const t = (place.x - x) * cos + (place.y - y) * sin;
      const centre = (place.y - y) * cos - (place.x - x) * sin;
      const u = (t * aside - centre) / size + 0.5;
      const v = 1 - (ray.at(t)[2] - place.z) / size;
      const isOn = u >= 0 && u < 1 && v >= 0 && v < 1;
      if (isOn && t >= 1 / 16 && t < met.at(-1).t)
        met.unshift({ t, texture, u, v, opacity, what: "sprite" });
    }
    return met.sort((a, b) => a.t - b.t);
  };
}

/** The grates and decals that a ray meets, and then the solid that ends it. */
function follow(world, ray, pieces) {
  const met = [];
  // Below the horizon, the sky is far ground, which has no texture.
  const isUp = ray.at(1)[2] > ray.at(0)[2];
  const sky = (t) => [
    ...met,
    { t, texture: isUp ? world.level.sky : 0, u: 0, v: 0, what: "sky" },
  ];
  let gap;
  for (const whole of pieces) {
    const before = gap;
    const piece = before?.isRoof ? sealed(whole, before.floor) : whole;
    const [x, y, z] = ray.at(piece.start);
    // A wall that can move must look as any other wall would.
    const [first] = whole.gaps;
    const isAlone = before && first && !(first.traits & Layout.TRAIT_STACKED);
    const flush = isAlone && boxOf(world, ray, first, whole);
    if (flush && Math.abs(flush.depth - whole.start) < 1e-9) {
      if (z > before.ceiling) return sky(whole.start);
      return [
        ...met,
        ...boxFaceOf(world, { ...first, floor: before.floor }, flush, [
          x,
          y,
          z,
        ]),
      ];
    }
    gap = piece.gaps.find(
      (one) => !one.isSealed && z >= one.floorAt(x, y) && z < roofOf(one),
    );
    if (!gap) {
      const skyline = skylineOf(world, before, piece);
      const last = piece.gaps.at(-1);
      if (z <= skyline || piece.gaps.some((one) => z < one.floorAt(x, y))) {
        return [...met, ...faceOf(world, before, piece, x, y, z)];
      }
      if (!last) return sky(piece.start);
      // The roof of a room that has no top of its own.
      gap = {
        ...last,
        isRoof: true,
        isSky: true,
        isFixture: last.isFixture && piece.gaps.length === 1,
        floor: skyline,
        ceiling: skyline,
        floorAt: () => skyline,
        floorTexture: last.ceilingTexture,
      };
    }

    const flat = flatOf(ray, gap, piece);
    const box = boxOf(world, ray, gap, piece);
    if (box && !(flat?.t < box.depth)) {
      const isOver = ray.at(box.depth)[2] > gap.ceiling;
      if (!isOver) met.push(...boxFaceOf(world, gap, box, ray.at(box.depth)));
      if (gap.kind !== TileKind.Grate) return isOver ? sky(box.depth) : met;
    }
    if (flat) return [...met, flat];
  }
}

/** From a roof, the rooms under it are solid; but not an upper storey that opens on to it. */
function sealed(piece, eaves) {
  const isStacked = piece.gaps[0]?.traits & Layout.TRAIT_STACKED;
  const seal = (gap) =>
    gap.isSky || (isStacked && gap.floor >= eaves)
      ? gap
      : { ...gap, isSealed: true, floorAt: () => -Infinity };
  return { ...piece, gaps: piece.gaps.map(seal) };
}

/** How high a wall, or a roof, is to a ray that comes from a gap. */
function skylineOf({ level }, before, { gaps, cellX, cellY }) {
  if (!before.isSky) return Infinity;
  if (gaps.length > 0) return Math.max(before.ceiling, gaps.at(-1).ceiling);
  const isOuter =
    before.traits & Layout.TRAIT_PARAPET && !level.contains(cellX, cellY);
  return isOuter ? before.floor : before.ceiling;
}

/** Where a ray leaves a gap by its floor or its ceiling, within a piece. */
function flatOf(ray, gap, { start, end }) {
  for (const [what, texture, room] of [
    [
      gap.rise && !gap.isRoof ? "ramp" : "floor",
      gap.floorTexture,
      ([x, y, z]) => z - gap.floorAt(x, y),
    ],
    ["ceiling", gap.ceilingTexture, ([, , z]) => roofOf(gap) - z],
  ]) {
    const [first, last] = [room(ray.at(start)), room(ray.at(end))];
    if (last >= 0) continue;
    const t = start + ((end - start) * first) / (first - last);
    const [u, v] = ray.at(t);
    return { t, texture, u, v, what };
  }
}

function faceOf(world, before, { start: t, facing, gaps, wall }, x, y, z) {
  const side = facing & 3;
  const u = across(facing, x, y);
  const solid = gaps.find((one) => z < one.floorAt(x, y)) ?? wall;
  const below = gaps[(solid === wall ? gaps.length : gaps.indexOf(solid)) - 1];
  const what = facing < DIAGONAL ? "face" : "diagonal";
  let head = solid === wall ? (below?.ceiling ?? 0) : solid.floor;
  if (solid !== wall && !solid.isFixture && solid.traits & Layout.TRAIT_ON_WALL)
    head = Math.ceil(head);
  if (below?.traits & Layout.TRAIT_RISES) {
    const doorway = world.level.ceilings[below.tile] / ONE;
    const leaf = {
      t,
      texture: below.sides[side],
      u,
      v: below.ceiling - z,
      what,
    };
    if (z < doorway)
      return [...decalOn(below, leaf, facing, z - below.ceiling), leaf];
    head = doorway;
  }

  const endsPanel =
    (side & 1) === (before.traits & Layout.TRAIT_ALONG_Y ? 1 : 0);
  const isJamb = before.isFixture && (gaps.length === 0 || endsPanel);
  const own =
    solid.sides[side] ||
    (solid === wall ? solid.ceilingTexture : solid.floorTexture);
  const isPanel = solid.kind === TileKind.Door || solid.kind === TileKind.Grate;
  const texture = isPanel ? ANY_WALL : (isJamb && before.frame) || own;
  const face = { t, texture, u, v: head - z, what };
  // A decal stands on the floor before its wall, or on that wall's foot.
  const isBare =
    solid.kind > TileKind.Wall ||
    (below ? below.tile === solid.tile : before.isRoof);
  const foot = Math.max(before.floor, below?.ceiling ?? -Infinity);
  return [...(isBare ? [] : decalOn(solid, face, facing, z - foot)), face];
}

function decalOn(solid, { t, u }, facing, up) {
  const on = (side) => solid.shape(Shape.Decals + (side & 3));
  const texture = on(facing) || (facing >= DIAGONAL && on(facing + 1));
  return texture && up >= 0 && up < 1
    ? [{ t, texture, u, v: -up, what: "decal" }]
    : [];
}

/** Where a ray meets the door, grate or movable wall in a gap. */
function boxOf(world, { x, y, dx, dy }, gap, { cellX, cellY }) {
  const word = gap.isFixture && world.fixtures.boxes[gap.tile];
  if (!word) return undefined;
  const box = [cellX, cellY, cellX, cellY].map(
    (at, i) => at + ((word >>> (i * 8)) & 255) / 128,
  );
  return crossings([{ box, cellX, cellY }], x, y, dx, dy)[0];
}

function boxFaceOf(
  world,
  gap,
  { box, side, depth: t, cellX, cellY },
  [x, y, z],
) {
  const skin = read(world, world.fixtures.skins[gap.tile]);
  const [left, top, right, bottom] = box;
  const face = {
    t,
    texture: skin.sides[side],
    u: across(side, x, y),
    v: gap.floor - z,
    what: "panel",
  };
  if (skin.kind === TileKind.Grate) {
    const opacity = 1 - skin.shape(Shape.Clarity) / 32;
    return [{ ...face, opacity, what: opacity < 1 ? "glass" : "grate" }];
  }
  if (skin.kind === TileKind.Door) {
    const [along, low, high, cell] =
      left < right ? [x, left, right, cellX] : [y, top, bottom, cellY];
    face.u =
      skin.traits & Layout.TRAIT_REVERSED
        ? along - high
        : Math.max(low, cell) - along;
  } else {
    const slid = (low, high, cell) => (low > cell ? low : high);
    face.u = across(
      side,
      x - slid(left, right, cellX),
      y - slid(top, bottom, cellY),
    );
    face.v = -z;
  }
  return [...decalOn(skin, face, side, z - gap.floor), face];
}
