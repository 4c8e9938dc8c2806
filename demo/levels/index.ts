/** Turns the maps into levels for the pack. This runs on Node, never on the device. */
import {
  QUARTER_TURN,
  Sprite,
  type Theme,
  type ThingPlan,
  type Tile,
  TileKind,
  centreOf,
} from "pococaster";
import type { LevelSource } from "pococaster/tools";
import { pictures } from "../art/index.js";
import { KINDS, Type } from "../kinds.js";
import { Art, WallFrame } from "../textures.js";
import { THEMES } from "../themes.js";
import { CRYPT, GATEHOUSE, THRONE } from "./maps.js";

const THINGS: Record<string, number> = {
  s: Type.Skeleton,
  w: Type.Warlock,
  K: Type.King,
  y: Type.GoldKey,
  u: Type.BlueKey,
  "+": Type.Potion,
  o: Type.Bomb,
  $: Type.Coins,
  C: Type.Chest,
  "*": Type.Crown,
  X: Type.Exit,
  f: Type.Brazier,
  l: Type.Lamp,
  b: Type.Barrel,
  I: Type.Pillar,
  x: Type.Bones,
};

const GROUNDS = '.:~,"_;';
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
    floor,
    ceiling,
    ...rest,
  });
  const outdoors = (ground: number) =>
    tile(Floor, { floor: ground, ceiling: Art.sky });
  return {
    "#": tile(Wall, { texture: wall }),
    T: tile(Wall, { texture: wall + WallFrame.Torch }),
    B: tile(Wall, { texture: wall + WallFrame.Adorned }),
    M: tile(Wall, { texture: Art.moss }),
    F: tile(Wall, { texture: Art.frieze }),
    D: tile(Door, theme.door),
    1: tile(Door, { ...theme.locks?.[0].door, key: 1 }),
    2: tile(Door, { ...theme.locks?.[1].door, key: 2 }),
    G: tile(Grate, theme.grate),
    P: tile(PushWall, { texture: wall + WallFrame.Loose }),
    W: tile(WeakWall, { texture: wall + WallFrame.Cracked }),
    ".": tile(Floor),
    ":": tile(Floor, { floor: Art.carpet }),
    "~": tile(Floor, { floor: Art.water }),
    ",": outdoors(Art.cobbles),
    '"': outdoors(Art.lawn),
    _: outdoors(Art.chequers),
    ";": outdoors(Art.carpet),
  };
}

/** A thing stands on the carpet that runs up to it, or else on the commonest ground round it. */
function groundUnder(rows: string[], x: number, y: number): string {
  const near = BESIDE.map(([dx, dy]) => rows[y + dy][x + dx]);
  const carpet = near.slice(0, 2).find((letter) => ":;".includes(letter));
  const share = (ground: string) =>
    near.filter((letter) => letter.replace(";", "_") === ground).length;
  return carpet ?? [...'.~,"_'].sort((a, b) => share(b) - share(a))[0];
}

function levelOf(name: string, map: string, theme: Theme): LevelSource {
  const rows = map.trim().split(/\s+/);
  const legend = legendOf(theme);
  const letters = Object.keys(legend);
  const things: ThingPlan[] = [];
  const spawn = { x: 0, y: 0, angle: 3 * QUARTER_TURN };

  const cells = rows.flatMap((row, y) => {
    if (row.length !== rows[0].length)
      throw new Error(`row ${y} of ${name} is not as long as the first`);
    return [...row].map((letter, x) => {
      const place = { x: centreOf(x), y: centreOf(y) };
      const put = (type: number) => {
        const kind = KINDS[type];
        things.push({
          ...kind,
          ...place,
          angle: QUARTER_TURN,
          texture: (kind.texture ?? 0) & ~Sprite.Bright,
        });
      };
      if (letter === "@") Object.assign(spawn, place);
      else if (letter in THINGS) put(THINGS[letter]);
      else if (!(letter in legend))
        throw new Error(`row ${y} of ${name} has an unknown "${letter}"`);

      const tile = letter in legend ? letter : groundUnder(rows, x, y);
      if (
        GROUNDS.includes(tile) &&
        BESIDE.some(([dx, dy]) => rows[y + dy][x + dx] === "T")
      ) {
        put(Type.Torchlight);
      }
      return letters.indexOf(tile);
    });
  });

  const { sky, ambient, fogColour, fogDistance } = theme;
  const size = { width: rows[0].length, height: rows.length };
  const tiles = Object.values(legend);
  return {
    name,
    plan: {
      ...size,
      cells,
      tiles,
      spawn,
      things,
      sky,
      ambient,
      fogColour,
      fogDistance,
    },
    pictures,
    thingPlaces: [],
    files: [],
  };
}

export default [
  levelOf("gatehouse", GATEHOUSE, THEMES[0]),
  levelOf("crypt", CRYPT, THEMES[1]),
  levelOf("throne", THRONE, THEMES[2]),
];
