import fs from "node:fs";
import { expect } from "chai";
import { BOARDS } from "../../boards/table.js";
import { CODE_BYTES } from "../../tools/boards/firmware/room.js";
import { loadProject } from "../../tools/building/project.js";
import { GAMES, TIMEOUT, build } from "./support/build.js";

describe("a release links", function () {
  this.timeout(TIMEOUT);
  const sizes = {};
  after(() => console.table(sizes));

  for (const { name, folder } of GAMES) {
    for (const board of BOARDS) {
      it(`${name} on ${board.id}, with its whole pack, within the budget`, async () => {
        const project = await loadProject(folder);
        const { parts, appBytes, appRoom } = await build(
          project,
          board,
          "release",
        );
        (sizes[board.id] ??= { partition: appRoom })[name] = appBytes;

        const app = parts.find(({ file }) => file.endsWith("xs_esp32.bin"));
        const hasPack = fs.readFileSync(app.file).includes(project.pack);
        expect(hasPack, "the pack is in the app").to.equal(true);
        expect(appBytes - project.pack.length).to.be.at.most(CODE_BYTES);
        expect(board.appBytes, "the table's room").to.be.at.most(appRoom);
      });
    }
  }
});
