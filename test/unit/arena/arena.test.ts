import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import {
  Button,
  Playback,
  replayFromFile,
  rgb,
  toFixed,
} from "../../../src/index.js";
import { headlessMachine, loadProject } from "../../../tools/index.js";
import { formsFor } from "../../../tools/building/kernels/forms.js";
import { kernelsOfGame } from "../../../tools/building/kernels/game.js";
import {
  readGameModule,
  runModule,
} from "../../../tools/building/project/module.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";

const FOLDER = path.join(PACKAGE_ROOT, "examples/arena");

describe("the arena @slow", () => {
  let machine;
  let start;
  before(async () => {
    const { pack, game } = await loadProject(FOLDER);
    // With the checks that a project's own tests have.
    const forms = await formsFor("strict", await kernelsOfGame([game]));
    const module = await runModule(await readGameModule(game, forms));
    start = () => module.default((machine = headlessMachine(pack)));
  });

  /** The pixels of a colour in a box of the screen. */
  function count(colour, left, top, width, height) {
    return machine.screen.pixels.filter((pixel, at) => {
      const [x, y] = [(at % 320) - left, Math.floor(at / 320) - top];
      return pixel === colour && x >= 0 && x < width && y >= 0 && y < height;
    }).length;
  }
  const armour = () => count(rgb(255, 48, 32), 0, 216, 120, 1);
  const dronesOnRadar = () => count(rgb(255, 96, 64), 260, 4, 56, 56);

  it("plays its battle, in which drones show on the radar and the player is hurt", () => {
    const text = fs.readFileSync(path.join(FOLDER, "battle.json"), "utf8");
    const playback = new Playback(replayFromFile(JSON.parse(text)).replay);
    const app = start();
    let most = 0;
    for (let tick = 0; !playback.done; tick++) {
      app.tick(playback.next());
      if (tick % 30 > 0) continue;
      app.draw();
      most = Math.max(most, dronesOnRadar());
    }
    // Those that fly close share a pixel.
    expect(most).to.be.within(15, 60);
    expect(armour()).to.be.within(1, 99);
    expect(machine.sounds.length).to.be.above(50);
  });

  it("shows a tank that is behind and to the left on the left of its mirror", () => {
    const app = start();
    app.draw();
    const before = machine.screen.pixels.slice();
    app.stage.spawn("tank", toFixed(9.7), toFixed(17.5));
    app.draw();
    const columns = [...before.keys()]
      .filter(
        (at) => before[at] !== machine.screen.pixels[at] && at % 320 < 260,
      )
      .map((at) => at % 320);
    // The mirror spans columns 5 to 84.
    expect(columns.length).to.be.above(30);
    expect(Math.max(...columns)).to.be.below(45);
  });

  it("lets the player drive up a ramp onto a platform", () => {
    const app = start();
    const { player } = app.stage;
    app.tick(0);
    player.place({ x: toFixed(3.5), y: toFixed(14.5), angle: 49152 });
    const heights = [];
    for (let tick = 0; tick < 30; tick++) {
      app.tick(Button.Forward);
      heights.push(player.z);
    }
    expect(heights.at(-1)).to.equal(toFixed(0.5));
    expect(new Set(heights).size).to.be.above(10);
  });

  it("wrecks a player who stands still, and starts again on Fire", () => {
    const app = start();
    for (let tick = 0; tick < 3000; tick++) app.tick(0);
    app.draw();
    expect(armour()).to.equal(0);
    app.tick(Button.Fire);
    app.draw();
    expect(armour()).to.equal(100);
  });
});
