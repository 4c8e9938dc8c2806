import { expect } from "chai";
import demo from "../../../demo/game.js";
import { PLAYTHROUGH } from "../../../demo/playthrough.js";
import { headlessMachine } from "../../../sim/headless.js";
import {
  catchUp,
  isFull,
  newJournal,
  tickAndNote,
} from "../../../sim/page/journal.js";
import { returnTo } from "../../../sim/page/whereabouts.js";
import {
  Button,
  Playback,
  cellOf,
  replayTicks,
  viewer,
} from "../../../src/index.js";
import { loadProject } from "../../../tools/building/project.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";
import { folderWith } from "../../support/command.js";

describe("the page's journal", () => {
  it("brings the demo to the same state on a board whose controls change its rules", async () => {
    const { pack } = await loadProject(PACKAGE_ROOT);
    const played = demo(headlessMachine(pack));
    const journal = newJournal({});
    const inputs = new Playback(PLAYTHROUGH);
    while (journal.ticks < replayTicks(PLAYTHROUGH) * 0.8) {
      tickAndNote(journal, played, inputs.next(), "keys");
    }

    const board = { width: 240, height: 135, controls: "twoButtons" };
    const machine = headlessMachine(pack, board);
    const fresh = demo(machine);
    expect(fresh.hash()).not.to.equal(played.hash());
    const kept = JSON.parse(JSON.stringify(journal));
    const isWhole = catchUp(kept, fresh, (it) => (machine.controls = it));
    expect([isWhole, fresh.hash()]).to.eql([true, played.hash()]);
  });

  it("leads the player to the edge of a level that has shrunk, and no farther", async () => {
    const start = async (floor) => {
      const wall = "1".repeat(floor + 3);
      const map = `${wall}\n1E${"0".repeat(floor)}1\n${wall}`;
      const { pack } = await loadProject(
        `${folderWith({ "a.txt": map })}/a.txt`,
      );
      return viewer(headlessMachine(pack));
    };
    const [played, fresh] = [await start(12), await start(2)];
    const journal = newJournal({});
    while (journal.ticks < 90)
      tickAndNote(journal, played, Button.Forward, "keys");
    expect(catchUp(journal, fresh, () => {})).to.equal(true);
    returnTo(fresh, { pose: journal.now.pose });
    expect([played, fresh].map(({ player }) => cellOf(player.x))).to.eql([
      12, 3,
    ]);
  });

  it("stops growing, and still knows where the player is", () => {
    const player = { x: 0, y: 0, angle: 0 };
    const app = { player, tick: () => player.x++ };
    const journal = newJournal({});
    for (let i = 0; i < 100_000; i++) tickAndNote(journal, app, 0, "keys");
    expect(isFull(journal)).to.equal(true);
    expect(journal.steps.length).to.be.below(100_000);
    expect(journal.now.pose.x).to.equal(100_000);
  });
});
