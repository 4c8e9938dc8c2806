import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import minimal from "../../../examples/minimal/game.js";
import { headlessMachine } from "../../../sim/headless.js";
import { Button, fromFixed, viewer } from "../../../src/index.js";
import starter from "../../../template/game.js";
import { loadProject } from "../../../tools/building/project.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";
import { packageName, scaffold } from "../../../tools/building/scaffold.js";
import { folderWith, runCommand } from "../../support/command.js";

const failureOf = (promise) => promise.then(() => "", String);
const listing = (folder) => fs.readdirSync(folder, { recursive: true }).sort();

describe("pococaster new", () => {
  it("makes a project that loads, in a folder whose name stays text @slow", async () => {
    const home = folderWith();
    const name = `Léa's "$(touch x)" game`;
    const made = runCommand(home, "new", name);
    expect(made.status, made.stderr).to.equal(0);
    expect(made.stderr).to.include("cannot take blanks");

    const project = path.join(home, name);
    const cd = /^ {2}(cd .*)$/m.exec(made.stdout)[1];
    const shell = spawnSync("sh", ["-c", `${cd} && pwd`], { cwd: home });
    expect(shell.stdout.toString()).to.equal(`${project}\n`);
    expect(fs.readdirSync(home)).to.eql([name]);

    const manifest = JSON.parse(fs.readFileSync(`${project}/package.json`));
    expect(manifest.name).to.equal("lea-s-touch-x-game");
    const tarball = manifest.dependencies.pococaster.replace("file:", "");
    expect(listing(project)).to.include.members([".gitignore", tarball]);
    // Every project commits it.
    expect(fs.statSync(path.join(project, tarball)).size).to.be.below(1e6);
    const warnings = [];
    await loadProject(project, {}, (_, message) => warnings.push(message));
    expect(warnings).to.eql([]);
  });

  it("fills an empty repository where it stands @slow", async () => {
    const folder = folderWith({ ".git/HEAD": "mine" });
    const { ino } = fs.statSync(folder);
    await scaffold(folder);
    expect(fs.statSync(folder).ino).to.equal(ino);
    expect(listing(folder)).to.include.members([".git/HEAD", "game.ts"]);
    expect(listing(folder).join()).not.to.include(".pococaster-");
  });

  it("says where the game is when that is here @slow", () => {
    const { stdout } = runCommand(folderWith(), "new", ".");
    expect(stdout).to.match(
      /^Made a game in this folder\. To play it:\n {2}npm/,
    );
  });

  it("changes nothing when it refuses or fails", async () => {
    const home = folderWith({ "used/game.ts": "mine", file: "mine" });
    fs.symlinkSync("nowhere", path.join(home, "link"));
    const before = listing(home);
    for (const [name, cause] of [
      ["used", 'not empty (it has "game.ts")'],
      ["file", "not a folder"],
      ["link", "not a folder"],
      ["file/below", "not a directory"],
      [`new/parent/${"x".repeat(300)}`, "name too long"],
    ]) {
      const folder = path.join(home, name);
      const message = await failureOf(scaffold(folder));
      expect(message).to.include(`${folder}:1:1: `).and.include(cause);
      expect(listing(home)).to.eql(before);
    }
    expect(fs.readFileSync(`${home}/used/game.ts`, "utf8")).to.equal("mine");
  });

  it("gives any folder a name that npm takes", () => {
    const names = ["My Game", "_.x", "迷路", "pococaster", "y".repeat(250)];
    const expected = ["my-game", "x", "game", "game", "y".repeat(100)];
    expect(names.map(packageName)).to.eql(expected);
  });
});

describe("the template's game", () => {
  async function switchOn(level = "template") {
    const { pack } = await loadProject(path.join(PACKAGE_ROOT, level));
    const machine = headlessMachine(pack);
    const app = starter(machine);
    const hold = (input, ticks) => {
      while (ticks-- > 0) app.tick(input);
    };
    return { machine, app, hold };
  }

  it("shows a map that is put in place of its own as the viewer does, lights and all", async () => {
    const { machine, app } = await switchOn("examples/tiled/starter.tmx");
    const other = headlessMachine(machine.pack);
    app.draw();
    viewer(other).draw();
    // Between the viewer's mini-map and the status bar.
    const rows = ({ screen }) =>
      Buffer.from(screen.pixels.slice(60 * 320, 200 * 320).buffer);
    expect(rows(machine).equals(rows(other))).to.equal(true);
  });

  it("keeps its place, its key and its clock over a reload, and its best time in a save", async () => {
    const before = await switchOn();
    before.hold(Button.Forward, 9 * 8);
    const { app, hold, machine } = await switchOn();
    app.resume(before.app.bookmark());
    hold(Button.Back, 7 * 8);
    hold(Button.TurnRight, 30);
    hold(Button.Forward, 90);
    const [best] = starter(machine).stage.rules.state.bestTimes;
    expect(best).to.be.above(9 * 8 + 7 * 8 + 30 + 5 * 8);
  });
});

describe("examples/minimal", () => {
  it("is the game that the README shows", () => {
    const read = (file) =>
      fs.readFileSync(path.join(PACKAGE_ROOT, file), "utf8");
    expect(read("README.md")).to.include(
      `\`\`\`ts\n${read("examples/minimal/game.ts")}\`\`\``,
    );
  });

  it("walks up to a wall, and draws it", async () => {
    const { pack } = await loadProject(`${PACKAGE_ROOT}/examples/minimal`);
    const machine = headlessMachine(pack);
    const app = minimal(machine);
    app.draw();
    const first = machine.screen.hash();
    for (let tick = 0; tick < 60; tick++) app.tick(Button.Forward);
    app.draw();
    expect(fromFixed(app.player.x)).to.equal(3.75);
    expect(machine.screen.hash()).not.to.equal(first);
    expect(machine.screen.pixelsSent).to.equal(2 * 320 * 240);
  });
});
