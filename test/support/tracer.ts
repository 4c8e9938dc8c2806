/**
 * Random levels with heights, and a plain floating-point ray in three
 * dimensions that says what each pixel of them should show.
 */
import {
  TileKind,
  World,
  buildLevel,
  fromFixed,
  toFixed,
  toRadians,
} from "../../src/index.js";
import { tileAt as numberAt } from "../../src/level/level.js";
import { planOf, testPack } from "./levels.js";
import { crossings, fixtureBoxes, planeOf } from "./oracle.js";

const [WALL, DOOR, GRATE, SKY] = [1, 2, 3, 4];
export const [FIRST_SPRITE, SPRITES] = [50, 10];

/** A texel tells its texture and its quarter of that. The sky is plain, and a grate and a sprite have holes. */
function texelOf(texture, u, v) {
  const quarter = (u - Math.floor(u) >= 0.5) + (v - Math.floor(v) >= 0.5) * 2;
  if (texture === SKY) return SKY * 4;
  const hasHoles = texture === GRATE || texture >= FIRST_SPRITE;
  return hasHoles && quarter === 1 ? 0 : texture * 4 + quarter;
}

export const makeTerracePack = () =>
  testPack({
    count: FIRST_SPRITE + SPRITES,
    paint: (texture, u, v) => texelOf(texture, u / 16, v / 16),
  });

/** Twelve kinds of floor, some under sky, with walls, doors, grates and push walls among them. */
export function randomTerraces(random, side, spread) {
  const below = (limit) => Math.floor(random() * limit);
  const height = (most) => below(most * 64) / 64;
  const legend = {};
  const terrace = (letter, kind, texture, n) => {
    const floor = height(spread) - spread / 2;
    const room = [0, 0.75][n] ?? 0.25;
    legend[letter] = {
      kind,
      texture,
      floor: 17 + n,
      ceiling: random() < 0.4 ? SKY : 33 + n,
      floorHeight: toFixed(floor),
      ceilingHeight: toFixed(
        floor + room + (room && height(Math.min(spread + 2, 9))),
      ),
    };
  };
  const floors = "abcdefghijkl";
  [...floors].forEach((letter, n) => terrace(letter, TileKind.Floor, 5 + n, n));
  legend["#"] = { kind: TileKind.Wall, texture: WALL };
  terrace("D", TileKind.Door, DOOR, 12);
  terrace("G", TileKind.Grate, GRATE, 13);
  terrace("P", TileKind.PushWall, WALL, 14);
  terrace("W", TileKind.WeakWall, WALL, 15);

  const rows = [];
  for (let y = 0; y < side; y++) {
    let row = "";
    for (let x = 0; x < side; x++) {
      const like = random() < 0.5 ? row[x - 1] : rows[y - 1]?.[x];
      if (random() < 0.12) row += "###DGGPW"[below(8)];
      else if (floors.includes(like) && random() < 0.6) row += like;
      else row += floors[below(12)];
    }
    rows.push(y === 0 ? "b" + row.slice(1) : row);
  }
  const spawn = { x: 2048, y: 2048, angle: 0 };
  const world = new World(
    buildLevel(planOf(rows, { sky: SKY, spawn }, legend)),
  );
  const tileAt = (x, y) => legend[rows[y]?.[x] ?? "#"];
  return { rows, world, tileAt };
}

/** Past the world's edge, below the horizon. Its colour is not in the palette. */
export const FAR_GROUND = -1;

/** Stands for any colour of a door's or grate's own riser or lintel, which is that of the wall beside it. */
export const ANY_STEP = -8;

/**
 * Gives a function from a point of the view to the palette index that it shows.
 * Sprites have a `texture`, `x`, `y`, `z` and `size`, in tiles.
 */
