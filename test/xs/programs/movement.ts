import {
  Button,
  ONE,
  Playback,
  Player,
  Recorder,
  discTouches,
  moveDisc,
  withTurn,
} from "../../../src/index.js";
import { seeded, worldOf } from "../../support/levels.js";
import { reportAll } from "./results.js";

const MAP = `
  ###########
  #@..D...#.#
  #.#.#.#.G.#
  #..P..W.#.#
  #.#.##D##.#
  #..#......#
  ###########`;

export default function (rig) {
  const random = seeded(3);
  const world = worldOf(MAP);
  const player = new Player(world);
  const recorder = new Recorder();
  const isOccupied = (x, y) => discTouches(player, x, y);

  for (const speed of [ONE >> 3, ONE >> 6, ONE * 3]) {
    player.walkSpeed = speed;
    reportAll(rig, `walking at ${speed}`, (add) => {
      for (let tick = 0, input = 0; tick < 1000; tick++) {
        if (tick % 12 === 0) {
          const buttons = (random() * 64) & ~Button.Back;
          input = withTurn(buttons, (random() * 600 - 300) | 0);
        }
        rig.measure("tick", () => {
          recorder.record(input);
          player.tick(input);
          world.use(player, 0, isOccupied);
          world.tick(isOccupied);
        });
        add(player.x, player.y, player.angle, ...world.fixtures.boxes);
      }
    });
  }

  reportAll(rig, "discs thrown at walls", (add) => {
    for (let i = 0; i < 200; i++) {
      const disc = { ...world.level.spawn, radius: (ONE >> 1) >> (i % 5) };
      const [dx, dy] = [0, 0].map(() => ((random() - 0.3) * 3 * ONE) | 0);
      rig.measure("throw", () => moveDisc(world.isSolid, disc, dx, dy));
      add(disc.x, disc.y);
    }
  });

  reportAll(rig, "the replay", (add) => {
    const playback = new Playback(recorder.toReplay());
    while (!playback.done) add(playback.next());
  });
}
