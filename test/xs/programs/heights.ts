import {
  Button,
  Hit,
  ONE,
  Player,
  Side,
  castRay,
  withTurn,
} from "../../../src/index.js";
import { seeded } from "../../support/levels.js";
import { terraced } from "../../support/terraces.js";
import { reportAll } from "./results.js";

const MAP = `
  @....dd
  ..#R#.d
  .b...ch
  .DD#...`;

const SAYS = "Très bien: $5 🔑";

export default function (rig) {
  const world = terraced(MAP, {
    stairs: [{ x: 2, y: 0, width: 3, toward: Side.East, from: 1024, to: 3072 }],
    lifts: [
      { x: 5, y: 1, floorTo: ONE },
      { x: 0, y: 1, width: 2, ceilingTo: 0, speed: ONE >> 3 },
    ],
    areas: [
      { name: "a", x: 0, y: 2, properties: { says: SAYS, n: -7, half: 0.5 } },
    ],
  });
  const { level } = world;
  const [area] = [2, 1, 0].map((i) => level.object(i));
  for (let i = 0; i < 3; i++) {
    let isRight = false;
    rig.measure("properties", () => {
      isRight =
        level.find("a") === area &&
        area.name === "a" &&
        area.text("says") === SAYS &&
        area.number("n") === -7 &&
        !area.flag("none") &&
        !area.object("other");
    });
    rig.report(`properties ${i}`, isRight);
  }
  rig.report("text", area.text("says") === SAYS);
  rig.report("numbers", `${area.number("n")} ${area.number("half")}`);

  const random = seeded(3);
  const player = new Player(world);
  const hit = new Hit();
  reportAll(rig, "walking among lifts", (add) => {
    for (let tick = 0, input = 0; tick < 1500; tick++) {
      if (tick % 12 === 0) {
        const buttons = ((random() * 64) & ~Button.Back) | 0;
        const jump = tick % 60 ? 0 : Button.Jump;
        input = withTurn(buttons | jump, (random() * 600 - 300) | 0);
      }
      const slope = ((tick % 9) - 4) << 8;
      rig.measure("player", () => player.tick(input));
      rig.measure("world", () => {
        if (tick % 200 === 0) world.moveFloor(area, tick & 8 ? ONE : 0 - ONE);
        world.use(player);
        world.tick();
      });
      rig.measure("ray", () => {
        const { x, y, z, angle } = player;
        castRay(world, x, y, angle, hit, 9 * ONE, z + (ONE >> 1), slope);
      });
      add(player.x, player.y, player.z, player.eyeZ, world.hash(0));
      add(hit.x, hit.y, hit.z, hit.part);
    }
  });
}
