/** The player and real cartridges on XS, with a file for the board's flash. */
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import demo from "../../demo/game.js";
import { FINAL_HASH, PLAYTHROUGH } from "../../demo/playthrough.js";
import { Head, describePlayer } from "../../host/player/cartridge.js";
import { headlessMachine } from "../../sim/headless.js";
import { Button, Playback, replayTicks } from "../../src/index.js";
import { buildCartridge } from "../../tools/boards/cartridge/build.js";
import { xsVersionOf } from "../../tools/boards/cartridge/code.js";
import { engineVersion } from "../../tools/boards/cartridge/engine.js";
import { writeCartridge } from "../../tools/boards/cartridge/file.js";
import { shortageOf } from "../../tools/boards/cartridge/memory.js";
import { boardNamed } from "../../tools/boards/firmware/board.js";
import { loadProject } from "../../tools/building/project.js";
import { folderWith } from "../support/command.js";
import { buildApp, inPackage, sdk, writeFolder } from "./support/build.js";
import {
  expectFrames,
  fingers,
  keys,
  play,
  readSaves,
} from "./support/play.js";

const SIZE = { width: 320, height: 240 };

/** Says its name, how often it has been started, and what a kernel makes of a fraction. */
const counter = (name) => `
/** @kernel */
function twice(n: number): number { return n * 2; }
export default (machine) => {
  const starts = (machine.load("starts")?.[0] ?? 0) + 1;
  machine.save("starts", [starts]);
  console.log("${name}", starts, twice(2.5));
  return { tick() {}, draw() {} };
};`;

async function cartridgeOf(name) {
  const folder = folderWith({
    "game.ts": counter(name),
    "pococaster.json": JSON.stringify({
      game: "game.ts",
      id: name,
      title: name,
    }),
  });
  return buildCartridge(sdk, await loadProject(folder));
}

