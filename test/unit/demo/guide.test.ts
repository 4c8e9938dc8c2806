/** Follows docs/guide.md as a reader would: writes each block to its file, and runs each step. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect } from "chai";
import { Button, cellOf, rgb } from "../../../src/index.js";
import { writeWhole } from "../../../tools/reading/files.js";
import { headlessMachine, loadProject } from "../../../tools/index.js";
import { importDefault } from "../../../tools/building/project/module.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";
import { typeFaultsOf } from "../../support/types.js";

const { Forward, Fire, TurnLeft, TurnRight } = Button;

function patched(text, diff) {
  let from = 0;
  for (const hunk of diff.split("@@\n")) {
    const lines = hunk.split("\n").slice(0, -1);
    const without = (mark) =>
      lines
        .flatMap((line) => (line[0] === mark ? [] : `${line.slice(1)}\n`))
        .join("");
    const at = text.indexOf(without("+"), from);
    expect(at, hunk).to.be.at.least(0);
    text =
      text.slice(0, at) + without("-") + text.slice(at + without("+").length);
    from = at + without("-").length;
  }
  return text;
}

/** The project's files after each numbered section. */
function readSteps() {
  const guide = fs.readFileSync(
    path.join(PACKAGE_ROOT, "docs/guide.md"),
    "utf8",
  );
  const files = {};
  return guide
    .split(/^## (?=\d)/m)
    .slice(1)
    .map((section) => {
      for (const [, kind, name, text] of section.matchAll(
        /^```(\w+) file=(\S+)\n(.*?)^```/gms,
      )) {
        files[name] = kind === "diff" ? patched(files[name], text) : text;
      }
      return { ...files };
    });
}

describe("the guide", () => {
  let steps;
  let root;
  const folderOf = (step) => path.join(root, `step${step}`);

  before(() => {
    steps = readSteps();
    root = fs.mkdtempSync(path.join(os.tmpdir(), "pococaster-guide-"));
    fs.writeFileSync(path.join(root, "package.json"), '{ "type": "module" }');
    steps.forEach((files, i) => {
      for (const [name, text] of Object.entries(files)) {
        writeWhole(path.join(folderOf(i + 1), name), text);
      }
    });
  });
  after(() => fs.rmSync(root, { recursive: true }));

  async function start(step, options) {
    const project = await loadProject(folderOf(step), {}, (...warning) =>
      expect.fail(JSON.stringify(warning)),
    );
    const machine = headlessMachine(project.pack, options);
    const app = (await importDefault(project.game, [])).value(machine);
    const play = (...runs) => {
      for (const [ticks, input] of runs)
        for (let i = 0; i < ticks; i++) app.tick(input);
      app.draw();
      return [cellOf(app.player.x), cellOf(app.player.y)];
    };
    return { machine, play };
  }

  const TO_THE_KEY = [[110, Forward]];
  const BACK_TO_THE_LOCK = [
    [60, TurnRight],
    [76, Forward],
    [30, TurnLeft],
  ];

  it("ends with the files in examples/guide", () => {
    const folder = path.join(PACKAGE_ROOT, "examples/guide");
    expect(steps).to.have.length(4);
    for (const [name, text] of Object.entries(steps[3])) {
      const kept = fs.readFileSync(path.join(folder, name), "utf8");
      // Each reader's game has an id of its own, so the guide shows none.
      if (name !== "pococaster.json") expect(kept, name).to.equal(text);
      else expect(JSON.parse(kept)).to.deep.include(JSON.parse(text));
    }
  });

  it("compiles strictly at every step @slow", () => {
    const names = steps.flatMap((files, i) =>
      Object.keys(files)
        .filter((name) => name.endsWith(".ts"))
        .map((name) => path.join(folderOf(i + 1), name)),
    );
    expect(names).to.have.length(7);
    expect(typeFaultsOf(names)).to.deep.equal([]);
  });

  it("step 1 walks to the far wall, and shows it", async () => {
    const { play, machine } = await start(1);
    expect(play(...TO_THE_KEY)).to.deep.equal([11, 2]);
    expect(new Set(machine.screen.pixels).size).to.be.above(8);
  });

  it("step 2 opens the locked door only for the key", async () => {
    const keyless = await start(2);
    expect(
      keyless.play([16, Forward], [30, TurnRight], [60, Forward]),
    ).to.deep.equal([3, 3]);
    const { play } = await start(2);
    expect(
      play(...TO_THE_KEY, ...BACK_TO_THE_LOCK, [36, Forward]),
    ).to.deep.equal([3, 5]);
  });

  it("step 3 has a ghost that sends the player back, unless it is shot", async () => {
    const caught = await start(3);
    expect(caught.play([32, Forward], [200, 0])).to.deep.equal([1, 2]);
    const { play } = await start(3);
    expect(
      play([52, Forward], [1, Fire], [200, 0], [60, Forward]),
    ).to.deep.equal([11, 2]);
  });

  it("step 4 counts an escape on the bar, with a sound, and saves it", async () => {
    const { play, machine } = await start(4);
    const bar = (screen) => [...screen.pixels.slice(200 * 320)];
    play();
    const before = bar(machine.screen);
    expect(before).to.include(rgb(255, 200, 64));
    play(
      [52, Forward],
      [1, Fire],
      [30, 0],
      [60, Forward],
      ...BACK_TO_THE_LOCK,
      [50, Forward],
    );
    expect(machine.saves.get("escapes")).to.deep.equal([1]);
    expect(machine.sounds).to.have.length(2);
    expect(bar(machine.screen)).to.not.deep.equal(before);

    const again = await start(4, { saves: machine.saves });
    again.play();
    expect(bar(again.machine.screen)).to.deep.equal(bar(machine.screen));
  });
});
