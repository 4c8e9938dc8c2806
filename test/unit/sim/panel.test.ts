import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import { UNCOVERED } from "../../../sim/panel.js";
import { startGame } from "../../../sim/start-game.js";
import { viewer } from "../../../src/index.js";
import { loadProject } from "../../../tools/building/project.js";

describe("a simulated panel", () => {
  let pack;
  before(async () => ({ pack } = await loadProject("examples/minimal")));

  it("keeps what lies outside an area, and nothing inside it", () => {
    const { screen } = headlessMachine(pack, { width: 4, height: 1 });
    screen.begin(0, 0, 4, 1);
    screen.fill(7, 0, 0, 4, 1);
    screen.end();
    screen.begin(1, 0, 2, 1);
    screen.fill(9, 0, 0, 2, 1);
    screen.end();
    expect([...screen.pixels]).to.eql([7, 9, UNCOVERED, 7]);
    expect(screen.pixelsSent).to.equal(6);
  });

  it("refuses what a board would not show", () => {
    const machine = headlessMachine(pack);
    const { screen } = machine;
    const app = viewer(machine);
    app.draw();
    const drawView = () => screen.drawView(app.view, 0, 0);
    expect(() => screen.fill(0, 0, 0, 1, 1)).to.throw("between screen.begin");
    expect(drawView).to.throw("between screen.begin");
    screen.begin(0, 0, 8, 8);
    drawView();
    expect(drawView).not.to.throw();
    expect(() => screen.begin(0, 0, 8, 8)).to.throw("before screen.end");
  });

  it("says what a game must return", () => {
    for (const app of [undefined, null, { tick() {} }, { draw() {} }]) {
      const start = () => startGame(() => app, headlessMachine(pack));
      expect(start).to.throw("must return an App");
    }
  });
});
