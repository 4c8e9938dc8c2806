/** Turns the designs into levels for the pack. This runs on Node, never on the device. */
import { isDeepStrictEqual } from "node:util";
import {
  Corner,
  NO_TILE,
  ONE,
  QUARTER_TURN,
  type Theme,
  type ThingPlan,
  type Tile,
  TileKind,
  centreOf,
  toFixed,
} from "pococaster";
import type { LevelSource } from "pococaster/tools";
import { pictures } from "../art/index.js";
import { type KindName, pieceOf } from "../kinds.js";
import { Art, WallFrame } from "../textures.js";
import { THEMES } from "../themes.js";
import { DESIGNS, type Design, type Patch } from "./maps.js";

const THINGS: Record<string, KindName> = {
  s: "skeleton",
  w: "warlock",
  K: "king",
  y: "goldKey",
  u: "blueKey",
  "+": "potion",
  o: "bombs",
  $: "coins",
  C: "chest",
  "*": "crown",
  X: "portal",
  f: "brazier",
  b: "barrel",
  I: "pillar",
  x: "bones",
};

/** How far these rise above their floor, in tiles: each is too high to step on. */
const RISES: Record<string, number> = { O: 0.39, "-": 0.39, "^": 0.85, A: 0.6 };
const WINDOW_HEIGHT = 0.55;
const HEADROOM = 1.375;
/** How far the walls of an upper storey rise above its floor. */
const TOWER_TOP = 1.75;

const GROUNDS = '.:~,"_;%';
const BESIDE = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

function legendOf(theme: Theme): Record<string, Tile> {
  const { wall, floor, ceiling } = theme.styles[0];
  const { Floor, Wall, Door, Grate, PushWall, WeakWall } = TileKind;
  const tile = (kind: TileKind, rest: Partial<Tile> = {}) => ({
    kind,
    texture: wall,
    floor,
    ceiling,
    ...rest,
  });
  const outdoors = (ground: number) =>
    tile(Floor, { floor: ground, ceiling: Art.sky });
  const cut = (diagonal: Corner) => ({
    kind: Wall,
    texture: Art.brick,
    diagonal,
  });
  return {
    "#": tile(Wall, { texture: wall }),
    T: tile(Wall, { texture: wall + WallFrame.Torch }),
    B: tile(Wall, { texture: wall + WallFrame.Adorned }),
    M: tile(Wall, { texture: Art.moss }),
    F: tile(Wall, { texture: Art.frieze }),
    R: tile(Wall, { texture: Art.brick }),
    Y: tile(Wall, { texture: Art.brick + WallFrame.Torch, light: 3 }),
    "◢": cut(Corner.SouthEast),
    "◣": cut(Corner.SouthWest),
    "◤": cut(Corner.NorthWest),
    "◥": cut(Corner.NorthEast),
    D: tile(Door, theme.door),
    1: tile(Door, { ...theme.locks?.[0].door, key: 1 }),
    2: tile(Door, { ...theme.locks?.[1].door, key: 2 }),
    G: tile(Grate, theme.grate),
    V: tile(Grate, { texture: Art.glass, frame: Art.frame, opacity: ONE >> 1 }),
    P: tile(PushWall, { texture: wall + WallFrame.Loose }),
    W: tile(WeakWall, { texture: wall + WallFrame.Cracked }),
    ".": tile(Floor),
    ":": tile(Floor, { floor: Art.carpet }),
    "~": tile(Floor, { floor: Art.water }),
    ",": outdoors(Art.cobbles),
    '"': outdoors(Art.lawn),
    _: { ...outdoors(Art.chequers), texture: Art.frieze },
    ";": { ...outdoors(Art.carpet), texture: Art.frieze },
    "%": outdoors(Art.water),
    L: { ...outdoors(Art.lift), texture: Art.lift },
    "=": { ...outdoors(Art.beams), texture: Art.beams },
    A: { ...outdoors(Art.flagstones), texture: Art.brick },
    O: tile(Floor),
    "-": outdoors(Art.flagstones),
    "^": outdoors(Art.flagstones),
  };
}

/** A thing stands on the carpet that runs up to it, or else on the ground that is commonest near it. */
function groundUnder(rows: string[], x: number, y: number): string {
  const beside = BESIDE.map(([dx, dy]) => rows[y + dy][x + dx]);
  const carpet = beside.slice(0, 2).find((letter) => ":;".includes(letter));
  const around = rows
    .slice(Math.max(y - 2, 0), y + 3)
    .flatMap((row) => [...row.slice(Math.max(x - 2, 0), x + 3)]);
  const count = (letters: string[], ground: string) =>
    letters.filter((letter) => letter.replace(";", "_") === ground).length;
  const share = (ground: string) =>
    count(beside, ground) * around.length + count(around, ground);
  return carpet ?? [...'.~,"_%'].sort((a, b) => share(b) - share(a))[0];
}

