/** A small project with a key and a secret room, whose game shows its state to a test. */
export const VAULT = {
  "pococaster.json": '{ "game": "game.ts", "levels": ["vault.txt"] }',
  "vault.txt": "111111111\n1E0k0P001\n111111111\n",
  "vault.mapping.json": '{ "legend": { "k": "key", "P": "pushWall" } }',
  "game.ts": `import { Button, Player, Things, View, World } from "pococaster";
const SPEED = 512;
export default (machine) => {
  const { pack, screen } = machine;
  const view = new View(pack, screen);
  const world = new World(pack.level(0));
  const player = new Player(world);
  player.walkSpeed = SPEED;
  const things = new Things(world, player);
  const key = world.level.thing(0);
  things.add(key, key.x, key.y);
  const state = { keys: 0, visits: machine.load("visits")?.[0] ?? 0 };
  const inputs = [];
  Object.assign(globalThis, { machine, state, world, things, player, inputs });
  const take = () => {
    state.keys++;
    machine.save("visits", [++state.visits]);
    machine.play({ fromHertz: 500, toHertz: 500, milliseconds: 100 });
    return true;
  };
  return {
    view,
    player,
    tick(input) {
      inputs.push(input);
      player.tick(input);
      if (input & Button.Forward) world.use(player, 0, () => false);
      world.tick(() => false);
      things.collect(take);
    },
    draw() {
      view.cast(world, player);
      things.draw(view);
      screen.begin(0, 0, screen.width, screen.height);
      screen.drawView(view, 0, 0);
      screen.end();
    },
  };
};`,
};

/** The same game on a stage, so that all of it outlasts a reload. */
export const STAGED_VAULT = `import { Button, Stage } from "pococaster";
const SPEED = 512;
export default (machine) => {
  const state = { keys: 0, visits: 0 };
  const onTake = () => void (state.keys++, state.visits++);
  const stage = new Stage(machine, { state, onTake });
  const { world, things, player } = stage;
  player.walkSpeed = SPEED;
  const inputs = [];
  Object.assign(globalThis, { machine, state, world, things, player, inputs });
  return {
    ...stage.app,
    tick(input) {
      inputs.push(input);
      if (input & Button.Forward) world.use(player);
      stage.tick(input);
    },
  };
};`;

/** What the page evaluates to say how the game stands. */
export const STANDING = `({
  ...state, left: things.count, x: player.x / 4096,
  walls: [5, 7].map((x) => world.isSolid(x, 1)),
})`;

/** The key is taken, the secret wall has moved two cells, and the player stands against it. */
export const IN_THE_VAULT = {
  keys: 1,
  visits: 1,
  left: 0,
  x: 6.75,
  walls: [false, true],
};
