/**
 * Find the key, open the door and reach the exit, against the clock.
 *
 * On a board, `tick` and `draw` should make no objects and no fractions: use
 * `idiv` for `/`. The module is frozen into flash, so keep state in the function.
 */
import {
  Button,
  type Game,
  ONE,
  Player,
  Role,
  TICKS_PER_SECOND,
  type Thing,
  View,
  World,
  discTouches,
  distance,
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
  const things: Thing[] = [];
  for (let i = 0; i < level.thingCount; i++) things.push(level.thing(i));
  const isOccupied = (x: number, y: number) => discTouches(player, x, y);

  let keys = 0;
  let ticks = 0;
  let best = machine.load("best")?.[0] ?? 0;
  let shownSeconds = -1;

  const keyBit = (thing: Thing) => 1 << (thing.value - 1);
  const isTaken = (thing: Thing) =>
    thing.role === Role.Key && (keys & keyBit(thing)) !== 0;

  function meet(thing: Thing): void {
    if (thing.role === Role.Key) {
      keys |= keyBit(thing);
      machine.play(CHIME);
    } else if (thing.role === Role.Exit) {
      finish();
    }
  }

  function finish(): void {
    if (best === 0 || ticks < best) {
      best = ticks;
      machine.save("best", [best]);
    }
    machine.play(CHIME);
    world.load(level);
    player.place(level.spawn);
    keys = ticks = 0;
    shownSeconds = -1;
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

  return {
    view,
    player,

    tick(input) {
      ticks++;
      player.tick(input);
      if (input & (Button.Use | Button.Fire))
        world.use(player, keys, isOccupied);
      world.tick(isOccupied);
      for (let i = 0; i < things.length; i++) {
        const thing = things[i];
        const gap = distance(thing.x - player.x, thing.y - player.y);
        if (gap < ONE >> 1 && !isTaken(thing)) meet(thing);
      }
    },

    draw() {
      view.cast(world, player);
      for (let i = 0; i < things.length; i++) {
        const thing = things[i];
        if (isTaken(thing)) continue;
        view.addSprite(thing.texture, thing.x, thing.y, thing.size, thing.lift);
      }
      screen.begin(0, 0, layout.width, layout.height);
      screen.drawView(view, 0, 0);
      screen.end();

      // The bar is sent only when it changes, which leaves the bus to the view.
      const seconds = idiv(ticks, TICKS_PER_SECOND);
      if (seconds !== shownSeconds) drawBar(seconds);
      shownSeconds = seconds;
    },
  };
};

export default game;
