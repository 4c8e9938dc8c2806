/**
 * Find the key, open the door and reach the exit, against the clock.
 *
 * On a board, `tick` and `draw` should make no objects and no fractions: use
 * `idiv` for `/`. The module is frozen into flash, so keep state in the function.
 */
import {
  Button,
  type Game,
  Lights,
  Player,
  Role,
  TICKS_PER_SECOND,
  Things,
  View,
  World,
  discTouches,
  drawNumber,
  drawText,
  idiv,
  label,
  layOut,
  rgb,
} from "pococaster";

const BAR = rgb(32, 24, 20);
const INK = rgb(240, 200, 120);
const TIME = label("TIME");
const BEST = label("BEST");
const CHIME = Object.freeze({
  fromHertz: 600,
  toHertz: 1200,
  milliseconds: 150,
});

const game: Game = (machine) => {
  const { screen, pack } = machine;
  const layout = layOut(screen);
  const view = new View(pack, layout);
  const level = pack.level(0);
  const world = new World(level);
  const player = new Player(world);
  const things = new Things(world, player, level.thingCount || 1);
  const lights = new Lights(world);
  const isOccupied = (x: number, y: number) => discTouches(player, x, y);

  let keys = 0;
  let ticks = 0;
  let isOver = false;
  let best = machine.load("best")?.[0] ?? 0;
  let shownSeconds = -1;

  function start(): void {
    world.load(level);
    lights.load();
    player.place(level.spawn);
    things.clear();
    for (let i = 0; i < level.thingCount; i++) {
      const thing = level.thing(i);
      things.add(thing, thing.x, thing.y);
    }
    keys = ticks = 0;
    isOver = false;
    shownSeconds = -1;
  }

  /** The player has touched a thing. True takes it away. */
  function take(_type: number, value: number, role: Role): boolean {
    if (role === Role.Exit) isOver = true;
    if (role !== Role.Key) return false;
    keys |= 1 << (value - 1);
    machine.play(CHIME);
    return true;
  }

  function finish(): void {
    if (best === 0 || ticks < best) {
      best = ticks;
      machine.save("best", [best]);
    }
    machine.play(CHIME);
    start();
  }

  function drawBar(seconds: number): void {
    const y = layout.height + (layout.barHeight >> 1) - 7;
    const middle = screen.width >> 1;
    screen.begin(0, layout.height, screen.width, layout.barHeight);
    screen.fill(BAR, 0, layout.height, screen.width, layout.barHeight);
    drawText(screen, TIME, 12, y, INK, 2);
    drawNumber(screen, seconds, 72, y, INK, 2);
    drawText(screen, BEST, middle, y, INK, 2);
    drawNumber(screen, idiv(best, TICKS_PER_SECOND), middle + 60, y, INK, 2);
    screen.end();
  }

  start();

  return {
    view,
    player,

    tick(input) {
      ticks++;
      player.tick(input, things.isBlocked);
      if (input & (Button.Use | Button.Forward)) {
        world.use(player, keys, isOccupied);
      }
      world.tick(isOccupied);
      lights.tick();
      things.collect(take);
      if (isOver) finish();
    },

    draw() {
      view.cast(world, player);
      things.draw(view);
      screen.begin(0, 0, layout.width, layout.height);
      screen.drawView(view, 0, 0);
      screen.end();

      // The bar is sent only when it changes, which leaves the bus to the view.
      const seconds = idiv(ticks, TICKS_PER_SECOND);
      if (seconds !== shownSeconds) drawBar(seconds);
      shownSeconds = seconds;
    },

    // What the browser keeps, besides the player's place, when you save a file.
    bookmark: () => [keys, ticks],
    resume(bookmark) {
      [keys, ticks] = bookmark;
    },
  };
};

export default game;
