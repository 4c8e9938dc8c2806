/** Random levels of one storey, whose heights may be far apart. */
import { TileKind, World, buildLevel, toFixed } from "../../src/index.js";
import { planOf } from "./levels.js";
import { Art } from "./random-storeys.js";

const { Door: DOOR, Grate: GRATE, Sky: SKY, Side: WALL } = Art;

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
      floor: Art.Floor + n,
      ceiling: random() < 0.4 ? SKY : Art.Ceiling + n,
      floorHeight: toFixed(floor),
      ceilingHeight: toFixed(
        floor + room + (room && height(Math.min(spread + 2, 9))),
      ),
    };
  };
  const floors = "abcdefghijkl";
  [...floors].forEach((letter, n) =>
    terrace(letter, TileKind.Floor, WALL + 1 + n, n),
  );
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
  const plan = planOf(rows, { sky: SKY, spawn }, legend);
  return { rows, plan, world: new World(buildLevel(plan)) };
}
