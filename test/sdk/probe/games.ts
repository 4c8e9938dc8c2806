/** Small games that each lean on one part of the host. They run on XS and on Node alike. */
import { Button, ONE, Player, Random, View, World, viewer } from "pococaster";

/** Areas, fills and views of any size, partly or wholly off the screen. */
function clipping({ screen, pack }) {
  const world = new World(pack.level(0));
  const player = new Player(world);
  const views = [
    new View(pack, { width: 33, height: 17 }),
    new View(pack, { width: 200, height: 121 }),
    new View(pack, { width: 400, height: 300 }),
  ];
  const random = new Random(7);
  const near = (size) => random.below(size * 2) - (size >> 1);
  const fill = () => {
    const colour = random.below(65536);
    screen.fill(
      colour,
      near(screen.width),
      near(screen.height),
      near(90),
      near(90),
    );
  };
  return {
    tick: () => player.tick(Button.TurnRight),
    draw() {
      const view = views[random.below(3)];
      view.cast(world, player);
      view.addSprite(1, player.x + ONE, player.y + ONE);
      screen.begin(near(160) - 80, near(120) - 60, near(400), near(300));
      screen.fill(random.below(65536), -70000, -70000, 140000, 140000);
      fill();
      screen.drawView(view, near(200) - 100, near(150) - 75);
      fill();
      screen.fill(0xffff, 65536, 65536, 50, 50);
      screen.end();
    },
  };
}

/** More fills in one area than Poco's list holds: a dot for each. */
function overflow({ screen }) {
  return {
    tick() {},
    draw() {
      screen.begin(0, 0, 100, 100);
      screen.fill(0, 0, 0, 100, 100);
      for (let i = 0; i < 10000; i++)
        screen.fill(0xffff, i % 100, (i / 100) | 0, 1, 1);
      screen.end();
    },
  };
}

/** Prints the controls, and then each frame's inputs. */
function echo(machine) {
  let inputs = [];
  globalThis.trace(`${machine.controls}\n`);
  return {
    tick(input) {
      inputs.push(input);
      if (input & Button.Fire)
        machine.play({ fromHertz: 400, toHertz: 400, milliseconds: 100 });
    },
    draw() {
      globalThis.trace(`${inputs}\n`);
      inputs = [];
    },
  };
}

/** Counts how often it has been switched on. */
function counter({ load, save }) {
  const count = (load("a name that is longer than a key")?.[0] ?? 0) + 1;
  save("a name that is longer than a key", [count]);
  return { tick() {}, draw: () => globalThis.trace(`count ${count}\n`) };
}

function faulty({ screen }) {
  return {
    tick() {},
    draw() {
      screen.begin(0, 0, 10, 10);
      throw new RangeError("the game is broken");
    },
  };
}

export default { viewer, clipping, overflow, echo, counter, faulty };
