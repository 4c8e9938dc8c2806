import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import minimal from "../../../examples/minimal/game.js";
import { headlessMachine } from "../../../sim/headless.js";
import { Button, fromFixed } from "../../../src/index.js";
import { loadProject } from "../../../tools/project.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";
import { packageName, scaffold } from "../../../tools/scaffold.js";
import { folderWith, runCommand } from "../../support/command.js";

const failureOf = (promise) => promise.then(() => "", String);
const listing = (folder) => fs.readdirSync(folder, { recursive: true }).sort();

describe("pococaster new", () => {
  it("makes a project that loads, in a folder whose name stays text", async () => {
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
    const warnings = [];
    await loadProject(project, {}, (_, message) => warnings.push(message));
    expect(warnings).to.eql([]);
  });

  it("fills an empty repository where it stands", async () => {
    const folder = folderWith({ ".git/HEAD": "mine" });
    const { ino } = fs.statSync(folder);
    await scaffold(folder);
    expect(fs.statSync(folder).ino).to.equal(ino);
    expect(listing(folder)).to.include.members([".git/HEAD", "game.ts"]);
    expect(listing(folder).join()).not.to.include(".pococaster-");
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

describe("examples/minimal", () => {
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
