import { loadProject } from "../../tools/building/project.js";
import { GAMES, TIMEOUT, build } from "./support/build.js";
import {
  EMULATED_BOARDS,
  boot,
  describeBoot,
  writeFlash,
} from "./support/emulator.js";

/** With the SDK's driver as it comes, about four boots in five freeze. */
const BOOTS = 3;

describeBoot("a core that is slow to finish an interrupt", function () {
  this.timeout(TIMEOUT);
  const { folder } = GAMES.find(({ name }) => name === "heist");

  // The XIAO has one core.
  for (const board of EMULATED_BOARDS.filter(({ id }) => !/c3/.test(id))) {
    it(`does not freeze the game on ${board.id}`, async () => {
      const project = await loadProject(folder);
      const firmware = await build(project, board, "instrument", {
        benchmark: true,
      });
      // A frozen game prints nothing, and then this throws.
      for (let i = 0; i < BOOTS; i++) {
        await boot(board, writeFlash(firmware), /^so far, /, "--stall");
      }
    });
  }
});
