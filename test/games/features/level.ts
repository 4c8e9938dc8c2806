/** Loading levels, the player, and things. */
import {
  Button,
  Dungeon,
  ONE,
  Role,
  buildLevel,
  withStick,
} from "../../../src/index.js";
import { THEME } from "../../unit/dungeon/theme.js";
import { randomPlan, shapedPlan } from "../level.js";

export function levels(game) {
  const { random } = game;
  let dungeon;

  function next() {
    const names = ["coin", "torch", "lever", "prop"];
    if (random.chance(35)) {
      game.count("a level with shapes");
      return buildLevel(shapedPlan(random, names));
    }
    if (random.chance(85)) return buildLevel(randomPlan(random, names));
    game.count("a dungeon");
    dungeon ??= new Dungeon();
    const theme = { ...THEME, isFlat: random.chance(30) };
    return dungeon.generate(theme, random.state, random.below(11));
  }

  return {
    start: () => game.stage.load(next()),
    load() {
      const { level } = game.stage;
      game.note(level.words.length, level.find("thing1")?.index);
    },
    tick() {
      if (random.below(300) === 0) game.stage.load(next());
      else if (random.below(600) === 0) game.stage.restart();
    },
  };
}

export function player(game) {
  const { random } = game;
  const { Forward, Back, TurnLeft, TurnRight, Use, Jump, LookUp, LookDown } =
    Button;
  // A player who stands lets chasers pile up.
  const restlessness = random.pick([0, 60, 90, 90]);
  let held = 0;

  function choose() {
    if (!random.chance(restlessness)) return 0;
    const turn = random.pick([0, 0, TurnLeft, TurnRight]);
    const other = random.pick([0, 0, 0, Use, Jump, LookUp, LookDown]);
    const lean = () => random.between(-100, 100);
    return random.chance(20)
      ? withStick(other, lean(), lean(), lean())
      : random.pick([Forward, Forward, Forward, Back, 0]) | turn | other;
  }

  return {
    tick() {
      const { player, actors } = game.stage;
      if (random.chance(12)) held = choose();
      game.input = held;
      if (random.chance(2)) {
        game.note(player.place({ ...game.point(), angle: game.angle() }));
      }
      if (random.chance(1)) player.height = random.between(1200, 3000);
      if (random.chance(1)) player.walkSpeed = random.between(200, 2500);
      if (random.chance(1))
        game.note(
          actors.move(
            player,
            random.between(-ONE, ONE),
            random.between(-ONE, ONE),
          ),
        );
      game.count("the player in the air", player.zSpeed !== 0);
      const floor = game.stage.world.floorUnder(player.x, player.y);
      game.count(
        "the player over another gap",
        player.zSpeed === 0 && player.z > floor + ONE,
      );
    },
  };
}

export function things(game) {
  const { random } = game;
  return {
    kinds: {
      coin: { texture: 10, frames: 3, take: () => game.count("a thing taken") },
      torch: { texture: 8, light: 4, frames: 2, opacity: ONE >> 1 },
      barrel: { texture: 11, role: Role.Obstacle },
      lever: { use: (object) => game.note(object?.index) },
    },
    tick() {
      const { stage } = game;
      if (!random.chance(15)) return;
      const { x, y, z } = game.point();
      const name = random.pick(["coin", "coin", "torch", "barrel"]);
      game.note(stage.add(name, x, y, z));
      stage.things.remove(random.below(30));
      stage.things.setTexture(random.below(30), random.below(17), 1);
      const { level } = stage;
      if (level.objectCount > 0)
        game.note(stage.thingOf(level.object(random.below(level.objectCount))));
      game.note(stage.things.isBlocked(x >> 12, y >> 12, z));
    },
  };
}
