/** A game of twenty levels on a Cheap Yellow Display, whose power is cut as it saves. */
import path from "node:path";
import { expect } from "chai";
import { boardNamed } from "../../tools/boards/firmware/board.js";
import { loadProject } from "../../tools/building/project.js";
import { writeWhole } from "../../tools/reading/files.js";
import { OUTPUT, TIMEOUT, build } from "./support/build.js";
import { boot, describeBoot, writeFlash } from "./support/emulator.js";

const CUTS = 4;

/** It first plays twenty floors, and fills 8 KB as other games would. Then it saves in every tick, and counts that in its gold. */
const GAME = `
import { FLOORS, descent } from "../../../../bench/scenes/descent.js";

declare function trace(text: string): void;

export default function game(machine) {
  const { stage, enter, explore } = descent(machine);
  const { state } = stage.rules;
  const say = (what, since) => trace(what + " " + state.gold + " in " + (Date.now() - since) + " ms\\n");
  let since = Date.now();
  if (stage.restore(machine.load("game"))) {
    say("restored", since);
    trace("others " + machine.load("others").length + "\\n");
  } else {
    for (let floor = 0; floor < FLOORS; floor++) {
      enter(floor);
      explore();
    }
    machine.save("others", new Int32Array(2000).map(() => state.random.below(1 << 30)));
  }
  return {
    tick() {
      state.gold++;
      stage.tick(1);
      since = Date.now();
      const snapshot = stage.snapshot();
      say("saving " + snapshot.length * 4 + " bytes of", since);
      since = Date.now();
      if (machine.save("game", snapshot)) say("saved", since);
    },
    draw: () => stage.draw(),
  };
}
`;

const goldIn = (line) => Number(/(\d+) in /.exec(line)[1]);

describeBoot("a save of twenty levels on a Cheap Yellow Display", function () {
  this.timeout(TIMEOUT);

  it("fits beside 8 KB of others, and is the old one or the new after each power cut", async () => {
    const folder = path.join(OUTPUT, "projects", "descent");
    writeWhole(path.join(folder, "game.ts"), GAME);
    writeWhole(path.join(folder, "level.txt"), "1111\n1N01\n1111\n");
    writeWhole(
      path.join(folder, "pococaster.json"),
      JSON.stringify({ game: "game.ts", levels: ["level.txt"] }),
    );
    const board = boardNamed("cyd");
    const project = await loadProject(folder);
    const flash = writeFlash(
      await build(project, board, "instrument", { xpt2046: false }),
    );

    let kept = goldIn((await boot(board, flash, /^saved/)).at(-1));
    for (let cut = 0; cut < CUTS; cut++) {
      // The emulator runs on for a moment after this line, and stops somewhere in a save.
      const last = new RegExp(`^saving .* ${kept + 3} in`);
      const lines = await boot(board, flash, last);
      const find = (word) => lines.findLast((line) => line.startsWith(word));
      console.log(["restored", "saving", "saved"].map(find).join("; "));
      expect(goldIn(find("restored"))).to.be.at.least(kept);
      expect(find("others")).to.equal("others 2000");
      kept = goldIn(find("saved"));
    }
  });
});
