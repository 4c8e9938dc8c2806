import fs from "node:fs";
import { expect } from "chai";
import { PNG } from "pngjs";
import { RECORDING_RUNS } from "../../../sim/page/recording.js";
import { Button, replayToFile } from "../../../src/index.js";
import { readReplay } from "../../../tools/running/render/film.js";
import { runCommand } from "../../support/commands.js";
import { folderOf, plainPng } from "../../support/level-files.js";

const at = folderOf({
  "a.cub":
    "NO red.png\nSO green.png\nWE blue.png\nEA white.png\nF 0,255,255\nC 255,255,0\n11111\n10001\n10N01\n10001\n11111",
  "red.png": plainPng(0xff0000),
  "green.png": plainPng(0x00ff00),
  "blue.png": plainPng(0x0000ff),
  "white.png": plainPng(0xffffff),
  "lit.txt": "111111111111111\n1E*r00000000001\n111111111111111",
  "lit.mapping.json": {
    ambient: 0,
    legend: {
      1: { is: "wall", texture: "white.png" },
      "*": { is: "lamp", size: 0.01 },
      r: { is: "rat", texture: "red.png", size: 0.75 },
    },
  },
  "goals.txt": "11111\n1Wkx1\n11111",
  "goals.mapping.json": { legend: { k: { is: "key", key: 3 }, x: "exit" } },
  "walk.json": replayToFile({ replay: [9, Button.Forward] }),
  "small.json": replayToFile({
    replay: [1, 0],
    width: 6,
    height: 5,
    controls: "twoButtons",
    pack: 1,
  }),
  "told/pococaster.json": { game: "game.js" },
  "told/game.js": `export default ({ screen, controls }) => {
    throw new Error([screen.width, screen.height, controls]);
  };`,
  "bad.json":
    '{"format":"pococaster-replay","version":1,"runs":[\n[1,0],\n[0,0]]}',
  "game/pococaster.json": { game: "game.ts" },
  "game/game.ts": `
    import { type Game, rgb } from "pococaster";
    export default (({ screen }) => {
      let ticks = 0;
      return {
        tick() { if (++ticks > 8) throw new Error("too far"); },
        draw() {
          screen.begin(0, 0, 4, 4);
          screen.fill(rgb(0, 0, ticks * 8), 0, 0, 4, 4);
          screen.end();
        },
      };
    }) satisfies Game;`,
});

async function render(name, ...flags) {
  const { error } = await runCommand(
    "render",
    at(name),
    "-o",
    at("out.png"),
    ...flags,
  );
  expect(error).to.equal(undefined);
  const { width, height, data } = PNG.sync.read(fs.readFileSync(at("out.png")));
  const pixel = (x, y) => [
    ...data.subarray((y * width + x) * 4).subarray(0, 3),
  ];
  /** Which of red, green and blue are bright. */
  const hue = (x, y) =>
    pixel(x, y)
      .map((channel, i) => (channel > 100 ? "rgb"[i] : ""))
      .join("");
  return { size: [width, height], pixel, hue };
}

/** Hundredths of a second, from the block that starts each frame of a GIF. */
function delaysOf(file) {
  const bytes = fs.readFileSync(file);
  const starts = [...bytes.toString("hex").matchAll(/21f904/g)].filter(
    ({ index }) => index % 2 === 0,
  );
  return starts.map(({ index }) => bytes.readUInt16LE(index / 2 + 4));
}

