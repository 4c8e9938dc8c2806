/** The apps that people start from, each built from its own manifest. */
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { extract } from "tar";
import { BOARDS } from "../../boards/table.js";
import { headlessMachine } from "../../sim/headless.js";
import { Button } from "../../src/index.js";
import { writeWhole } from "../../tools/reading/files.js";
import { loadProject } from "../../tools/building/project.js";
import { scaffold } from "../../tools/building/scaffold.js";
import { writeForMcconfig } from "../../tools/boards/sdk/app.js";
import { OUTPUT, buildApp, inPackage } from "./support/build.js";
import { dryBuild } from "./support/dry-build.js";
import { expectFrames, keys, play } from "./support/play.js";

const SIZE = { width: 320, height: 240 };
const APPS = path.join(OUTPUT, "apps");

/** Returns the folder, with the engine unpacked from the project's own tarball. */
async function newProject() {
  const folder = path.join(APPS, "new-game");
  fs.rmSync(folder, { recursive: true, force: true });
  await scaffold(folder);
  const cwd = path.join(folder, "node_modules/pococaster");
  const [tarball] = fs.readdirSync(path.join(folder, "vendor"));
  fs.mkdirSync(cwd, { recursive: true });
  await extract({ file: path.join(folder, "vendor", tarball), cwd, strip: 1 });
  fs.symlinkSync(inPackage("node_modules"), path.join(cwd, "node_modules"));
  // As the project's `prepare` does.
  execFileSync(
    process.execPath,
    [path.join(cwd, "dist/tools/cli.js"), "pack"],
    { cwd: folder },
  );
  return folder;
}

for (const [name, source, make] of [
  ["a new project", "template", newProject],
  ["the smallest app", "examples/minimal", () => inPackage("examples/minimal")],
  ["a game with kernels", "examples/arena", () => inPackage("examples/arena")],
]) {
  describe(name, function () {
    this.timeout(900_000);
    let folder, pack;
    before(async () => {
      folder = await make();
      const project = await loadProject(folder);
      const file = path.join(folder, "build/game.pack");
      writeWhole(file, (pack = project.pack));
      await writeForMcconfig(file, project, expect.fail);
    });

    it("draws Node's frames through Poco", async () => {
      const game = (await import(inPackage(source, "game.ts"))).default;
      const machine = headlessMachine(pack);
      const onNode = game(machine);
      const input = Button.Forward | Button.TurnRight;
      const expected = [1, 2, 3].map(() => {
        for (let tick = 0; tick < 60; tick++) onNode.tick(input);
        onNode.draw();
        return machine.screen.pixels.slice();
      });
      // The runner's file of saves goes with the build, and not among the sources.
      const app = { ...buildApp(folder), folder: path.join(folder, "build") };
      const walk = expected.map(() => ["turn 60", "frame"]);
      const { frames } = play(app, SIZE, ["turn 1", keys(0, input), walk]);
      expectFrames(frames, expected, SIZE);
    });

    it("passes the ESP32 dry build with no warning", () => {
      const { log, read } = dryBuild(folder, BOARDS[0]);
      expect(log).not.to.match(/warning/i);
      expect(read("mc.resources.c")).to.include("game.pack");
    });
  });
}

describe("the manual's recipes for more input", function () {
  this.timeout(900_000);
  const blockIn = (page, word) =>
    fs
      .readFileSync(inPackage("docs", page), "utf8")
      .split(/^```.*\n/m)
      .find((text, i) => i % 2 && text.includes(word));

  for (const [driver, page, main] of [
    ["pulsecount", "input.md", blockIn("input.md", "new PulseCount")],
    ["analog", "wiring.md"],
  ]) {
    it(`pass lint and a Cheap Yellow Display's dry build, with ${driver}`, async () => {
      const folder = await newProject();
      if (main) writeWhole(path.join(folder, "main.ts"), main);
      const file = path.join(folder, "manifest.json");
      const manifest = JSON.parse(fs.readFileSync(file, "utf8"));
      const added = JSON.parse(blockIn(page, `${driver}/manifest.json`));
      const include = [...manifest.include, ...added.include];
      writeWhole(file, JSON.stringify({ ...manifest, ...added, include }));
      const cli = path.join(
        folder,
        "node_modules/pococaster/dist/tools/cli.js",
      );
      for (const command of ["pack", "lint"]) {
        execFileSync(process.execPath, [cli, command], { cwd: folder });
      }
      const { log, read } = dryBuild(
        folder,
        BOARDS.find(({ id }) => id === "cyd"),
      );
      expect(log).not.to.match(/warning/i);
      expect(read("mc.xs.c")).to.include(`embedded:io/${driver}`);
    });
  }
});
