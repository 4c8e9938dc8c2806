import {
  Actors,
  Button,
  HASH_SEED,
  Hit,
  ONE,
  Player,
  Projectiles,
  Random,
  Role,
  Things,
  View,
  blast,
  breakWalls,
  centreOf,
  hitscan,
} from "../../../src/index.js";
import { testPack, worldOf } from "../../support/levels.js";

const MAP = `
  ############
  #@...#.....#
  #.#..D..#..#
  #....#..G..#
  ##W###..#..#
  #....D.....#
  ############`;

const ENEMY = { texture: 1, facings: 5, health: 3 };
const ARROW = { texture: 8, size: ONE >> 2, speed: ONE >> 1 };

export default function (rig) {
  const world = worldOf(MAP);
  const player = new Player(world);
  const things = new Things(world, player);
  const actors = new Actors(world, player, things, 6);
  const arrows = new Projectiles(actors, 3);
  const random = new Random(5);
  const view = new View(testPack(), { width: 80, height: 50 });
  const screen = rig.openScreen(80, 50);
  const hit = new Hit();
  things.add({ role: Role.Obstacle, texture: 7 }, centreOf(7), centreOf(1));
  things.add({ role: Role.Prop, texture: 8 }, centreOf(2), centreOf(1));
  view.cast(world, player);

  let hurts = 0;
  const hurt = (body) => {
    hurts++;
    if (body !== player && --body.health === 0) actors.remove(body);
  };
  const land = (_, target) => target && hurt(target);
  const take = () => true;
  const think = (actor) => {
    actors.chase(actor, ONE >> 4);
    if (random.chance(5) && actors.sees(actor, 9 * ONE))
      arrows.launch(ARROW, actor);
  };

  let input = 0;
  const play = (tick) => {
    if (tick % 8 === 0) input = random.below(64) & ~Button.Back;
    if (tick % 30 === 0) {
      const [x, y] = [random.between(6, 10), random.between(1, 5)];
      actors.spawn(ENEMY, centreOf(x), centreOf(y));
    }
    rig.measure("tick", () => {
      actors.movePlayer(input);
      world.use(player, 0, actors.isOccupied);
      world.tick(actors.isOccupied);
      actors.tick(think);
      arrows.tick(land);
      things.collect(take);
      if (random.chance(10))
        land(undefined, hitscan(actors, player, player.angle, hit));
      if (random.chance(1)) {
        blast(actors, player.x, player.y, 3, hurt);
        breakWalls(world, player.x, player.y, 3);
      }
    });
    rig.report("state", arrows.hash(actors.hash(things.hash(random.state))));
  };

  for (let tick = 0; tick < 900; tick++) {
    play(tick);
    if (tick % 15 > 0) continue;
    rig.measure("draw", () => {
      view.cast(world, player);
      things.draw(view, tick);
      actors.draw(view);
      arrows.draw(view);
    });
    screen.begin(0, 0, 80, 50);
    screen.drawView(view, 0, 0);
    screen.end();
    rig.report("pixels", rig.hashPixels(HASH_SEED));
  }
  if (hurts === 0) throw new Error("nobody was ever hit");
}
