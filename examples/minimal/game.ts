import { type Game, Player, View, World } from "pococaster";

const game: Game = ({ screen, pack }) => {
  const { width, height } = screen;
  const world = new World(pack.level(0));
  const player = new Player(world);
  const view = new View(pack, { width, height });
  return {
    view,
    player,
    tick(input) {
      player.tick(input);
    },
    draw() {
      view.cast(world, player);
      screen.begin(0, 0, width, height);
      screen.drawView(view, 0, 0);
      screen.end();
    },
  };
};

export default game;
