/** The levels of `scene/crowd` and `scene/walled-crowd`. */
import { TileKind } from "../../src/level/plan.js";
import { ONE, centreOf, toFixed } from "../../src/numbers/fixed.js";
import { nameId } from "../../src/numbers/hash.js";
import { SIDES, filesOf, textureOf } from "./levels.js";
import { gridOf, seeded } from "./maps.js";

const SIDE = 64;
/** The row that the player walks along, between two rows of pillars. */
const LANE = 32;
const DOOR = 2;
/** The columns of the walls, and the rows of their doors. */
const WALLS = [11, 19, 31, 43];
const DOORS = [4, LANE, 60];

/**
 * A field with a pillar every 4 cells, and 16 doors between pillars. It has 30
 * chasers all over it, of which 10 carry a light of radius 5. At the far end of
 * the lane are 100 things, where no pillar hides them from the player.
 *
 * If it `isWalled`, four walls run across the lane from side to side. Each has a
 * door in the lane, and one near each end.
 */
export function crowdedField(isWalled = false) {
  const isInWall = (x: number) => isWalled && WALLS.includes(x);
  const isDoor = (x: number, y: number) =>
    isInWall(x) ? DOORS.includes(y) : x % 16 === 8 && isByDoor(x, y);
  const isByDoor = (x: number, y: number) =>
    y % 16 === 6 && x % 16 >= 7 && x % 16 <= 9;
  const grid = gridOf(
    SIDE,
    SIDE,
    (x, y) => (x % 4 === 2 && y % 4 === 2) || isByDoor(x, y) || isInWall(x),
  );
  const random = seeded(SIDE);
  const texture = textureOf("sprite");
  const chasers = Array.from({ length: 30 }, (_, i) => ({
    x: centreOf(1 + (i % 6) * 12),
    y: centreOf(1 + Math.floor(i / 6) * 15 + (i % 6 === 0 ? 1 : 0)),
    type: nameId("chaser"),
    texture,
    light: i % 3 === 1 ? 5 : 0,
  }));
  const props = Array.from({ length: 100 }, () => ({
    x: toFixed(44 + random() * 18),
    y: toFixed(LANE - 0.5 + random() * 2),
    texture,
    size: ONE >> 1,
  }));
  const flats = { floor: textureOf("floor"), ceiling: textureOf("ceiling") };
  return filesOf({
    ...grid,
    cells: grid.cells.map((wall, i) =>
      isDoor(i % SIDE, Math.floor(i / SIDE)) ? DOOR : wall,
    ),
    tiles: [
      { kind: TileKind.Floor, ...flats },
      { kind: TileKind.Wall, texture: SIDES },
      { kind: TileKind.Door, ...flats, frame: SIDES[0], texture: SIDES[1] },
    ],
    things: [...chasers, ...props],
    spawn: { x: centreOf(1), y: centreOf(LANE), angle: 0 },
    ambient: 12,
  });
}
