import { expect } from "chai";
import { Mode } from "../../../demo/modes.js";
import {
  CHECKPOINTS,
  FINAL_HASH,
  PLAYTHROUGH,
} from "../../../demo/playthrough.js";
import { SAVE_NAME, Saved } from "../../../demo/progress.js";
import { TITLE_REPLAY } from "../../../demo/title-replay.js";
import { ONE, Playback, cellOf, replayTicks } from "../../../src/index.js";
import { createBot } from "../../demo/bot.js";
import { playUntil, switchOn } from "../../demo/play.js";

const STALE = "if the change is meant, run `npm run demo:record`";

/** Calls `each` after every tick of the playthrough, up to `last`. */
function replay(app, each = () => {}, last = Infinity) {
  const playback = new Playback(PLAYTHROUGH);
  for (let tick = 1; !playback.done && tick <= last; tick++) {
    app.tick(playback.next());
    each(tick);
  }
}

describe("the demo's playthrough", () => {
  it("goes from the title through three levels to victory, with the recorded states and frames", () => {
    const { app, machine } = switchOn();
    const seen = [];
    const stages = new Set();
    expect(app.mode).to.equal(Mode.Title);
    replay(app, (tick) => {
      if (app.mode === Mode.Playing) stages.add(app.quest.chapter);
      if (!CHECKPOINTS.some((point) => point.tick === tick)) return;
      app.draw();
      seen.push({ tick, state: app.hash(), frame: machine.screen.hash() });
    });
    expect(app.mode, STALE).to.equal(Mode.Won);
    expect([...stages]).to.deep.equal([0, 1, 2]);
    expect(seen, STALE).to.deep.equal(CHECKPOINTS);
    expect(app.hash()).to.equal(FINAL_HASH);
  });

  it("climbs the tower, crosses the bridge, and later passes under it", () => {
    const { app } = switchOn();
    const places = [];
    const names = { "24,4": "tower", "24,9": "bridge", "24,10": "bridge" };
    replay(app, () => {
      const { x, y, z } = app.quest.stage.player;
      const name = names[`${cellOf(x)},${cellOf(y)}`];
      if (app.mode !== Mode.Playing || app.quest.chapter > 0 || !name) return;
      const place = `${name} ${z >= ONE ? "above" : "below"}`;
      if (place !== places.at(-1)) places.push(place);
    });
    expect(places.slice(-4), STALE).to.eql([
      "tower below",
      "tower above",
      "bridge above",
      "bridge below",
    ]);
  });

  it("ends the same on a small screen, undrawn, after an earlier victory", () => {
    const earlier = switchOn();
    replay(earlier.app);
    const { saves } = earlier.machine;
    expect(saves.get(SAVE_NAME)[Saved.BestGold]).to.be.above(0);
    const { app } = switchOn({ width: 240, height: 135, saves });
    replay(app);
    expect(app.hash()).to.equal(FINAL_HASH);
  });

  it("gives the same pixels however often it is drawn", () => {
    const { app, machine } = switchOn();
    const { drawView } = machine.screen;
    const frames = [];
    replay(app, (tick) => {
      const isChecked = CHECKPOINTS.some((point) => point.tick === tick);
      // A view covers its whole area, so those between checkpoints need not be painted.
      machine.screen.drawView = isChecked ? drawView : () => {};
      app.draw();
      if (isChecked) frames.push(machine.screen.hash());
    });
    expect(frames).to.deep.equal(CHECKPOINTS.map((point) => point.frame));
  });

  it("has a title replay that reaches the portal, with music alone, and starts again", () => {
    const { app, machine } = switchOn({ controls: "oneButton" });
    const ticks = playUntil(
      app,
      () => 0,
      () => app.quest.isCleared,
      5000,
    );
    expect(ticks, STALE).to.equal(replayTicks(TITLE_REPLAY));
    app.tick(0);
    expect([app.mode, app.quest.stage.ticks]).to.deep.equal([Mode.Title, 1]);
    expect(new Set(machine.sounds)).to.eql(new Set([app.music[0]]));
    expect(machine.saves.size).to.equal(0);
  });
});

describe("the demo, through each board's own controls @slow", () => {
  for (const controls of ["touch", "threeButtons", "twoButtons", "oneButton"]) {
    it(`is won with ${controls}, with a bomb thrown and the map opened`, () => {
      const { app, machine } = switchOn({ controls, width: 240, height: 135 });
      const bot = createBot(app, machine, [
        [["go", 3, 7], ["go", 15, 6], ["bomb", 18, 6], ["map"]],
      ]);
      playUntil(app, bot, () => app.mode === Mode.Paused);
      expect(app.quest.stage.world.isSolid(18, 6)).to.equal(false);
      playUntil(app, bot, () => app.mode === Mode.Won);
      expect(app.quest.isKingAlive).to.equal(false);
    });
  }
});
