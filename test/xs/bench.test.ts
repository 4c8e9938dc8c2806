/** `pococaster bench`, as a user runs it. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { PNG } from "pngjs";
import { FROM_SOURCE, folderWith } from "../support/command.js";
import { picturesOfNoise } from "../support/noise.js";

const ROOM = "11111\n1E001\n10001\n11111\n";

function bench(folder, ...args) {
  const options = { cwd: folder, encoding: "utf8" };
  const ran = spawnSync(
    process.execPath,
    [...FROM_SOURCE, "bench", ...args],
    options,
  );
  const isReport = args.includes("--json") && ran.stdout;
  return { ...ran, report: isReport ? JSON.parse(ran.stdout) : undefined };
}

/** A game whose `tick` is given, so that it starts on line 7. */
function project(tick, files = {}, settings = {}) {
  return folderWith({
    "pococaster.json": JSON.stringify({
      game: "game.ts",
      levels: ["room.txt"],
      board: "cyd",
      ...settings,
    }),
    "room.txt": ROOM,
    "game.ts": `import { Stage, forEachInCircle } from "pococaster";
      export default (machine) => {
        const stage = new Stage(machine, { view: { width: 64, height: 40 } });
        const kept: unknown[] = [];
        let t = 0;
        return { ...stage.app, tick(input: number) { t++;
          ${tick}
        } };
      };`,
    ...files,
  });
}

const play = (folder, ...args) =>
  bench(folder, "--ticks", "11", "--json", ...args);

