/** A town under open sky, with stairs, a pit, a hall with windows, and buildings of many heights. */
import {
  type LevelPlan,
  type Pose,
  Side,
  type Tile,
  TileKind,
} from "../../src/level/plan.js";
import { TURN } from "../../src/numbers/angle.js";
import { rgb } from "../../src/numbers/colour.js";
import { ONE, centreOf, toFixed } from "../../src/numbers/fixed.js";
import { seeded } from "./maps.js";

// Digits are steps, in quarters of a tile; capitals are buildings; `p` is a pit.
// The hall is `h`, with beams `b`, windows `w` and a counter `c`.
const MAP = `
  CCCCDDDDBBBBEEEECCCCBBBB
  CCCCDDDDBBBBEEEECCCCBBBB
  BB....................DD
  BB..123455..AA...AA...DD
  BB..123455..AA...AA...DD
  DD......55............CC
  DD......55....pppp....CC
  DD..AA........pppp....CC
  CC..AA................BB
  CC......1111..........BB
  CC......1221...123456.BB
  EE......1111...123456.EE
  EE....................EE
  EE..BwBwBhBwBwB...AA..EE
  BB..BhhhhhhhhhB...AA..DD
  BB..whhcchhhhhw.......DD
  BB..BbbbbbbbbbB.......DD
  DD..whhhhhhhhhh...21..CC
  DD..BhhhhhhhhhB...21..CC
  DD..BwBwBwBwBwB.......CC
  CC....................BB
  CC....................BB
  BBBBEEEECCCCDDDDBBBBCCCC
  BBBBEEEECCCCDDDDBBBBCCCC
`
  .trim()
  .split(/\s+/);

/** Floor and ceiling, in tiles. With no ceiling, it is open to the sky. */
function heightsOf(letter: string): number[] {
  if (letter >= "1" && letter <= "9") return [Number(letter) / 4];
  if (letter >= "A" && letter <= "E")
    return ["ABCDE".indexOf(letter) * 0.75 + 1.5];
  const others = {
    p: [-0.5],
    h: [0, 1.75],
    b: [0, 1.5],
    w: [0.375, 1.125],
    c: [0.375, 1.75],
  };
  return others[letter as keyof typeof others] ?? [0];
}

export function terraces(textureOf: (name: string) => number) {
  const letters = MAP.join("");
  const kinds = [...new Set(letters)];
  const width = MAP[0].length;
  const sides = ["east", "south", "west", "north"].map(textureOf);
  const tiles = kinds.map((letter): Tile => {
    const [floor, ceiling] = heightsOf(letter);
    return {
      kind: TileKind.Floor,
      texture: sides,
      floor: textureOf("floor"),
      ceiling: textureOf(ceiling ? "ceiling" : "sky"),
      floorHeight: toFixed(floor),
      ceilingHeight: toFixed(ceiling ?? Math.max(floor + 0.25, 2.25)),
    };
  });

  const random = seeded(7);
  const walked = [...letters].flatMap((letter, i) =>
    /[A-Ewc]/.test(letter) ? [] : [i],
  );
  const placeOf = (i: number) => ({
    x: centreOf(i % width),
    y: centreOf(Math.floor(i / width)),
  });
  const poses: Pose[] = Array.from({ length: 48 }, () => {
    const { x, y } = placeOf(walked[Math.floor(random() * walked.length)]);
    const aside = () => Math.floor((random() - 0.5) * (ONE / 2));
    return {
      x: x + aside(),
      y: y + aside(),
      angle: Math.floor(random() * TURN),
    };
  });
  const plan: LevelPlan = {
    width,
    height: MAP.length,
    cells: [...letters].map((letter) => kinds.indexOf(letter)),
    tiles: [...tiles, { kind: TileKind.Wall, texture: sides }],
    things: walked
      .filter((_, count) => count % 24 === 0)
      .map((i) => ({ ...placeOf(i), texture: textureOf("sprite") })),
    spawn: poses[0],
    sky: textureOf("sky"),
    fogColour: rgb(16, 24, 32),
    fogDistance: 24 * ONE,
    ambient: 8,
  };
  return { plan, poses };
}

// What `storeys` adds to the town: walkways overhead `=`, windows of glass `g`, a
// ramp `r`, and corners of buildings that are cut, by the number of their `Corner`.
const ADDITIONS = `
  ........................
  ........................
  ..............=.........
  ............01=..01.....
  ............32=..32.....
  ..............=.........
  ..====================..
  ....01........=.........
  ....32........=.........
  ..............=.........
  ...rrrr.......=.........
  ...rrrr.......=.........
  ..====================..
  .....g.g...g.g....01....
  ..................32....
  ....g.........g.=.......
  ................=.......
  ....g...........=.......
  ................=.......
  .....g.g.g.g.g..=.......
  ................=.......
  ................=.......
  ........................
  ........................
`
  .trim()
  .split(/\s+/);

/** The same town, from the same poses, with four walkways overhead, diagonal walls, a ramp and glass. */
export function storeys(textureOf: (name: string) => number) {
  const { plan, poses } = terraces(textureOf);
  const marks = ADDITIONS.join("");
  const tiles = [...plan.tiles];
  const changed = (tile: Tile, mark: string): Tile => {
    if (mark === "=") {
      const slab = { bottom: toFixed(1.75), top: toFixed(2) };
      return { ...tile, slabs: [{ ...slab, ceiling: textureOf("ceiling") }] };
    }
    if (mark === "g") {
      const texture = textureOf("east");
      return { ...tile, kind: TileKind.Grate, texture, opacity: ONE >> 1 };
    }
    const height = tile.floorHeight;
    const wall = { kind: TileKind.Wall, height, floorHeight: 0 };
    return { ...tile, ...wall, diagonal: Number(mark) };
  };
  const numbers = new Map<string, number>();
  const cells = Array.from(plan.cells, (tile, at) => {
    if (".r".includes(marks[at])) return tile;
    const key = `${tile} ${marks[at]}`;
    if (!numbers.has(key)) {
      numbers.set(key, tiles.push(changed(tiles[tile], marks[at])) - 1);
    }
    return numbers.get(key)!;
  });
  const ramp = { x: 3, y: 10, width: 4, height: 2, toward: Side.East };
  const ramps = [{ ...ramp, from: 0, to: ONE }];
  return { plan: { ...plan, tiles, cells, ramps }, poses };
}
