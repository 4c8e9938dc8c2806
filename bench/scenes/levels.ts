/** Turns a scene's grid into the level and the textures that the engine reads. */
import { buildLevel } from "../../src/level/build.js";
import type { Level } from "../../src/level/level.js";
import { type LevelPlan, TileKind } from "../../src/level/plan.js";
import { rgb } from "../../src/numbers/colour.js";
import { ONE, cellOf, centreOf } from "../../src/numbers/fixed.js";
import { writePack } from "../../tools/building/pack/write.js";
import { type Scene, seeded } from "./maps.js";

const TEXTURE_BITS = 6;
const SIDE = 1 << TEXTURE_BITS;

/** Which texels of each texture are opaque. Their colours make no difference to the cost. */
const SHAPES: Record<string, (u: number, v: number) => boolean> = {
  east: () => true,
  south: () => true,
  west: () => true,
  north: () => true,
  floor: () => true,
  ceiling: () => true,
  sky: () => true,
  grate: (u, v) => u % 16 < 4 || v % 32 < 4,
  sprite: (u, v) => Math.hypot((u - 31.5) / 20, (v - 35.5) / 28) < 1,
};

export const textureOf = (name: string) =>
  Object.keys(SHAPES).indexOf(name) + 1;
export const SIDES = ["east", "south", "west", "north"].map(textureOf);

function pack(level: Level): Uint8Array {
  const random = seeded(0);
  const byte = () => Math.floor(random() * 256);
  return writePack({
    textureBits: TEXTURE_BITS,
    palette: Array.from({ length: 256 }, () => rgb(byte(), byte(), byte())),
    textures: Object.entries(SHAPES).map(([name, isOpaque]) => ({
      name,
      texels: Uint8Array.from({ length: SIDE * SIDE }, (_, at) =>
        isOpaque(at >> TEXTURE_BITS, at % SIDE) ? byte() || 1 : 0,
      ),
      copies: [32, 16, 8, 4, 2].map((side) =>
        new Uint8Array(side * side).map(byte),
      ),
    })),
    levels: [{ name: "scene", level }],
  });
}

export function filesOf(plan: LevelPlan) {
  return { pack: pack(buildLevel(plan)) };
}

/** Textured walls between a plain floor and ceiling. */
export function plainLevel({ grid, poses }: Scene) {
  return filesOf({
    ...grid,
    tiles: [{ kind: TileKind.Floor }, { kind: TileKind.Wall, texture: SIDES }],
    spawn: poses[0],
  });
}

/**
 * Light, fog, textured floors and ceilings, open sky over a third of the map, a
 * door or grate in every gap in a wall, and a sprite in every twelfth cell.
 */
export function fullLevel({ grid, poses }: Scene) {
  const { width, cells } = grid;
  const flats = { floor: textureOf("floor"), ceiling: textureOf("ceiling") };
  const frame = SIDES[0];
  const eyes = poses.map(({ x, y }) => cellOf(y) * width + cellOf(x));
  const isGap = (i: number) =>
    cells[i - 1] === cells[i + 1] &&
    cells[i - width] === cells[i + width] &&
    cells[i - 1] !== cells[i - width];
  const [ROOFED, WALL, OPEN_AIR, DOOR, GRATE] = [0, 1, 2, 3, 4];
  const tileAt = (i: number) => {
    if (cells[i]) return WALL;
    if (isGap(i) && !eyes.includes(i)) return i % 2 ? DOOR : GRATE;
    return i % width < width / 3 ? OPEN_AIR : ROOFED;
  };
  return filesOf({
    ...grid,
    cells: cells.map((_, i) => tileAt(i)),
    tiles: [
      { kind: TileKind.Floor, ...flats },
      { kind: TileKind.Wall, texture: SIDES },
      { kind: TileKind.Floor, ...flats, ceiling: textureOf("sky") },
      { kind: TileKind.Door, ...flats, frame, texture: SIDES[1] },
      { kind: TileKind.Grate, ...flats, frame, texture: textureOf("grate") },
    ],
    things: cells
      .flatMap((wall, i) => (wall || isGap(i) || eyes.includes(i) ? [] : [i]))
      .filter((_, count) => count % 12 === 0)
      .map((i) => ({
        x: centreOf(i % width),
        y: centreOf(Math.floor(i / width)),
        texture: textureOf("sprite"),
      })),
    spawn: poses[0],
    sky: textureOf("sky"),
    fogColour: rgb(16, 24, 32),
    fogDistance: 16 * ONE,
    ambient: 8,
  });
}