describe("the player", function () {
  this.timeout(900_000);
  let app, one, two;
  before(async () => {
    const versions = { engine: engineVersion(), xs: await xsVersionOf(sdk) };
    const description = describePlayer({ ...versions, board: "cyd" });
    const folder = inPackage("build/sdk/apps/player");
    app = buildApp(
      writeFolder("player", {
        include: [inPackage("host/player/manifest.json")],
        modules: { "*": inPackage("test/sdk/support/player-board") },
        defines: {
          player: { description: `#${description}`, folder: `#${folder}` },
        },
      }),
    );
    [one, two] = [await cartridgeOf("one"), await cartridgeOf("two")];
  });

  const inApp = (name) => path.join(app.folder, name);
  /** Only `sent` is new. */
  function shelve(cartridges, sent) {
    const rooms = cartridges.map((cartridge) => {
      const room = Buffer.alloc(cartridge.room, 0xa5);
      room.set(cartridge.data);
      if (cartridge !== sent) room.writeInt32LE(0, Head.IsNew * 4);
      return room;
    });
    fs.writeFileSync(
      inApp("shelf"),
      Buffer.concat([...rooms, Buffer.alloc(32768, 0xff)]),
    );
    fs.rmSync(inApp("steps"), { force: true });
  }
  const boot = (commands = [], saves = {}) =>
    play(app, SIZE, ["turn 14", commands], { saves }).console;
  const press = (button) => [
    keys(0, button),
    "turn 2",
    keys(button, 0),
    "turn 14",
  ];
  const tap = (x) => [
    fingers(app, SIZE, [[x, 100]]),
    "turn 2",
    fingers(app, SIZE, []),
    "turn 14",
  ];

  it("plays the whole demo with Node's frames, in the slots that its cartridge asks for", async () => {
    const project = await loadProject(inPackage());
    const cartridge = await buildCartridge(sdk, project);
    const shortageOn = (id) => shortageOf(cartridge, boardNamed(id));
    expect(shortageOn("cyd")).to.contain("less than a fifth");
    expect(shortageOn("moddable_six")).to.equal(undefined);
    shelve([cartridge]);
    const machine = headlessMachine(project.pack, {
      ...SIZE,
      controls: "touch",
    });
    const twin = demo(machine);
    const playback = new Playback(PLAYTHROUGH);
    const [commands, expected] = [["turn 3"], []];
    for (let tick = 0, held = 0; tick < replayTicks(PLAYTHROUGH); tick++) {
      const input = playback.next() & 0xffff;
      commands.push(keys(held, input), "turn 1");
      twin.tick((held = input));
      twin.draw();
      if (tick % 100) continue;
      commands.push("frame");
      expected.push(machine.screen.pixels.slice());
    }
    expect(twin.hash()).to.equal(FINAL_HASH);
    const { frames, console } = play(app, SIZE, commands);
    expect(console).to.deep.equal([]);
    expectFrames(frames, expected, SIZE);
  });

  it("has a fifth of a Cheap Yellow Display's RAM to spare with each example", async () => {
    const cyd = boardNamed("cyd");
    const examples = fs
      .readdirSync(inPackage("examples"))
      .map((name) => `examples/${name}`);
    for (const name of ["template", ...examples]) {
      if (!fs.existsSync(inPackage(name, "pococaster.json"))) continue;
      const cartridge = await buildCartridge(
        sdk,
        await loadProject(inPackage(name)),
      );
      expect(shortageOf(cartridge, cyd)).to.equal(undefined);
    }
  });

  it("starts a game that has just been sent, and then a menu, where each game has its own saves", () => {
    expect(one.hasKernels).to.equal(true);
    shelve([one, two], two);
    expect(boot()).to.deep.equal(["two 1 4"]);
    const menu = "player: a menu of 2";
    expect(boot([tap(300), tap(160)], readSaves(app))).to.deep.equal([
      menu,
      "two 2 4",
    ]);
    const round = [Button.TurnLeft, Button.TurnLeft, Button.Fire].map(press);
    expect(boot(round, readSaves(app))).to.deep.equal([menu, "one 1 4"]);
  });

  it("goes back to the menu once Map has been held for three seconds and let go", () => {
    const hold = (ticks) => [keys(0, Button.Map), `turn ${ticks}`];
    const letGo = [keys(Button.Map, 0), "turn 5"];
    for (const [commands, lines] of [
      [[hold(80), letGo, hold(80), letGo], []],
      [[hold(200)], []],
      [[hold(100), letGo], ["restart"]],
    ]) {
      shelve([one, two], one);
      expect(boot(commands)).to.deep.equal(["one 1 4", ...lines]);
    }
  });

  it("refuses by name a cartridge that is damaged or for another engine, and still plays the others", () => {
    const { data, packAt, pictureAt, codeAt, title, owners, xs } = one;
    const parts = [[packAt, pictureAt], [pictureAt, codeAt], [codeAt]].map(
      (at) => data.subarray(...at),
    );
    for (const [bad, notice] of [
      [
        { ...one, data: data.with(-9, data.at(-9) ^ 1) },
        /^player: "one" is damaged/,
      ],
      [
        { ...one, data: data.subarray(0, pictureAt + 8) },
        /^player: "one" is damaged, or was not sent whole/,
      ],
      [
        writeCartridge({ title, owners, xs, engine: "0.0.1" }, parts),
        /^player: "one" was made for pococaster 0.0.1/,
      ],
    ]) {
      shelve([bad, two], bad);
      const [first, ...rest] = boot([tap(160), tap(10), tap(160)]);
      expect(first).to.match(notice);
      expect(rest).to.deep.equal(["two 1 4"]);
    }
  });

  it("plays after a power cut at any step of a game's first start, and then writes no more", () => {
    const bootWith = (steps) => (
      fs.writeFileSync(inApp("steps"), `${steps}`),
      boot()
    );
    let steps = 0;
    for (; ; steps++) {
      shelve([one], one);
      if (bootWith(steps)[0] !== "power cut") break;
      expect(bootWith(-1)).to.deep.equal(["one 1 4"]);
      expect(bootWith(0)).to.deep.equal(["one 1 4"]);
    }
    expect(steps).to.be.above(3);
  });
});
