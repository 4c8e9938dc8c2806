import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { boardNamed } from "../../../tools/boards/firmware/board.js";
import { buildFirmware } from "../../../tools/boards/firmware/build.js";
import { loadProject } from "../../../tools/building/project.js";
import { FROM_SOURCE, folderWith } from "../../support/command.js";
import { picturesOfNoise } from "../../support/noise.js";

describe("a pack that is too large for a board's flash @slow", function () {
  let folder;
  before(() => {
    folder = folderWith({
      "level.txt": "111\n1N1\n111\n",
      ...picturesOfNoise(30),
    });
  });

  const setBoard = (board) =>
    fs.writeFileSync(
      path.join(folder, "pococaster.json"),
      JSON.stringify({ board, levels: ["level.txt"], images: ["pictures"] }),
    );

  function packFor(board) {
    setBoard(board);
    const { status, stderr } = spawnSync(
      process.execPath,
      [...FROM_SOURCE, "pack"],
      { cwd: folder, encoding: "utf8" },
    );
    expect(status, stderr).to.equal(0);
    return stderr;
  }

  it("is written, with a warning of what takes the room, unless the project's board holds it", () => {
    expect(packFor(undefined)).to.match(
      /too large for the flash of the smallest boards: it has 4,\S+ bytes, and there is room for about 2,628,768 bytes\. Its images take 4,/,
    );
    expect(packFor("m5stack_core2")).to.contain("of the M5Stack Core2");
    expect(packFor("moddable_six")).not.to.contain("too large");
  });

  it("is refused before any build", async () => {
    setBoard(undefined);
    const project = await loadProject(folder);
    const error = await buildFirmware({}, project, boardNamed("cyd"), {}).catch(
      (error) => error,
    );
    expect(error.message).to.match(/Cheap Yellow Display.*Its images take/);
  });
});