function heightAt(patches: Patch[], x: number, y: number): number | undefined {
  const covers = ([left, top, width, height]: Patch) =>
    x >= left && x < left + width && y >= top && y < top + height;
  return patches.filter(covers).at(-1)?.[4];
}

/** The legend's tile for a letter, at the heights of its cell. */
function raise(
  tile: Tile,
  letter: string,
  design: Design,
  x: number,
  y: number,
): Tile {
  const base = heightAt(design.floors, x, y);
  const isBlock =
    tile.kind === TileKind.Wall && base !== undefined && base >= 1;
  if (isBlock)
    tile = {
      ...tile,
      kind: TileKind.Floor,
      floor: Art.flagstones,
      ceiling: Art.sky,
    };
  if (tile.kind !== TileKind.Floor) return tile;

  const floor = (base ?? 0) + (RISES[letter] ?? 0);
  const ceiling =
    letter === "O"
      ? floor + WINDOW_HEIGHT
      : (heightAt(design.ceilings, x, y) ??
        (tile.ceiling === Art.sky ? floor : floor + HEADROOM));
  return {
    ...tile,
    floorHeight: toFixed(floor),
    ceilingHeight: toFixed(Math.max(ceiling, floor)),
  };
}

/** The same, on an upper storey. */
function raiseUpstairs(tile: Tile): Tile {
  if (tile.kind === TileKind.Wall) {
    return {
      ...tile,
      floor: undefined,
      ceiling: undefined,
      height: toFixed(TOWER_TOP),
    };
  }
  const isRoom = tile.kind === TileKind.Floor && tile.ceiling !== Art.sky;
  return isRoom
    ? { ...tile, floor: Art.beams, ceilingHeight: toFixed(HEADROOM) }
    : tile;
}

function rowsOf(map: string): string[] {
  return map.trim().split(/\s+/);
}

function levelOf(design: Design, theme: Theme): LevelSource {
  const { name, map, upstairs, stairs, lifts } = design;
  const rows = rowsOf(map);
  const legend = legendOf(theme);
  const tiles: Tile[] = [];
  const things: ThingPlan[] = [];
  const spawn = { x: 0, y: 0, angle: 3 * QUARTER_TURN };
  const numberOf = (tile: Tile) => {
    const known = tiles.findIndex((one) => isDeepStrictEqual(one, tile));
    return known < 0 ? tiles.push(tile) - 1 : known;
  };
  const put = (kind: KindName, x: number, y: number, z?: number) =>
    things.push({
      ...pieceOf(kind),
      x: centreOf(x),
      y: centreOf(y),
      z,
      angle: QUARTER_TURN,
    });

  const cells = rows.flatMap((row, y) => {
    if (row.length !== rows[0].length)
      throw new Error(`row ${y} of ${name} is not as long as the first`);
    return [...row].map((letter, x) => {
      if (letter === "@")
        Object.assign(spawn, { x: centreOf(x), y: centreOf(y) });
      else if (letter in THINGS) put(THINGS[letter], x, y);
      else if (!(letter in legend))
        throw new Error(`row ${y} of ${name} has an unknown "${letter}"`);

      const ground = letter in legend ? letter : groundUnder(rows, x, y);
      const isByTorch = BESIDE.some(
        ([dx, dy]) => rows[y + dy]?.[x + dx] === "T",
      );
      if (isByTorch && GROUNDS.includes(ground)) put("glow", x, y);

      return numberOf(raise(legend[ground], ground, design, x, y));
    });
  });

  const storeys = (upstairs ? [upstairs] : []).map((storey) => {
    const height = toFixed(storey.height);
    const upper = cells.map(() => NO_TILE);
    rowsOf(storey.map).forEach((row, down) =>
      [...row].forEach((letter, across) => {
        if (letter === "·") return;
        const [x, y] = [storey.x + across, storey.y + down];
        if (letter in THINGS) put(THINGS[letter], x, y, height);
        const tile = raiseUpstairs(legend[letter] ?? legend["."]);
        upper[y * rows[0].length + x] = numberOf(tile);
      }),
    );
    return { height, cells: upper };
  });

  const { sky, ambient, fogColour, fogDistance } = theme;
  const size = { width: rows[0].length, height: rows.length };
  const setting = { sky, ambient, fogColour, fogDistance };
  const plan = {
    ...size,
    ...setting,
    cells,
    tiles,
    storeys,
    spawn,
    things,
    stairs,
    lifts,
  };
  return { name, plan, pictures, thingPlaces: [], files: [] };
}

export default DESIGNS.map((design, i) => levelOf(design, THEMES[i]));
