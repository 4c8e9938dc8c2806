/** Fields of view, lights and maps. */
import {
  Automap,
  HASH_SEED,
  drawMap,
  fieldOfView,
  fieldOfViewCone,
  isClearLine,
  lineOfSight,
  mixAll,
} from "../../../src/index.js";

export function sight(game) {
  const { random } = game;
  return {
    tick() {
      if (!random.chance(3)) return;
      const { isOpaque, isSolid } = game.stage.world;
      const [{ x, y }, to] = [game.cell(), game.cell()];
      const radius = random.below(6);
      fieldOfView(x, y, radius, isOpaque, game.note);
      fieldOfViewCone(x, y, radius, game.angle(), 9000, isOpaque, game.note);
      game.note(lineOfSight(x, y, to.x, to.y, isOpaque));
      const [a, b] = [game.point(), game.point()];
      game.note(isClearLine(isSolid, a.x, a.y, b.x, b.y));
    },
  };
}

export function lights(game) {
  const { random } = game;
  let own = [];

  /** Moving one that has gone does nothing. */
  function putOut(light, x, y) {
    game.stage.lights.remove(light);
    game.stage.lights.move(light, x, y);
  }

  return {
    load: () => (own = []),
    tick() {
      const { lights, world, ticks } = game.stage;
      if (ticks % 20 === 1) game.note(mixAll(HASH_SEED, world.light));
      if (!random.chance(15)) return;
      const { x, y, z } = game.point();
      const [radius, brightness] = [random.below(13), random.below(32)];
      if (own.length < 4) own.push(lights.add(x, y, radius, brightness, z));
      else if (random.chance(20)) putOut(own.shift(), x, y);
      else if (random.chance(50)) lights.move(random.pick(own), x, y, z);
      else lights.set(random.pick(own), radius, brightness);
      game.count("a light", own.at(-1) >= 0);
    },
  };
}

export function maps(game) {
  const { random, screen } = game;
  let automap, radius;
  return {
    load() {
      radius ??= random.between(1, 12);
      automap ??= new Automap(game.stage.world, { radius });
    },
    restore: () => (automap = new Automap(game.stage.world, { radius })),
    tick() {
      const { x, y } = game.cell();
      automap.tick(game.stage.player);
      game.note(automap.hasSeen(x, y), automap.hash(HASH_SEED));
    },
    draw(surface) {
      if (!random.chance(30)) return;
      const { view, player } = game.stage;
      const box = [
        random.between(-9, screen.width),
        random.between(-9, screen.height),
        random.between(1, 70),
        random.between(1, 70),
        random.pick([0, 0, 1, 2, 4, 9, 30]),
      ];
      if (random.chance(50)) return drawMap(surface, view, ...box);
      const { x, y, z } = game.point();
      automap.draw(surface, player, ...box);
      automap.mark(0x07e0, x, y, random.pick([z, undefined]));
    },
  };
}