describe("render", () => {
  it("shows on each side the texture that is named for the way it faces", async () => {
    const hues = [];
    for (const angle of [0, 90, 180, 270]) {
      const { hue, size } = await render("a.cub", "--pose", `2.5,2.5,${angle}`);
      expect([size, hue(160, 0), hue(160, 199)]).to.deep.equal([
        [320, 200],
        "rg",
        "gb",
      ]);
      hues.push(hue(160, 100));
    }
    expect(hues).to.deep.equal(["b", "r", "rgb", "g"]);
  });

  it("shows a level's things and lights", async () => {
    const near = await render("lit.txt", "--size", "64x40");
    const far = await render(
      "lit.txt",
      "--size",
      "64x40",
      "--pose",
      "11.5,1.5,0",
    );
    expect([near.hue(32, 24), near.hue(1, 20)]).to.deep.equal(["r", "rgb"]);
    expect(far.pixel(1, 20)).to.deep.equal([0, 0, 0]);
  });

  it("draws the whole map, with the player where they stand", async () => {
    const { size, pixel } = await render(
      "a.cub",
      "--map",
      "--pose",
      "1.5,3.5,180",
    );
    const centreOf = (x, y) => String(pixel(x * 32 + 16, y * 32 + 16));
    expect(size).to.deep.equal([160, 160]);
    expect(centreOf(4, 4)).to.equal(centreOf(0, 0));
    expect(centreOf(3, 3)).to.equal(centreOf(1, 1));
    expect(
      new Set([centreOf(0, 0), centreOf(1, 1), centreOf(1, 3)]).size,
    ).to.equal(3);
  });

  it("marks a key on the map in its doors' colour, and frames an exit, at any size", async () => {
    for (const [size, left] of [
      ["160x96", 0],
      ["200x96", 20],
    ]) {
      const { hue } = await render("goals.txt", "--map", "--size", size);
      const along = [80, 94, 102, 112].map((x) => hue(left + x, 48));
      expect(along).to.deep.equal(["r", "", "rgb", ""]);
    }
  });

  it("takes no dash, folder or empty name for its output", async () => {
    for (const output of ["-", "", `${at("new")}/`]) {
      const { error } = await runCommand("render", at("a.cub"), "-o", output);
      expect(error).to.equal("-o takes the name of a file, such as out.png");
    }
  });

  it("films the viewer in the replay's own time, and shows its progress", async () => {
    const flags = [
      "--replay",
      at("walk.json"),
      "--size",
      "96x60",
      "-o",
      at("out.gif"),
    ];
    const { stderr } = await runCommand("render", at("a.cub"), ...flags);
    expect(delaysOf(at("out.gif"))).to.deep.equal([7, 6, 7, 7, 6]);
    expect(stderr).to.match(/^frame 1 of 5\n[^]*frame 5 of 5\n$/);
  });

  it("films a project's own game, and writes nothing if that fails", async () => {
    const flags = [
      "--replay",
      at("walk.json"),
      "--size",
      "4x4",
      "--every",
      "3",
      "-o",
      at("game.gif"),
    ];
    const failed = await runCommand("render", at("game"), ...flags);
    expect(failed.error).to.match(/game.ts:6:41: Error: too far/);
    expect(fs.existsSync(at("game.gif"))).to.equal(false);

    await runCommand(
      "render",
      at("game"),
      ...flags,
      "--from",
      "1",
      "--to",
      "7",
    );
    const gif = fs.readFileSync(at("game.gif"));
    const hasBlue = (blue) => gif.includes(Buffer.of(0, 0, 0, 0, 0, blue));
    expect(delaysOf(at("game.gif"))).to.deep.equal([10, 10, 10]);
    expect([8, 33, 57, 16].map(hasBlue)).to.deep.equal([
      true,
      true,
      true,
      false,
    ]);
  });

  it("tells a game what it was told when the replay was recorded, and warns of another pack", async () => {
    const film = (...flags) =>
      runCommand(
        "render",
        at("told"),
        "--replay",
        at("small.json"),
        "-o",
        at("told.gif"),
        ...flags,
      );
    const { error, stderr } = await film();
    expect(error).to.include("6,5,twoButtons");
    expect(stderr).to.match(/^small.json:1:1: warning: .*other levels/);
    expect((await film("--size", "8x7")).error).to.include("8,7,twoButtons");
  });

  it("reads the fullest recording that the page can make", () => {
    const replay = Array(RECORDING_RUNS)
      .fill([50, -(2 ** 31)])
      .flat();
    fs.writeFileSync(at("full.json"), JSON.stringify(replayToFile({ replay })));
    expect(readReplay(at("full.json")).replay).to.have.length(replay.length);
  });

  const refused = [
    [["-o", at("b.gif"), "--replay", at("bad.json")], /^bad.json:3:1: .*ticks/],
    [["-o", at("red.png")], /^red.png:1:1: this is one of the inputs/],
    [["-o", at("lit.txt")], /must end in .png/],
    [["-o", at("none/a.png")], /folder .* does not exist/],
    [["-o", at("game")], /a folder, not a file/],
    [["-o", at("b.png"), "--pose", "0,0,0"], /inside a wall/],
    [["-o", at("b.png"), "--from", "3"], /need --replay/],
    [
      ["-o", at("b.gif"), "--replay", at("a.cub")],
      /^a.cub:1:1: this is not valid JSON/,
    ],
    [
      ["-o", at("b.gif"), "--replay", at("walk.json"), "--to", "10"],
      /lasts 9 ticks/,
    ],
    [
      ["-o", at("b.gif"), "--replay", at("walk.json"), "--map"],
      /cannot be used with/,
    ],
  ];
  for (const [flags, message] of refused) {
    it(`refuses, and changes no file: ${message.source}`, async () => {
      const stamps = () =>
        fs
          .readdirSync(at())
          .map((name) => [name, fs.statSync(at(name)).mtimeMs]);
      const before = stamps();
      expect(
        (await runCommand("render", at("a.cub"), ...flags)).error,
      ).to.match(message);
      expect(stamps()).to.deep.equal(before);
    });
  }
});
