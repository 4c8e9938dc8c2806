/** What a game may do to its view: sprites, stamps, tints, and questions. */
import {
  ColumnHit,
  Hit,
  View,
  castRay,
  withOpacity,
  ONE,
  Sprite,
  UNIT,
  cos,
  imuldiv,
  sin,
  paintFlat,
} from "../../../src/index.js";

export function view(game) {
  const { random } = game;
  const hit = new ColumnHit();
  const shot = new Hit();
  const GLASS = withOpacity(0, ONE >> 1);
  const texture = () =>
    random.below(40) |
    random.pick([0, 0, Sprite.Mirrored, Sprite.Bright, GLASS]);
  const isQuick = random.chance(40);
  const time = { ticks: 0, lag: 0, isHeeded: false };
  let mirror;

  function addSprite(view) {
    const point = game.point();
    // At times it is far off, or past any map.
    const far = () =>
      random.chance(6) ? random.pick([-2000, -90, 90, 2000]) * ONE : 0;
    const [x, y] = [point.x + far(), point.y + far()];
    const size = random.pick([200, ONE >> 1, ONE, 9 * ONE]);
    if (random.chance(50)) view.addSpriteAt(texture(), x, y, point.z, size);
    else view.addSprite(texture(), x, y, size, random.between(-ONE, ONE));
  }

  /** More than a frame holds, in a heap ahead of the player. */
  function addHeap(view) {
    const away = random.between(2, 9) * ONE;
    const x = view.x + imuldiv(away, cos(view.angle), UNIT) - 1300;
    const y = view.y + imuldiv(away, sin(view.angle), UNIT) - 1300;
    view.addStamp(8, 0, 0, 9);
    // The larger heap is more than a view can grow to hold.
    for (let i = random.pick([290, 290, 1500]); i > 0; i--)
      view.addSprite(
        8,
        x + (i % 290) * 9,
        y + (i % 17) * 150,
        600,
        (i % 9) * 900,
      );
  }

  /** A frame between ticks, with a mirror.  */
  function drawBetween() {
    const { stage, screen } = game;
    const options = {
      width: 14,
      height: 9,
      isFlipped: true,
      coloursOf: stage.view,
    };
    if (mirror?.coloursOf !== stage.view) mirror = new View(game.pack, options);
    screen.time = time;
    time.lag = 1 + ((time.ticks * 977) & (ONE - 1));
    stage.draw(() => {
      stage.cast(mirror);
      screen.drawView(mirror, 1, 2);
    });
    screen.time = undefined;
  }

  return {
    afterTick() {
      if (isQuick) drawBetween();
    },
    tick() {
      const { view, world, player } = game.stage;
      time.ticks++;
      // A restored stage has a new view, so no view keeps the room that a heap has won it.
      if (view.scene.needsRoom) view.scene.needsRoom = false;
      if (random.chance(20)) {
        const z = player.z + random.below(ONE);
        castRay(
          world,
          player.x,
          player.y,
          player.angle + random.between(-4000, 4000),
          shot,
          9 * ONE,
          z,
        );
        game.count(
          "a decal",
          world.addDecal(random.below(40), shot, random.pick([300, 2048, ONE])),
        );
      }
      if (random.chance(2))
        view.setGlow(random.below(32), random.below(9) * ONE);
      if (random.chance(3))
        view.setFlash(random.below(0x10000), random.pick([0, 0, 9, 32]));
      if (random.chance(2))
        game.stage.look(random.between(-60, 60), random.pick([0, -900, 700]));
      if (random.chance(2))
        view.look(
          random.between(-60, 60),
          random.pick([0, 900, 2048, 2048, 4 * ONE]),
        );
    },
    cast() {
      const { view } = game.stage;
      if (random.chance(20)) addHeap(view);
      if (random.chance(5)) {
        const { things, actors, projectiles } = game.stage;
        things.draw(view, 0, 2 * ONE);
        for (const pool of [actors, projectiles]) pool.draw(view, 2 * ONE);
      }
      for (let i = random.below(4); i > 0; i--) addSprite(view);
      if (random.chance(20)) {
        const place = () => random.between(-30, 90);
        view.addStamp(texture(), place(), place(), random.between(1, 60));
      }
      view.readColumn(random.below(view.width), hit);
      game.note(...Object.values(hit), view.spritesDropped);
      game.count("a full frame", view.spritesDropped > 0);
    },
    draw() {
      if (!random.chance(2)) return;
      const fill = (...numbers) => game.note(...numbers);
      paintFlat({ fill }, game.stage.view, 0, 0);
    },
  };
}