describe("pococaster bench", function () {
  // The first run installs and compiles XS.
  this.timeout(900_000);

  it("finds no waste in a level, whose frame rate is just under the wire's", () => {
    const folder = folderWith({ "room.txt": ROOM });
    const { report, status } = play(
      folder,
      "room.txt",
      "--board",
      "moddable_two",
    );
    expect(status).to.equal(0);
    expect(report).to.include({
      frames: 10,
      floatOps: 0,
      bytesAllocated: 0,
      runs: true,
    });
    expect(report.worstInstructions).to.be.at.least(report.meanInstructions);
    expect(report.parts.sound).to.be.below(100);
    const wire = 40e6 / (320 * 200 * 16);
    expect(report.framesPerSecond).to.be.within(wire * 0.8, wire);
    expect(report.lines).to.eql([]);
  });

  it("says that a pack is too large for the flash, and what takes the room", () => {
    const settings = { images: ["pictures"] };
    const { report, status, stderr } = play(
      project("", picturesOfNoise(20), settings),
    );
    expect(status).to.equal(1);
    expect(report.verdict).to.match(/would not run.*more bytes of flash/);
    expect(stderr).to.match(/too large for the flash.*Its images take 3,/);
  });

  it("charges each line for what it calls in the engine, and follows imports", () => {
    const tick = `kept[0] = t / 7;
      kept[1] = make();
      forEachInCircle(20, 20, 16, () => {
        kept[2] = 0;
      });
      if (t === 5) stage.restart();`;
    const folder = project(tick, {
      "parts/index.ts": `import size from "./size.json" with { type: "json" };\nexport const make = () => new ArrayBuffer(size.bytes);`,
      "parts/size.json": '{ "bytes": 3000 }',
    });
    fs.appendFileSync(
      path.join(folder, "game.ts"),
      '\nimport { make } from "./parts";',
    );
    const { report, stderr } = play(folder);
    expect(report?.frames, stderr).to.equal(9);
    expect(report.loadSeconds).to.be.above(0);
    const where = (field) =>
      report.lines
        .filter((line) => line[field] > 0)
        .map(({ file, line }) => `${file}:${line}`);
    expect(where("floatOps"))
      .to.include("game.ts:7")
      .and.not.include("game.ts:10");
    expect(where("bytes")).to.have.members(["parts/index.ts:2", "game.ts:9"]);
    expect(report.bytesAllocated).to.be.within(3000, 3400);
    // The engine's loop round 797 tiles is line 9's, even after each callback.
    const [dearest] = report.lines;
    expect(dearest).to.include({ file: "game.ts", line: 9 });
    expect(dearest.instructions).to.be.above(797 * 300);
    const charged = report.lines.reduce((sum, line) => sum + line.own, 0);
    expect(charged / report.parts.tick).to.be.within(0.85, 1.15);
  });

  /** Each line's report, by its number. */
  function linesOf(tick, rest) {
    const folder = project(tick);
    fs.appendFileSync(path.join(folder, "game.ts"), `\n${rest}`);
    const { report, stderr } = play(folder);
    expect(report, stderr).not.to.equal(undefined);
    const lines = Object.fromEntries(report.lines.map((at) => [at.line, at]));
    return { report, lines };
  }
  const SPIN = "function spin(n) { while (n > 0) n--; }";

  it("charges a line for the game's own functions, once, even through tail calls and recursion", () => {
    const tick = `spin(1000);
      relay(2000);
      [1, 2].forEach(() => { spin(1500); });
      dive(3);`;
    const rest = `${SPIN}
      function relay(n) { return spin(n); }
      function dive(n) { if (n) { dive(n - 1); dive(n - 1); } else spin(500); }`;
    const { report, lines } = linesOf(tick, rest);
    const turn = report.parts.tick / 10_000;
    const turns = {
      7: 1000,
      8: 2000,
      9: 3000,
      10: 4000,
      13: 10_000,
      14: 2000,
      15: 4000,
    };
    for (const [line, count] of Object.entries(turns)) {
      const ratio = lines[line].instructions / (count * turn);
      expect(ratio, `line ${line}`).to.be.within(0.9, 1.1);
    }
    expect(lines[8].own).to.be.below(2000);
    expect(lines[13].own).to.equal(lines[13].instructions);
  });

  it("charges a branch to its own line, and a long statement to its first", () => {
    const tick = `if (t < 0) spin(1);
      else spin(1000);
      if (t < 0) { spin(1); } else if (t < -1)
        spin(1);
      else
        stage.tick(input);
      switch (t) { case -1: break;
        default: spin(1000); }
      spin(
        1000,
        t,
      );
      [0].forEach(
        () => 0);
      kept[0] = {
        go: () => stage.draw(),
      }; (kept[0] as any).go();`;
    const { report, lines } = linesOf(tick, SPIN);
    const dear = report.lines.filter((line) => line.instructions > 15_000);
    expect(dear.map(({ line }) => line)).to.have.members([
      8, 12, 14, 15, 22, 23, 26,
    ]);
    expect(lines[22].own).to.be.above(15_000);
  });

  it("suggests a kernel for a dear loop of the game's own, and for no other", () => {
    const tick = `for (let i = 0; i < 4; i++) stage.draw();
      for (let i = 0; i < 5; i++) kept[i] = i;
      for (let y = 0; y < 20; y++)
        for (let x = 0; x < 20; x++) stir(kept, x, y);`;
    const rest = "function stir(cells, x, y) { cells[0] = x + y; }";
    const { report } = linesOf(tick, rest);
    expect(report.loops.map(({ line }) => line)).to.eql([9]);
    expect(report.verdict).to.match(
      /loop at game.ts:9 .* @kernel .*docs.kernels.md/,
    );
  });

  it("gives a game with a kernel its verdict as a cartridge too", () => {
    const game = `/** @kernel */
      function stir(cells: Int32Array): void {
        for (let i = 0; i < cells.length; i++) cells[i] = (cells[i] + i) & 255;
      }
      export default () => {
        const cells = new Int32Array(5000);
        return { tick: () => stir(cells), draw() {} };
      };`;
    const { report, status } = play(project("", { "game.ts": game }));
    expect(report.verdict).to.match(
      /^It fits .* As a cartridge, .* It is too slow/,
    );
    expect(status).to.equal(0);
    expect(play(project("")).report.verdict).not.to.contain("cartridge");

    expect(report.verdict).not.to.contain("first second");
    const longer = play(project("", { "game.ts": game }), "--ticks", "90");
    expect(longer.report.verdict).to.match(/too slow.* its first second\.$/);
  });

  it("does not count as stack what XS borrows for numbers and regular expressions", () => {
    const slotsWith = (tick) => play(project(tick)).report.memory.stackSlots;
    const bare = slotsWith("");
    const borrowing = slotsWith(`kept[0] = \`for \${Math.max(0, t)}\`;
      kept[1] = parseFloat("0.1234567890123456789e-30").toFixed(9);
      kept[2] = /^(a|b)*c/.test("ab".repeat(200));`);
    expect(bare).to.be.within(50, 300);
    expect(borrowing).to.be.closeTo(bare, 20);
    expect(slotsWith("Math.max.apply(null, Array(700).fill(1));")).to.be.within(
      700,
      900,
    );
  });

  it("gives a game sound, saves, images and a console, and plays a replay", () => {
    const tick = `console.log(input);
      machine.play({ fromHertz: 400, toHertz: 800, milliseconds: 900 });
      machine.save("last", [input, "text"]);
      machine.screen.begin(0, 0, 8, 8);
      machine.screen.drawImage(machine.pack.image("dot"), 0, 0);
      machine.screen.end();
      if (machine.load("last")[0] !== (t < 4 ? 1 : 8)) throw new Error("not the replay");`;
    const replay = {
      format: "pococaster-replay",
      version: 1,
      width: 320,
      height: 240,
      controls: "keys",
      runs: [
        [3, 1],
        [4, 8],
      ],
    };
    const dot = new PNG({ width: 8, height: 8 });
    dot.data.fill(255);
    const files = {
      "run.json": JSON.stringify(replay),
      "dot.png": PNG.sync.write(dot),
    };
    const folder = project(tick, files, { images: ["dot.png"] });
    const { report, stderr } = bench(folder, "--replay", "run.json", "--json");
    expect(report?.frames, stderr).to.equal(6);
    // 800 samples a frame cannot take less than five instructions each.
    expect(report.parts.sound).to.be.above(4000);
  });

  it("counts memory that is held for a moment, but no table that is preloaded", () => {
    const tick = `kept[0] = new SharedArrayBuffer(t === 1 ? 30_000 : 0);
      if (t === 3) Array.from({ length: 1000 }, () => ({ t }));`;
    const bare = play(project("")).report.memory;
    const folder = project(tick);
    fs.appendFileSync(
      path.join(folder, "game.ts"),
      "\nexport const TABLE = new Uint8Array(500_000); console.log(TABLE.length);",
    );
    const { memory, runs } = play(folder).report;
    expect(runs).to.equal(true);
    // An object with one property is two slots, and an array's item is 16 bytes.
    expect(memory.slots - bare.slots).to.be.within(1700, 2100);
    expect(memory.chunkBytes - bare.chunkBytes).to.be.within(15_000, 20_000);
    expect(memory.outsideBytes - bare.outsideBytes).to.be.within(
      10_000,
      31_000,
    );
  });

  it("says where a board's slots run out, unless the manifest adds more", () => {
    const folder = project("for (let i = 0; i < 150; i++) kept.push({ i });");
    const { report, status, stderr } = play(folder);
    expect([status, report.runs]).to.eql([1, false]);
    expect(stderr).to.match(
      /^game\.ts:7:\d+: the board runs out .* XS slots, and has 4,096/m,
    );
    fs.writeFileSync(
      path.join(folder, "manifest.json"),
      '{ "creation": { "heap": { "initial": 6000 } } }',
    );
    expect(play(folder).status).to.equal(0);
  });

  for (const [fault, tick, message] of [
    [
      "throws in the engine",
      "try { stage.load(9); }\nfinally { t = 0; }",
      "RangeError",
    ],
    [
      "overflows a board's stack",
      "const dive = (n) => n && 1 + dive(n - 1); dive(200);",
      "stack overflows",
    ],
    ["never ends its tick", "for (;;) t++;", "endless loop"],
    ["uses a global that XS lacks", "setTimeout(() => {});", "setTimeout"],
  ]) {
    it(`names the line of a game that ${fault}`, () => {
      const { status, stdout, stderr } = play(project(tick));
      expect([status, stdout]).to.eql([1, ""]);
      expect(stderr).to.match(
        new RegExp(`^game\\.ts:7:\\d+: on XS: .*${message}`, "m"),
      );
    });
  }

  it("asks for a board", () => {
    const { status, stderr } = bench(
      folderWith({ "room.txt": ROOM }),
      "room.txt",
    );
    expect(status).to.equal(1);
    expect(stderr).to.include("pococaster bench --board cyd");
  });
});