export function rayTracer({ world, tileAt }, eye, lens, sprites) {
  const { width, height, fov, pitch } = lens;
  const [x, y] = [fromFixed(eye.x) + 1e-9, fromFixed(eye.y) + 1e-9];
  const angle = toRadians(eye.angle);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const plane = planeOf(width, fov);
  const boxes = fixtureBoxes(world);
  const floorOf = (tile) => fromFixed(tile.floorHeight);
  const ceilingOf = (tile) => fromFixed(tile.ceilingHeight);
  const roofOf = (tile) => (tile.ceiling === SKY ? Infinity : ceilingOf(tile));
  const across = (side, px, py) => [-py, px, py, -px][side];

  return (column, row, shown = sprites) => {
    // Never exactly along an axis, which would divide by zero.
    const aside = (column + 1e-6 - width / 2) / plane;
    const [dx, dy] = [cos - aside * sin, sin + aside * cos];
    const dz = ((height >> 1) + pitch - row) / plane;
    const pointAt = (t) => [x + t * dx, y + t * dy, eye.height + t * dz];

    const beyond = dz < 0 ? FAR_GROUND : SKY * 4;

    function firstSolid() {
      const box = crossings(boxes, x, y, dx, dy).find((hit) => !hit.isGrate);
      let [cellX, cellY] = [Math.floor(x), Math.floor(y)];
      let tile = tileAt(cellX, cellY);
      let isOverRoof = false;
      for (;;) {
        const tx = (cellX + (dx > 0) - x) / dx;
        const ty = (cellY + (dy > 0) - y) / dy;
        const meetsBox = box && box.depth <= Math.min(tx, ty) + 1e-9;
        const t = meetsBox ? box.depth : Math.min(tx, ty);
        const [px, py, z] = pointAt(t);
        if (z < floorOf(tile) || z > roofOf(tile)) {
          const isFloor = z < floorOf(tile);
          const met = ((isFloor ? floorOf : roofOf)(tile) - eye.height) / dz;
          const texture = isFloor ? tile.floor : tile.ceiling;
          return [met, texelOf(texture, ...pointAt(met))];
        }
        const isAbove = z > ceilingOf(tile);
        if (meetsBox) {
          if (isAbove) return [t, beyond];
          const [left, top, right, bottom] = box.box;
          if (left < right && top < bottom) {
            return [
              t,
              texelOf(WALL, across(box.side, px - left, py - top), -z),
            ];
          }
          const [along, low, high, cell] =
            left < right ? [px, left, right, cellX] : [py, top, bottom, cellY];
          const isReversed =
            world.tiles[numberAt(world.level, cellX, cellY) * 8 + 7] & 0x400;
          const u = isReversed ? along - high : Math.max(low, cell) - along;
          return [t, texelOf(DOOR, u, floorOf(tile) - z)];
        }
        const side = tx < ty ? (dx > 0 ? 2 : 0) : dy > 0 ? 3 : 1;
        if (tx < ty) cellX += Math.sign(dx);
        else cellY += Math.sign(dy);
        let next = tileAt(cellX, cellY);
        const u = across(side, px, py);
        if (next.kind === TileKind.Wall) {
          return [t, isAbove ? beyond : texelOf(WALL, u, -z)];
        }
        const meetsRoof = tile.ceiling === SKY && next.ceiling !== SKY;
        const eaves = Math.max(tile.ceilingHeight, next.ceilingHeight);
        if (meetsRoof && z > fromFixed(eaves)) isOverRoof = true;
        if (next.ceiling === SKY) isOverRoof = false;
        if (isOverRoof && next.ceiling !== SKY) {
          const heights = { floorHeight: eaves, ceilingHeight: eaves };
          next = { ...next, ...heights, floor: next.ceiling, ceiling: SKY };
        }
        const isPanel = [DOOR, GRATE].includes(next.texture);
        const step = (edge) =>
          isPanel ? ANY_STEP : texelOf(next.texture, u, edge - z);
        if (z < floorOf(next)) return [t, step(floorOf(next))];
        if (z > roofOf(next)) return [t, step(roofOf(next))];
        tile = next;
      }
    }

    let [depth, texel] = firstSolid();
    const meet = (t, colour) => {
      if (t < depth && colour) [depth, texel] = [t, colour];
    };
    for (const hit of crossings(boxes, x, y, dx, dy)) {
      const tile = tileAt(...hit.cell);
      const z = pointAt(hit.depth)[2];
      if (!hit.isGrate || z < floorOf(tile) || z > ceilingOf(tile)) continue;
      const u = across(hit.side, hit.x, hit.y);
      meet(hit.depth, texelOf(GRATE, u, floorOf(tile) - z));
    }
    for (const sprite of shown) {
      const t = (sprite.x - x) * cos + (sprite.y - y) * sin;
      const centre = (sprite.y - y) * cos - (sprite.x - x) * sin;
      const u = (t * aside - centre) / sprite.size + 0.5;
      const v = 1 - (pointAt(t)[2] - sprite.z) / sprite.size;
      if (t < 1 / 16 || u < 0 || u >= 1 || v < 0 || v >= 1) continue;
      meet(t, texelOf(sprite.texture, u, v));
    }
    return texel;
  };
}
