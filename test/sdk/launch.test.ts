import fs from "node:fs";
import { expect } from "chai";
import { showMessage } from "../../host/device/message.js";
import { withTouch, Button, Frame } from "../../src/index.js";
import { buildApp } from "./support/build.js";
import { expectFrames, fingers, play, readSaves } from "./support/play.js";
import { pack, probeFolder, running } from "./support/probe.js";

const SIZE = { width: 320, height: 240 };

function message(...lines) {
  const frame = new Frame(SIZE.width, SIZE.height);
  showMessage(frame, lines);
  return [frame.pixels];
}

describe("a game on XS", function () {
  this.timeout(600_000);
  let app;
  before(() => (app = buildApp(probeFolder())));

  it("has a picture before it opens the pack or starts the game", () => {
    const { console, frames } = play(app, SIZE, ["frame"], running("echo"));
    expect(console).to.deep.equal([]);
    expectFrames(frames, message("LOADING"), SIZE);
  });

  it("has 30 ticks a second, and sleeps between them", () => {
    const { console, statuses } = play(
      app,
      SIZE,
      ["turn 2", "status", "turn 300", "status"],
      running("echo"),
    );
    expect(console).to.deep.equal(["touch", ...Array(301).fill("0")]);
    expect(statuses[1].time - statuses[0].time).to.equal(10_000);
  });

  it("draws a stage between ticks while its frames are quick, and has 30 ticks a second either way", () => {
    const smooth = buildApp(probeFolder(), { ticksOnly: false });
    for (const [milliseconds, least, most] of [
      [0, 60, 63],
      [28, 30, 30],
    ]) {
      const { console, statuses } = play(
        smooth,
        SIZE,
        ["turn 60", `cost ${milliseconds}`, "turn 60", "status"].concat(
          Array(300).fill(["turn 1", "status"]),
        ),
        running("staged"),
      );
      const ticks = console.slice(-statuses.length).map(Number);
      const seconds = 4;
      const end = statuses[0].time + seconds * 1000;
      const frames = statuses.findLastIndex(({ time }) => time <= end);
      expect(console).to.have.length(59 + 60 + 300);
      expect(frames / seconds).to.be.within(least, most);
      expect(ticks[frames] - ticks[0]).to.equal(30 * seconds);
    }
  });

  it("builds no backlog in a stall of five seconds", () => {
    const commands = [
      "turn 2",
      "stall 5000",
      "turn 1",
      "status",
      "turn 3",
      "status",
    ];
    const { console, statuses } = play(app, SIZE, commands, running("echo"));
    expect(console.slice(1)).to.deep.equal(["0", "0,0,0", "0", "0", "0"]);
    expect(statuses[1].time - statuses[0].time).to.equal(100);
  });

  it("sees a tap and a key that are over before the next frame, once", () => {
    const tap = [fingers(app, SIZE, [[160, 220]]), fingers(app, SIZE, [])];
    const key = ["message +Back", "message -Back", 'message {"button":1}'];
    const { console } = play(
      app,
      SIZE,
      ["turn 1", tap, key, "turn 2"],
      running("echo"),
    );
    expect(console.slice(1)).to.deep.equal([
      `${withTouch(Button.Use | Button.Back, 160, 220)}`,
      "0",
    ]);
  });

  it("finds a board's touch sensor and its buttons", () => {
    const touched = play(app, SIZE, ["turn 2"], running("echo", "sensor"));
    expect(touched.console).to.deep.equal([
      "touch",
      // The panel's column 230 of 0 to 239 is the screen's row 9.
      `${withTouch(Button.Forward, 160, 9)}`,
    ]);
    const pressed = play(
      app,
      SIZE,
      ["turn 1", "message a", "turn 5"],
      running("echo", "buttons"),
    );
    expect(pressed.console.at(-1)).to.equal(`${Button.TurnLeft}`);
  });

  it("plays a sound through the module that the setting names", () => {
    const { console } = play(
      app,
      SIZE,
      ["turn 1", "message +Fire", "turn 1"],
      running("echo"),
    );
    expect(console).to.include("134 samples from 8192");
  });

  it("keeps values through power-off; reports a damaged record, and goes on", () => {
    expect(
      play(app, SIZE, ["turn 2"], running("counter")).console,
    ).to.deep.equal(["count 1"]);
    const saves = readSaves(app);
    expect(play(app, SIZE, ["turn 2"], { saves }).console).to.deep.equal([
      "count 2",
    ]);

    const [record] = Object.entries(saves)
      .filter(([domain]) => domain !== "probe")
      .flatMap(([, records]) => Object.values(records));
    record.buffer = record.buffer.replace(/0$/, "9");
    const { console, frames } = play(app, SIZE, ["turn 1", "frame", "turn 1"], {
      saves,
    });
    const notice =
      'saved "a name that is longer than a key" is ignored: the record is damaged';
    expect(console).to.deep.equal([`pococaster: ${notice}`, "count 1"]);
    expectFrames(frames, message(notice), SIZE);
  });

  it("loads what release 0.1.0 saved, and leaves it for other games", () => {
    // [3, -7], under the counter's name.
    const pococaster = {
      "2145517972": { buffer: "1,0,0,0,49,93,216,193,3,0,0,0,249,255,255,255" },
    };
    const saves = { ...running("counter").saves, pococaster };
    expect(play(app, SIZE, ["turn 2"], { saves }).console).to.eql(["count 4"]);
    const later = { saves: readSaves(app) };
    expect(later.saves.pococaster).to.deep.equal(pococaster);
    expect(play(app, SIZE, ["turn 2"], later).console).to.eql(["count 5"]);
  });

  it("shows an error that a game throws in mid-frame, and stops", () => {
    const { console, frames } = play(
      app,
      SIZE,
      ["turn 9", "frame"],
      running("faulty"),
    );
    expect(
      console.filter((line) => line.startsWith("pococaster:")),
    ).to.deep.equal(["pococaster: the game is broken"]);
    expectFrames(
      frames,
      message("POCOCASTER HAS STOPPED:", "the game is broken"),
      SIZE,
    );
  });

  for (const [fault, offset, value, cause] of [
    ["damaged", pack.length >> 1, 0x55, "the pack is damaged: build it again"],
    [
      "newer",
      4,
      8,
      "the pack is version 11, and this engine reads up to 3: update pococaster",
    ],
    [
      "truncated",
      11,
      1,
      `the pack is truncated: it ends after ${pack.length} bytes`,
    ],
    ["foreign", 0, 1, "this is not a pococaster pack"],
  ]) {
    it(`refuses a ${fault} pack, on the screen and the console`, () => {
      const bytes = fs.readFileSync(app.library);
      bytes[bytes.indexOf(pack) + offset] ^= value;
      const library = `${app.library}.${fault}`;
      fs.writeFileSync(library, bytes);
      const { console, frames } = play(
        { ...app, library },
        SIZE,
        ["turn 3", "frame"],
        running("viewer"),
      );
      fs.rmSync(library);
      expect(console[0]).to.equal(`pococaster: ${cause}`);
      expectFrames(frames, message("POCOCASTER HAS STOPPED:", cause), SIZE);
    });
  }

  it("calibrates a mirrored panel once, and keeps that through power-off", () => {
    const fresh = buildApp(probeFolder(), { settings: ["calibrate=1"] });
    const press = (x, y) => fingers(fresh, SIZE, [[319 - x, y]]);
    const crosses = [
      [20, 20],
      [300, 20],
      [20, 220],
      [300, 220],
    ].map(([x, y]) => [
      press(x, y),
      "turn 3",
      fingers(fresh, SIZE, []),
      "turn 4",
    ]);
    const turnLeft = [press(20, 90), "turn 1"];
    const expected = ["touch", `${withTouch(Button.TurnLeft, 20, 90)}`];
    expect(
      play(fresh, SIZE, ["turn 6", crosses, turnLeft], running("echo")).console,
    ).to.deep.equal(expected);
    const saves = readSaves(fresh);
    expect(
      play(fresh, SIZE, ["turn 1", turnLeft], { saves }).console,
    ).to.deep.equal(expected);
    // A finger that is down at power-on asks for the crosses again.
    expect(
      play(fresh, SIZE, ["turn 1", "turn 9"], {
        saves: { ...saves, probe: { game: "echo", board: "sensor" } },
      }).console,
    ).to.deep.equal([]);
  });
});
