/** Levels drawn in ASCII, and a small pack of made-up art, for tests. */
import {
  Pack,
  TileKind,
  World,
  buildLevel,
  centreOf,
  fromDegrees,
  rgb,
  toFixed,
} from "../../src/index.js";
import { writePack } from "../../tools/building/pack/write.js";

/** What each letter of a test map is. `@` is the start; `1` and `2` are locked doors. */
export const LEGEND = {
  ".": { kind: TileKind.Floor },
  "@": { kind: TileKind.Floor },
  "#": { kind: TileKind.Wall, texture: [1, 2, 3, 4] },
  D: { kind: TileKind.Door, texture: 5, frame: 6 },
  1: { kind: TileKind.Door, texture: 5, frame: 6, key: 1 },
  2: { kind: TileKind.Door, texture: 5, frame: 6, key: 2 },
  G: { kind: TileKind.Grate, texture: 7, frame: 6 },
  P: { kind: TileKind.PushWall, texture: [1, 2, 3, 4] },
  W: { kind: TileKind.WeakWall, texture: 6 },
};

/** A plan from rows of letters. It starts at `@`, or else in the first floor cell. */
export function planOf(map, extra = {}, legend = LEGEND) {
  const rows = typeof map === "string" ? map.trim().split(/\s+/) : map;
  const letters = rows.join("");
  const keys = Object.keys(legend);
  const width = rows[0].length;
  const start = letters.indexOf(letters.includes("@") ? "@" : ".");
  return {
    width,
    height: rows.length,
    cells: Array.from(letters, (letter) => keys.indexOf(letter)),
    tiles: Object.values(legend),
    spawn: {
      x: centreOf(start % width),
      y: centreOf(Math.floor(start / width)),
      angle: 0,
    },
    ...extra,
  };
}

export function worldOf(map, extra = {}, legend = LEGEND) {
  return new World(buildLevel(planOf(map, extra, legend)));
}

/** From tiles and degrees. */
export function poseOf(x, y, degrees = 0) {
  return { x: toFixed(x), y: toFixed(y), angle: fromDegrees(degrees) };
}

export { seeded } from "./seeded.js";

/** Rows of a map in which each letter of `shares` has about that share of the cells. */
export function randomMap(random, width, height, shares) {
  const pick = () => {
    let roll = random();
    for (const [letter, share] of Object.entries(shares)) {
      if ((roll -= share) < 0) return letter;
    }
    return ".";
  };
  const cells = Array.from({ length: width * height }, pick);
  cells[Math.floor(random() * cells.length)] = "@";
  return Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).join(""),
  );
}

/**
 * A pack whose textures are `paint(texture, u, v)`, by default nine that differ
 * in every texel; 7 and 8 have holes. No two palette entries are alike.
 */
export function testPack({
  bits = 4,
  count = 9,
  paint = (texture, u, v) =>
    (texture === 7 || texture === 8) && (u + v) % 3 === 0
      ? 0
      : 1 + ((texture * 53 + u * 17 + v * 5) % 255),
  levels = [],
  nameOf = (texture) => `texture${texture}`,
} = {}) {
  const side = 1 << bits;
  return new Pack(
    writePack({
      textureBits: bits,
      palette: Array.from({ length: 256 }, (_, i) =>
        rgb((i & 7) * 36, ((i >> 3) & 7) * 36, (i >> 6) * 85),
      ),
      textures: Array.from({ length: count }, (_, i) => ({
        name: nameOf(i + 1),
        texels: Uint8Array.from({ length: side * side }, (_, at) =>
          paint(i + 1, at >> bits, at % side),
        ),
      })),
      levels,
    }),
  );
}

export const NOBODY = () => false;

/** A pose in a random cell that is not a plain wall; some lie on grid lines, axes and diagonals. */
export function randomPose(random, rows) {
  const part = () =>
    random() < 0.3 ? Math.floor(random() * 2) / 2 : random() * 0.999;
  for (;;) {
    const x = Math.floor(random() * rows[0].length);
    const y = Math.floor(random() * rows.length);
    if (rows[y][x] === "#") continue;
    const degrees =
      random() < 0.3 ? Math.floor(random() * 8) * 45 : random() * 360;
    return poseOf(x + part(), y + part(), degrees);
  }
}

/** Opens some doors and pushes some walls, and lets a few ticks pass. */
export function stir(random, world) {
  const { width, height } = world.level;
  for (let i = 0; i < (width * height) / 4; i++) {
    const user = poseOf(random() * width, random() * height, random() * 360);
    world.use(user, 0, NOBODY);
  }
  for (let ticks = random() * 20; ticks > 1; ticks--) world.tick(NOBODY);
}

/** As `randomPose`, but in no cell that is solid just now. */
export function openPose(random, rows, world) {
  for (;;) {
    const pose = randomPose(random, rows);
    if (!world.isSolid(pose.x >> 12, pose.y >> 12)) return pose;
  }
}
