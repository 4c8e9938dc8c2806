import {
  type Actor,
  Actors,
  type Body,
  Button,
  type Game,
  Lights,
  ONE,
  Player,
  Projectiles,
  Role,
  Things,
  View,
  World,
  drawNumber,
  drawText,
  label,
  layOut,
  nameId,
  rgb,
} from "pococaster";

const GHOST = nameId("ghost");
const RED = rgb(255, 0, 0);
const BAR = rgb(24, 20, 40);
const WHITE = rgb(255, 255, 255);
const ESCAPES = label("ESCAPES");
const CHIME = Object.freeze({
  fromHertz: 500,
  toHertz: 1000,
  milliseconds: 200,
});

const game: Game = (machine) => {
  const { screen, pack } = machine;
  const layout = layOut(screen);
  const view = new View(pack, layout);
  const level = pack.level("cellar");
  const world = new World(level);
  const player = new Player(world);
  const things = new Things(world, player);
  const lights = new Lights(world);
  const actors = new Actors(world, player, things);
  const { isOccupied } = actors;
  const sparks = new Projectiles(actors);
  const spark = {
    texture: pack.texture("spark"),
    size: ONE >> 2,
    lift: ONE >> 2,
    speed: ONE >> 2,
  };
  let keys = 0;
  let isOver = false;
  let held = 0;
  let fright = 0;
  let escapes = machine.load("escapes")?.[0] ?? 0;
  let shownEscapes = -1;

  function start(): void {
    world.load(level);
    lights.load();
    player.place(level.spawn);
    things.clear();
    actors.clear();
    sparks.clear();
    for (let i = 0; i < level.thingCount; i++) {
      const thing = level.thing(i);
      if (thing.type === GHOST) actors.spawn(thing, thing.x, thing.y);
      else things.add(thing, thing.x, thing.y);
    }
    keys = 0;
    isOver = false;
  }

  function take(_type: number, value: number, role: Role): boolean {
    if (role === Role.Key) keys |= 1 << (value - 1);
    if (role === Role.Exit) isOver = true;
    if (role === Role.Exit) machine.save("escapes", [++escapes]);
    if (role === Role.Key || role === Role.Exit) machine.play(CHIME);
    return role === Role.Key;
  }

  function haunt(ghost: Actor): void {
    if (!actors.isNear(ghost, 6 * ONE)) {
      ghost.wait = 10;
    } else if (actors.chase(ghost, ONE >> 5) === player) {
      fright = 24;
      isOver = true;
    }
  }

  function land(_spark: unknown, target?: Body): void {
    if (target) actors.remove(target as Actor);
  }

  function drawBar(): void {
    const top = layout.height;
    const y = top + (layout.barHeight >> 1) - 7;
    screen.begin(0, top, screen.width, layout.barHeight);
    screen.fill(BAR, 0, top, screen.width, layout.barHeight);
    const x = drawText(screen, ESCAPES, 8, y, WHITE, 2);
    drawNumber(screen, escapes, x + 12, y, WHITE, 2);
    screen.end();
    shownEscapes = escapes;
  }

  view.setGlow(12, 4 * ONE);
  start();

  return {
    view,
    player,
    tick(input) {
      actors.movePlayer(input);
      if (input & ~held & Button.Fire) sparks.launch(spark, player);
      held = input;
      if (fright > 0) fright--;
      sparks.tick(land);
      actors.tick(haunt);
      if (input & (Button.Use | Button.Forward)) {
        world.use(player, keys, isOccupied);
      }
      world.tick(isOccupied);
      lights.tick();
      things.collect(take);
      if (isOver) start();
    },
    draw() {
      view.setFlash(RED, fright);
      view.cast(world, player);
      things.draw(view);
      actors.draw(view);
      sparks.draw(view);
      screen.begin(0, 0, layout.width, layout.height);
      screen.drawView(view, 0, 0);
      screen.end();
      if (shownEscapes !== escapes) drawBar();
    },
  };
};

export default game;
