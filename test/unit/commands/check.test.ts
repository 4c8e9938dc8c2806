import { expect } from "chai";
import { jsonOf, runCommand } from "../../support/commands.js";
import { folderOf, plainPng } from "../../support/level-files.js";

const at = folderOf({
  "open.txt": "111111\n1kNLx1\n1PWG01\n111111",
  "shut.txt": "111111\n10NLk1\n1111x1\n111111",
  "barred.txt": "Nbx\n111",
  "outside.cub": " 111\n11N1\n1001\n1111",
  "wall1.png": plainPng(0xffffff),
  "mapping.json": {
    legend: {
      k: "key",
      x: "exit",
      b: "barrel",
      L: { is: "door", key: 1 },
      P: "pushWall",
      W: "weakWall",
      G: "grate",
    },
  },
});

describe("check", () => {
  it("says what a level holds", async () => {
    const { stdout, stderr } = await runCommand("check", at("open.txt"));
    expect(stderr).to.equal("");
    expect(stdout.split("\n")).to.deep.equal([
      "open: 6×4 cells, 18 walls",
      "  start: 2.5,1.5 facing 270°",
      "  holds: 1 door, 1 grate, 1 push wall, 1 weak wall, 1 key, 1 exit",
      "  every key and exit can be reached",
      "",
    ]);
  });

  it("reports a key and an exit that cannot be reached, where they are written", async () => {
    const { stdout, stderr, status } = await runCommand(
      "check",
      at("shut.txt"),
      "--json",
    );
    expect(status).to.equal(0);
    expect(stderr).to.match(
      /^shut.txt:2:5: warning: key 1 in cell \(4, 1\) cannot be reached.*key 1\nshut.txt:3:5: warning: the exit/,
    );
    expect(JSON.parse(stdout).unreachable).to.deep.equal([
      { role: "key", cell: [4, 1] },
      { role: "exit", cell: [4, 2] },
    ]);
  });

  it("says when an obstacle is all that is in the way", async () => {
    const { stderr } = await runCommand("check", at("barred.txt"));
    expect(stderr).to.match(
      /^barred.txt:1:3: .*the exit .*an obstacle is in the way/,
    );
  });

  it("exits 1 on a warning with --strict", async () => {
    expect(
      (await runCommand("check", at("shut.txt"), "--strict")).status,
    ).to.equal(1);
    expect(
      (await runCommand("check", at("open.txt"), "--strict")).status,
    ).to.equal(0);
  });

  it("warns of an exit that depends on an area, unless the project's game can move one", async () => {
    const cliff = folderOf({
      "cliff.txt": "11111\n1Ea^1\n111x1\n11111",
      "mapping.json": {
        ceilingHeight: 4,
        legend: {
          a: { is: "floor", name: "foot" },
          "^": { is: "floor", floorHeight: 2 },
          x: { is: "exit", floorHeight: 2 },
        },
      },
      "idle/pococaster.json": { game: "game.ts", levels: ["../cliff.txt"] },
      "idle/game.ts": "export default () => ({});",
      "busy/pococaster.json": { game: "game.ts", levels: ["../cliff.txt"] },
      "busy/game.ts": 'export { default } from "./raise.js";',
      "busy/raise.ts":
        'export default (world) => world.moveFloor("foot", 8192);',
    });
    const statuses = { "cliff.txt": 1, idle: 1, busy: 0 };
    for (const [target, wanted] of Object.entries(statuses)) {
      const { status, stdout, stderr } = await runCommand(
        "check",
        cliff(target),
        "--strict",
      );
      expect(status, target).to.equal(wanted);
      expect(stdout).to.include(
        'depends on the game\'s moving the area "foot"',
      );
      expect(/cliff.txt:3:4: warning: .*"foot"/.test(stderr), stderr).to.equal(
        wanted === 1,
      );
    }
  });

  for (const name of ["shut.txt", "outside.cub"]) {
    it(`finds the same in ${name} and in its pack`, async () => {
      await jsonOf("pack", at(name), "-o", at("a.pack"));
      const level = await jsonOf("check", at(name));
      expect(await jsonOf("check", at("a.pack"))).to.deep.include({
        ...level,
        name: "0",
      });
      const moved = await jsonOf("check", at("a.pack"), "--spawn", "2,1,45");
      expect(moved.spawn).to.deep.equal({ x: 2.5, y: 1.5, angle: 45 });
    });
  }

  for (const [spawn, place, fault] of [
    ["0,0,0", "1:1", "(0, 0), is not on open floor"],
    ["3,1,0", "2:4", "(3, 1), is not on open floor"],
    ["-0.00001,1,0", "1:1", "(-1, 1), is off the map, which is 6×4"],
    ["6,1,0", "1:1", "(6, 1), is off the map, which is 6×4"],
    ["1048577.5,1.5,0", "1:1", "(1048577, 1), is off the map, which is 6×4"],
  ]) {
    it(`refuses the start ${spawn}`, async () => {
      const { error } = await runCommand(
        "check",
        at("open.txt"),
        "--spawn",
        spawn,
      );
      expect(error).to.equal(
        `open.txt:${place}: the start from --spawn, in cell ${fault}`,
      );
    });
  }
});
