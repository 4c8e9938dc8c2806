/** Rays, hitscans, projectiles, blasts and particles. */
import {
  GRAVITY,
  Hit,
  ONE,
  Part,
  blast,
  breakWalls,
  castRay,
  hitscan,
} from "../../../src/index.js";

export function shots(game) {
  const { random } = game;
  const hit = new Hit();
  const noteHit = () => game.note(...Object.values(hit));
  const slope = () =>
    random.pick([undefined, undefined, 0, random.between(-2 * ONE, 2 * ONE)]);

  function hurt(body, away = 0) {
    game.note(body, away);
    if (body.id > 0 && --body.health <= 0) game.stage.actors.remove(body);
  }

  function land({ x, y, z }, target) {
    const { stage } = game;
    game.note(x, y, z);
    game.count("a projectile on a body", target !== undefined);
    if (target) hurt(target);
    stage.emit("spark", x, y, z, random.below(20));
    if (random.chance(10)) game.note(stage.launch("dart", game.body()));
    if (!random.chance(40)) return;
    const radius = random.between(1, 4);
    blast(stage.actors, x, y, radius, hurt, z);
    game.count("a wall blown up", breakWalls(stage.world, x, y, radius, z) > 0);
  }

  const shot = { texture: 12, size: ONE >> 2, land };
  const kinds = {
    bolt: { ...shot, speed: random.between(200, 3 * ONE), light: 2 },
    dart: { ...shot, speed: 900, range: 3 * ONE, facings: 5 },
    arrow: { ...shot, speed: 1500, gravity: GRAVITY >> 1 },
    ball: { ...shot, speed: 1200, bounce: random.pick([2000, ONE]), fuse: 40 },
    stone: { ...shot, speed: random.pick([0, 500]), gravity: 90, bounce: 900 },
    grenade: { ...shot, speed: 800, gravity: GRAVITY, bounce: 2500, fuse: 45 },
  };

  return {
    kinds,
    tick() {
      const { stage } = game;
      if (random.chance(15)) {
        const name = random.pick(Object.keys(kinds));
        game.note(stage.launch(name, game.body(), game.angle(), slope()));
      }
      if (random.chance(25)) {
        const shooter = game.body();
        const angle = random.chance(50) ? shooter.angle : game.angle();
        const range = random.pick([undefined, 3 * ONE]);
        const target = hitscan(
          stage.actors,
          shooter,
          angle,
          hit,
          range,
          slope(),
        );
        game.count("a body shot", target !== undefined);
        game.note(target);
        noteHit();
      }
      if (random.chance(25)) {
        const { x, y, z } = game.point();
        const height = z + random.pick([0, 0, 3 * ONE]);
        game.note(
          castRay(
            stage.world,
            x,
            y,
            game.angle(),
            hit,
            40 * ONE,
            height,
            slope(),
          ),
        );
        game.count("a ray lost in the sky", hit.part === Part.Sky);
        noteHit();
        if (random.chance(20)) stage.emit("spark", hit.x, hit.y, hit.z, 6);
      }
    },
  };
}

export function sparks(game) {
  const { random } = game;
  const motion = () => ({
    life: random.between(1, 40),
    speed: random.pick([0, 200, 600, 2 * ONE]),
    rise: random.pick([0, 400]),
    gravity: random.pick([0, -20, GRAVITY]),
    drag: random.pick([0, 200, ONE]),
    bounce: random.pick([0, ONE >> 1, ONE]),
    isBright: random.chance(50),
  });
  const particles = {
    spark: { ...motion(), colour: random.below(0x10000), endColour: 0x8000 },
    dust: { ...motion(), colour: 0x8410, size: ONE >> 3 },
    smoke: { ...motion(), texture: 12, frames: 3, endSize: ONE },
  };
  return {
    particles,
    tick() {
      if (!random.chance(6)) return;
      const { stage } = game;
      const { x, y, z } = game.point();
      const name = random.pick(Object.keys(particles));
      const angle = random.chance(50) ? game.angle() : undefined;
      stage.emit(name, x, y, z, random.pick([1, 9, 30, 30, 240]), angle);
      game.count("a full pool of particles", stage.particles.count === 256);
    },
  };
}
