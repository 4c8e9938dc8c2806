/** The level of `scene/sparks`. */
import { TileKind } from "../../src/level/plan.js";
import { ONE, centreOf } from "../../src/numbers/fixed.js";
import { SIDES, filesOf, textureOf } from "./levels.js";

// The player looks down a walled yard, at two steps. All that is thrown there stays in view.
const MAP = `
  ############
  #.......122#
  #.......122#
  #.......122#
  #.......122#
  #.......122#
  ############
`
  .trim()
  .split(/\s+/);

export function yard() {
  const floor = (steps: number) => ({
    kind: TileKind.Floor,
    texture: SIDES,
    floor: textureOf("floor"),
    ceiling: textureOf("sky"),
    floorHeight: steps * (ONE >> 3),
    ceilingHeight: 3 * ONE,
  });
  return filesOf({
    width: MAP[0].length,
    height: MAP.length,
    cells: [...MAP.join("")].map((letter) => ".12#".indexOf(letter)),
    tiles: [...[0, 1, 2].map(floor), { kind: TileKind.Wall, texture: SIDES }],
    spawn: { x: centreOf(1), y: centreOf(3), angle: 0 },
    sky: textureOf("sky"),
    ambient: 20,
  });
}
