import { expect } from "chai";
import game from "../../demo/game.js";
import { CHECKPOINTS, PLAYTHROUGH } from "../../demo/playthrough.js";
import { BOARDS } from "../../boards/table.js";
import { drawTestCard } from "../../host/device/test-card.js";
import { headlessMachine } from "../../sim/headless.js";
import {
  Button,
  Frame,
  HASH_SEED,
  Playback,
  mixAll,
  replayTicks,
  withTouch,
} from "../../src/index.js";
import { BENCHMARK_MANIFEST } from "../../tools/boards/sdk/benchmark.js";
import {
  HALF_MEMORY,
  SMALL_RAM,
  buildApp,
  inPackage,
  writeFolder,
} from "./support/build.js";
import { benchmark, pack, writeDemoPack } from "./support/demo.js";
import { expectFrames, fingers, keys, play } from "./support/play.js";

const SIZE = { width: 320, height: 240 };
const SLOT_BYTES = 16;
const STACK_SLOTS = 1024;
/** A level lasts ten ticks, or 21 frames. The tour is drawn between ticks, which takes the most memory. */
const TOUR = ["status", "turn 1", Array(115).fill(["turn 21", "status"])];

/** The root manifest, in half the memory. XS aborts if the demo ever needs more. */
const demoFolder = (main = "game-start", memory = HALF_MEMORY) =>
  writeFolder("demo", {
    include: [inPackage("manifest.json")],
    modules: { "tour/*": inPackage("test/fixtures/host/tour/*") },
    creation: { ...memory, main },
  });

const benchmarkFolder = () =>
  writeFolder(
    "demo-benchmark",
    {
      include: [inPackage("manifest.json"), `./${BENCHMARK_MANIFEST}`],
      creation: HALF_MEMORY,
    },
    benchmark,
  );

