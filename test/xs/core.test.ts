import { readFileSync } from "node:fs";
/** Each program runs on XS and on Node, and the rig throws if any result differs. */
import { expect } from "chai";
import { demoJob } from "../../bench/cases.js";
import { CHECKPOINTS, FINAL_HASH } from "../../demo/playthrough.js";
import { buildLevel } from "../../src/index.js";
import { writePack } from "../../tools/building/pack/write.js";
import { planOf } from "../support/levels.js";
import { bandPack } from "../support/sound-pack.js";
import { program, useRig } from "./session.js";

/** The labels under which some sample made a double or allocated. */
function wasteful(samples) {
  return [...samples]
    .filter(([, costs]) => costs.some((cost) => cost.floatOps || cost.bytes))
    .map(([label]) => label);
}

describe("the engine on XS", () => {
  const run = useRig();

  it("gives Node's numbers", async () => {
    const { reports } = await run(program("numbers"));
    expect(reports.map(([label]) => label)).to.include("quotients");
  });

  for (const name of [
    "circle",
    "casting",
    "storeys",
    "movement",
    "heights",
    "sight",
    "actors",
    "jostling",
    "stage",
    "kerning",
    "volley",
    "hoard",
  ]) {
    it(`gives Node's ${name}, with no double and no allocation in a frame's work`, async () => {
      const { samples } = await run(program(name));
      expect(samples.size).to.be.above(0);
      expect(wasteful(samples)).to.deep.equal([]);
    });

    it(`gives Node's ${name} interpreted`, async () => {
      const { reports } = await run(program(name, { isInterpreted: true }));
      expect(reports).not.to.have.length(0);
    });
  }

  it("mixes Node's samples, with no double and no allocation", async () => {
    for (const isInterpreted of [false, true]) {
      const job = program("sound", {
        files: { pack: await bandPack() },
        isInterpreted,
      });
      const { samples, reports } = await run(job);
      expect(new Set(reports.map(([, hash]) => hash)).size).to.be.above(30);
      // A phase wraps in 32 bits, which the interpreter does by way of a double.
      if (!isInterpreted) expect(wasteful(samples)).to.deep.equal([]);
    }
  });

  it("generates Node's dungeons", async () => {
    const hashes = (await run(program("dungeon"))).reports.map(
      ([, hash]) => hash,
    );
    expect(new Set(hashes).size).to.equal(6);
  });

  it("plays the demo to its end, with the recorded states and frames", async function () {
    const job = await demoJob((at) =>
      CHECKPOINTS.some(({ tick }) => tick === at),
    );
    const { reports } = await run(job);
    expect(reports.map(([label, hash]) => [label, Number(hash)])).to.deep.equal(
      [
        ...CHECKPOINTS.flatMap(({ tick, state, frame }) => [
          [`state ${tick}`, state],
          [`frame ${tick}`, frame],
        ]),
        ["final state", FINAL_HASH],
      ],
    );
  });

  it("opens a pack, and refuses a bad one as Node does", async () => {
    const pack = writePack({
      textureBits: 3,
      palette: [0, 0xffff],
      textures: [1, 2, 3, 4, 5, 6, 7].map((number) => ({
        name: `texture${number}`,
        texels: new Uint8Array(64).fill(1),
      })),
      levels: [{ name: "cellar", level: buildLevel(planOf("#### #@.# ####")) }],
    });
    const { reports } = await run(program("packs", { files: { pack } }));
    const said = Object.fromEntries(reports);
    expect(said.texture).to.equal("2");
    expect(said.empty).to.match(/not a pococaster pack/);
    expect(said.foreign).to.match(/not a pococaster pack/);
    expect(said.newer).to.match(/update pococaster/);
    expect(said["cut in its header"]).to.match(/truncated/);
    expect(said["cut by a byte"]).to.match(/truncated/);
    expect(said["flipped in the middle"]).to.match(/damaged/);
    expect(said["flipped at the end"]).to.match(/damaged/);
  });

  it("draws the stored packs of each version as Node does", async () => {
    const names = ["1", "2", "2-objects", "3-storeys"];
    const files = Object.fromEntries(
      names.map((name) => [
        name,
        readFileSync(`test/fixtures/packs/version-${name}.pack`),
      ]),
    );
    const { reports } = await run(program("stored", { files, input: names }));
    expect(new Set(reports.map(([, hash]) => hash)).size).to.equal(
      names.length,
    );
  });
});
