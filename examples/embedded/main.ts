/** An app that owns its Poco, and shows a turning view in a window of its own drawing. */
import Poco from "commodetto/Poco";
import config from "mc/config";
import { Pack, Player, View, World } from "pococaster";
import { embed } from "pococaster/host";
import Resource from "Resource";
import Timer from "timer";

const poco = new Poco(screen, { rotation: config.rotation, pixels: 4000 });
const pack = new Pack(new Resource("game.pack"));
const world = new World(pack.level(0));
const player = new Player(world);
const view = new View(pack, { width: 160, height: 120 });
const pane = embed(poco);

const x = (poco.width - view.width) >> 1;
const y = (poco.height - view.height) >> 1;
const paper = poco.makeColor(24, 64, 96);
const gold = poco.makeColor(255, 200, 0);

Timer.repeat(() => {
  player.angle += 200;
  view.cast(world, player);

  poco.begin();
  poco.fillRectangle(paper, 0, 0, poco.width, poco.height);
  poco.fillRectangle(gold, x - 4, y - 4, view.width + 8, view.height + 8);
  pane.begin(x, y, view.width, view.height);
  pane.drawView(view, x, y);
  pane.end();
  // Whatever Poco draws next goes over the view.
  poco.blendRectangle(gold, 96, x, y + 96, view.width, 24);
  poco.end();
}, 33);
