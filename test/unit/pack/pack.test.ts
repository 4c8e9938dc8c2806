import { expect } from "chai";
import { Pack, TileKind, buildLevel } from "../../../src/index.js";
import { writePack } from "../../../tools/building/pack/write.js";
import { planOf } from "../../support/levels.js";

const bytes = writePack({
  textureBits: 3,
  palette: [0, 0xf800, 0x07e0],
  textures: [{ name: "Red", texels: new Uint8Array(64).fill(1) }],
  levels: [
    { name: "first", level: buildLevel(planOf(".#")) },
    { name: "second", level: buildLevel(planOf(".D. ...")) },
  ],
});

describe("a pack", () => {
  it("is read in place, by number or by name", () => {
    const pack = new Pack(bytes.buffer);
    expect(pack.texels.buffer).to.equal(bytes.buffer);
    expect(pack.level(1).cells.buffer).to.equal(bytes.buffer);
    expect(pack.level("Second").kindAt(1, 0)).to.equal(TileKind.Door);
    expect(pack.palette[pack.texels[pack.texture("red") * 64]]).to.equal(
      0xf800,
    );
  });

  it("names what it lacks", () => {
    const pack = new Pack(bytes);
    expect(() => pack.level(2)).to.throw('no level "2"');
    expect(() => pack.texture("blue")).to.throw('no texture "blue"');
    expect(pack.findTexture("blue")).to.equal(0);
  });

  it("is refused when cut at any length, or added to", () => {
    for (let length = 0; length < bytes.length; length++) {
      const cause = length < 4 ? /not a pococaster pack/ : /truncated/;
      expect(() => new Pack(bytes.slice(0, length))).to.throw(cause);
    }
    expect(() => new Pack(Uint8Array.from([...bytes, 0]))).to.throw(/damaged/);
  });

  it("is refused when any one bit is wrong", () => {
    const copy = bytes.slice();
    for (let bit = 0; bit < bytes.length * 8; bit++) {
      copy[bit >> 3] ^= 1 << (bit & 7);
      expect(() => new Pack(copy), `bit ${bit}`).to.throw(/pack/);
      copy[bit >> 3] = bytes[bit >> 3];
    }
  });

  it("is refused when it is from a later version", () => {
    expect(() => new Pack(bytes.with(4, 4))).to.throw(/version 4.*update/);
  });
});
