/** What a game may do to its view: sprites, stamps, tints, and questions. */
import { ColumnHit, ONE, Sprite, paintFlat } from "../../../src/index.js";

export function view(game) {
  const { random } = game;
  const hit = new ColumnHit();
  const texture = () =>
    random.below(40) | random.pick([0, 0, Sprite.Mirrored, Sprite.Bright]);

  function addSprite(view) {
    const { x, y, z } = game.point();
    const size = random.pick([200, ONE >> 1, ONE, 9 * ONE]);
    if (random.chance(50)) view.addSpriteAt(texture(), x, y, z, size);
    else view.addSprite(texture(), x, y, size, random.between(-ONE, ONE));
  }

  /** More than a frame holds, in a heap ahead of the player. */
  function addHeap(view) {
    const { x, y } = game.point();
    for (let i = 0; i < 290; i++)
      view.addSprite(8, x + i * 9, y + (i % 17) * 150, 600, (i % 9) * 900);
  }

  return {
    tick() {
      const { view } = game.stage;
      if (random.chance(2))
        view.setGlow(random.below(32), random.below(9) * ONE);
      if (random.chance(3))
        view.setFlash(random.below(0x10000), random.pick([0, 0, 9, 32]));
      if (random.chance(2))
        view.look(
          random.between(-60, 60),
          random.pick([0, 900, 2048, 2048, 4 * ONE]),
        );
    },
    cast() {
      const { view } = game.stage;
      if (random.chance(2)) addHeap(view);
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
