import { readFileSync } from "node:fs";
import { expect } from "chai";
import * as root from "../../../src/index.js";
import * as layout from "../../../src/level/layout.js";
import * as plan from "../../../src/level/plan.js";
import * as colour from "../../../src/numbers/colour.js";
import * as pack from "../../../src/pack/pack.js";
import * as reference from "../../../src/paint/reference.js";
import * as shade from "../../../src/paint/shade.js";
import * as strips from "../../../src/paint/strips.js";
import * as scene from "../../../src/view/scene.js";
import * as box from "../../../src/world/box.js";

describe("the native painter's layout", () => {
  it("has the engine's value for every name", () => {
    const engine = {
      ...root,
      ...layout,
      ...plan,
      ...colour,
      ...pack,
      ...reference,
      ...shade,
      ...strips,
      ...scene,
      ...box,
    };
    const header = readFileSync("host/painter/layout.h", "utf8");
    const entries = [...header.matchAll(/(\w+) = (\w+)/g)];
    expect(entries.length).to.be.above(70);
    for (const [, name, value] of entries) {
      const [group, field] = name.split("_");
      expect(Number(value), name).to.equal(
        engine[name] ?? engine[group][field],
      );
    }
  });
});