describe("the demo on XS, in half of a board's memory", function () {
  this.timeout(600_000);
  before(writeDemoPack);

  const panels = new Map();
  for (const { name, width, height, rotation } of BOARDS) {
    const key = `${width}×${height} at ${rotation}°`;
    const names = [...(panels.get(key)?.names ?? []), name];
    panels.set(key, { names, size: { width, height }, rotation });
  }

  for (const [panel, { names, size, rotation }] of panels) {
    it(`shows and sends what Node does, ${panel}: ${names.join(", ")}`, () => {
      const app = buildApp(demoFolder(), { rotation, format: "RGB565BE" });
      const machine = headlessMachine(pack, { ...size, controls: "touch" });
      const twin = game(machine);
      const commands = ["turn 1"];
      const expected = [];
      const step = (input, isShown) => {
        twin.tick(input);
        twin.draw();
        commands.push("turn 1", isShown ? "frame" : []);
        if (isShown) expected.push(machine.screen.pixels.slice());
      };

      const playback = new Playback(PLAYTHROUGH);
      for (let tick = 0, held = 0; tick < 450; tick++) {
        const input = playback.next() & 0xffff;
        commands.push(keys(held, input));
        step((held = input), tick % 15 === 0);
        if (tick === 449) commands.push(keys(held, 0));
      }
      const { width, height } = size;
      for (const [x, y, input] of [
        [width >> 1, 5, Button.Forward],
        [width - 5, height * 0.4, Button.TurnRight],
        [width >> 1, height * 0.4, Button.Fire],
        [5, height - 5, Button.Map],
      ]) {
        commands.push(fingers(app, size, [[x, Math.floor(y)]]));
        for (let tick = 0; tick < 6; tick++)
          step(withTouch(input, x, Math.floor(y)), tick % 2);
      }

      const { frames, console, statuses } = play(app, size, [
        commands,
        "status",
      ]);
      expect(console).to.deep.equal([]);
      expectFrames(frames, expected, size);
      // Before the game starts, the host sends LOADING and then a black screen.
      expect(statuses[0].pixelsSent - 2 * width * height).to.equal(
        machine.screen.pixelsSent,
      );
    });
  }

  it("plays to the end in benchmark mode with the recorded frames and state, and reports", () => {
    const app = buildApp(benchmarkFolder(), { settings: ["benchmark=1"] });
    // The report covers the last frame.
    const shown = CHECKPOINTS.slice(0, -1);
    const commands = shown.map(({ tick }, i) => [
      `turn ${tick - (shown[i - 1]?.tick ?? 0)}`,
      "frame",
    ]);
    commands.push([`turn ${replayTicks(PLAYTHROUGH)}`, "frame"]);
    const { frames, console: all } = play(app, SIZE, commands, {
      realTime: true,
    });
    const lines = all.slice(all.indexOf("--- benchmark report ---") + 2);
    expect(all[0]).to.match(/^so far, frames: 300, frames a second: \d/);

    const screen = new Frame(SIZE.width, SIZE.height);
    drawTestCard(screen, [lines.join(", ")], 0);
    expectFrames([frames.pop()], [screen.pixels], SIZE);
    expect(frames.map((frame) => mixAll(HASH_SEED, frame))).to.deep.equal(
      shown.map(({ frame }) => frame),
    );

    const report = Object.fromEntries(lines.map((line) => line.split(": ")));
    const figure = (name) => parseFloat(report[name]);
    expect(report["state hash"]).to.equal("right");
    expect(figure("frames")).to.equal(replayTicks(PLAYTHROUGH));
    const parts = ["script", "painting", "waiting"].map(figure);
    expect(Math.min(...parts)).to.be.above(0);
    expect(parts[0] + parts[1] + parts[2]).to.be.closeTo(
      1000 / figure("frames a second"),
      0.05,
    );

    // The XIAO has one block for both heaps, the stack and the machine itself.
    const { staticBytes } = BOARDS.find(
      ({ memory }) => memory.staticBytes,
    ).memory;
    const used =
      figure("chunks") + (figure("slots") + HALF_MEMORY.stack) * SLOT_BYTES;
    expect(used).to.be.at.most(staticBytes / 2);
    console.log(
      `\n    XS heaps over the playthrough: ${report.chunks} of chunks, ${report.slots} slots`,
    );
  });

  it("plays to the end in a debug build too, and leaves the system a pause after every frame", () => {
    const app = buildApp(benchmarkFolder(), {
      settings: ["benchmark=1"],
      debug: true,
    });
    const { console: lines, statuses } = play(app, SIZE, [
      ["turn 1", "status", "turn 20", "status"],
      `turn ${replayTicks(PLAYTHROUGH)}`,
    ]);
    expect(statuses[1].time - statuses[0].time).to.equal(20);
    expect(lines.at(-1)).to.equal("state hash: right");
  });

  it("does not grow in 100 changes of level", () => {
    const app = buildApp(demoFolder("tour/main"), {
      settings: ["tour=1"],
      ticksOnly: false,
    });
    const { console: lines, statuses } = play(app, SIZE, TOUR);
    const later = statuses.slice(1).map(({ heapBytes }) => heapBytes);
    expect(lines).to.have.length.at.least(115);

    // The first few levels may grow the pools to fit the largest.
    const heaps = {
      chunks: lines.map((line) => +line.split(" ")[0]),
      slots: lines.map((line) => +line.split(" ")[1]),
      "the system's heap": later,
    };
    for (const [name, sizes] of Object.entries(heaps)) {
      expect(Math.max(...sizes.slice(15)), name).to.be.at.most(
        Math.max(...sizes.slice(0, 15)),
      );
    }
  });

  it("fits the RAM of an original ESP32, with its fixed slots and small chunk heap", () => {
    const app = buildApp(demoFolder("tour/main", SMALL_RAM), {
      settings: ["tour=small"],
      ticksOnly: false,
    });
    const [launched, ...later] = play(app, SIZE, TOUR).statuses.map(
      ({ heapBytes }) => heapBytes,
    );
    const parts = {
      "pools and the painter": Math.max(...later) - launched,
      "bands and DMA": 8000 + 2 * 4000,
      // At 24 kHz: sixteen blocks of 11 ms.
      sound: 16 * 534,
      XS:
        SMALL_RAM.chunk.initial +
        (SMALL_RAM.heap.initial + STACK_SLOTS) * SLOT_BYTES,
    };
    console.log(`\n    RAM in bytes: ${JSON.stringify(parts)}`);
    // An original ESP32 has 320 KB for data. This leaves 100 KB for the system, stacks and the gaps between.
    expect(Object.values(parts).reduce((sum, size) => sum + size)).to.be.below(
      220 * 1024,
    );
  });
});
