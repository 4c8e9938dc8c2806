/** A theme in which every piece can be told by its type, and a level as letters. */
import { Role, TileKind, cellOf, nameId } from "../../../src/index.js";

const piece = (letter, more = {}) => ({
  type: nameId(letter),
  texture: 8,
  ...more,
});

export const THEME = {
  styles: [{ wall: 1, floor: 2 }, { wall: 2, secret: 9 }, { wall: 3 }],
  door: { texture: 5, frame: 6 },
  grate: { texture: 7, frame: 6 },
  weakWall: 4,
  locks: [1, 2, 3].map(() => ({ door: { texture: 5 }, key: piece("k") })),
  exit: piece("x"),
  torch: piece("t", { light: 4 }),
  enemies: [piece("e"), piece("m")],
  pickups: [piece("+")],
  treasures: [piece("$")],
  obstacles: [piece("o")],
  ambient: 8,
};

const TILE_LETTERS = {
  [TileKind.Floor]: ".",
  [TileKind.Wall]: "#",
  [TileKind.Door]: "D",
  [TileKind.Grate]: "G",
  [TileKind.PushWall]: "P",
  [TileKind.WeakWall]: "W",
};

export function thingsOf(level) {
  return Array.from({ length: level.thingCount }, (_, i) => level.thing(i));
}

/** Keys 1 to 3 are a, b and c; their doors are 1, 2 and 3. */
export function letterOf(thing) {
  if (thing.role === Role.Key) return "abc"[thing.value - 1];
  return [..."xtem+$o"].find((letter) => nameId(letter) === thing.type);
}

export function lettersOf(level) {
  const rows = Array.from({ length: level.height }, (_, y) =>
    Array.from({ length: level.width }, (_, x) =>
      String(level.keyAt(x, y) || TILE_LETTERS[level.kindAt(x, y)]),
    ),
  );
  for (const thing of thingsOf(level)) {
    rows[cellOf(thing.y)][cellOf(thing.x)] = letterOf(thing);
  }
  rows[cellOf(level.spawn.y)][cellOf(level.spawn.x)] = "@";
  return rows.map((row) => row.join(""));
}
