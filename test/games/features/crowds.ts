/** Actors of many shapes that chase, patrol, run errands, wander and stand in the way. */
import { ONE, QUARTER_TURN, TURN, Walk } from "../../../src/index.js";

export function crowds(game) {
  const { random } = game;
  const most = random.pick([2, 6, 12, 24]);
  const speedOf = (actor) => 100 + (actor.id % 5) * 170;

  function errand(actor) {
    const { actors } = game.stage;
    game.note(actor.data.thoughts++);
    const { state: x, timer: y, data } = actor;
    const walk = actors.walkTo(actor, x, y, speedOf(actor), data.storey);
    game.note(walk);
    game.count("an errand done", walk === Walk.Arrived);
    game.count("an errand with no way", walk === Walk.NoWay);
    if (walk === Walk.Going) return;
    ({ x: actor.state, y: actor.timer, z: data.storey } = game.point());
    actor.wait = random.below(4);
  }

  const MINDS = {
    chaser(actor) {
      const { actors } = game.stage;
      const met = actors.chase(actor, speedOf(actor));
      game.note(met);
      game.count("the player caught", met === game.stage.player);
      game.count("a chaser behind another", met?.id > 0);
      const { world, player } = game.stage;
      const ground = world.floorAt(actor.x >> 12, actor.y >> 12);
      const isUpstairs = actor.zSpeed === 0 && actor.z >= ground + ONE;
      game.count("the player caught upstairs", isUpstairs && met === player);
      game.count(
        "a chaser under the player",
        actors.isNear(actor, ONE) && player.z >= actor.z + ONE,
      );
    },
    guard(actor) {
      const { actors } = game.stage;
      const sees = actors.sees(
        actor,
        9 * ONE,
        random.pick([QUARTER_TURN, TURN]),
      );
      game.note(actors.follow(actor, speedOf(actor)), sees);
      game.note(actors.isNear(actor, 3 * ONE));
      game.count("the player seen", sees);
    },
    runner: errand,
    wanderer(actor) {
      if (random.chance(8)) actor.angle = game.angle();
      if (random.chance(3)) actor.zSpeed = random.between(300, 900);
      game.note(game.stage.actors.walk(actor, 4 * speedOf(actor)));
    },
    sentry: (actor) => game.stage.actors.face(actor),
  };

  const kindOf = (think) => ({
    think,
    texture: 10,
    facings: random.pick([1, 5, 5]),
    radius: random.pick([128, 700, 1024, 1024, 1600, 2048]),
    height: random.pick([1000, 2560, 2560, 5000]),
    light: random.chance(30) ? random.between(1, 6) : 0,
    opacity: random.pick([ONE, ONE, ONE >> 2]),
    health: 3,
    data: { thoughts: 0, storey: 0 },
  });
  const names = [...Object.keys(MINDS), "chaser", "chaser"];

  function spawn() {
    const { stage } = game;
    const { x, y, z } = game.point();
    const actor = stage.spawn(random.pick(names), x, y, game.angle(), z);
    game.note(actor);
    if (!actor) return;
    actor.route = stage.level.find("beat");
    actor.state = x;
    actor.timer = y;
  }

  return {
    kinds: Object.fromEntries(names.map((name) => [name, kindOf(MINDS[name])])),
    load() {
      for (let i = 0; i < most; i++) spawn();
    },
    tick() {
      const { actors, player } = game.stage;
      if (actors.count < most && random.chance(20)) spawn();
      if (!random.chance(4)) return;
      const { x, y, z } = game.point();
      const body = game.body();
      game.note(actors.paths.wayFrom(x >> 12, y >> 12, z));
      if (body === player) return;
      if (random.chance(10)) actors.remove(body);
      if (random.chance(20))
        game.note(actors.walkTo(body, random.pick([x, -ONE]), y, 300));
      if (random.chance(30)) body.solid = !body.solid;
      else if (random.chance(50)) game.note(actors.place(body, x, y));
      else game.note(actors.move(body, x - body.x, y - body.y));
    },
  };
}
