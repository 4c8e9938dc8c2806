import { readFileSync } from "node:fs";
import { expect } from "chai";
import { ONE, Pack, World } from "../../../src/index.js";

/** It is never rebuilt: it stands for the packs that people keep. */
const FILE = "test/fixtures/packs/version-2-objects.pack";

describe("a stored level of version 2", () => {
  it("keeps its objects, its lift and its rising door", () => {
    const level = new Pack(new Uint8Array(readFileSync(FILE))).level("a");
    const lever = level.object("lever");
    expect([
      lever.name,
      lever.cellX,
      lever.text("says"),
      lever.number("delay"),
      lever.flag("isOn"),
      lever.object("calls").name,
    ]).to.eql(["Lever", 4, "Très bien 🔑", 2.5, true, "lift"]);
    expect(level.objectOfThing(0)).to.include({ name: "guard", x: 3.5 * ONE });
    const beat = level.object("beat");
    expect([beat.isLoop, beat.pointCount, beat.pointY(1)]).to.eql([
      true,
      2,
      1024,
    ]);

    const world = new World(level);
    world.openDoor(2, 0);
    for (let i = 0; i < 8; i++) world.tick();
    expect([world.floorAt(1, 0), world.ceilingAt(2, 0)]).to.eql([2048, 2048]);
  });
});
