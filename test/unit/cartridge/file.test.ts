import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { readCartridge } from "../../../tools/boards/cartridge/file.js";
import { cartridgeOf } from "../../support/cartridges.js";
import { folderWith, runCommand } from "../../support/command.js";

describe("a cartridge's file", () => {
  const cartridge = cartridgeOf("maze", 999, { title: "Zoë's maze" });
  const { data, packAt } = cartridge;
  const file = path.join(folderWith(), "maze.cart");
  const read = (bytes) => (fs.writeFileSync(file, bytes), readCartridge(file));

  it("reads back as it was written", () => {
    expect(read(data)).to.deep.equal(cartridge);
  });

  it("is refused if a bit is flipped, by name if its head is whole", () => {
    // The word before these says only whether the player has started it yet.
    for (let at = 8; at < data.length; at += at < 200 ? 1 : 37) {
      const copy = data.with(at, data[at] ^ (1 << (at % 8)));
      expect(() => read(copy)).to.throw(
        at < packAt ? "is damaged" : `"Zoë's maze" is damaged`,
      );
    }
  });

  it("is refused if it is cut short anywhere", () => {
    for (let length = 4; length < data.length; length += length < 40 ? 1 : 53) {
      expect(() => read(data.subarray(0, length))).to.throw("cut short");
    }
  });

  it("is refused by install before any port is opened @slow", () => {
    const folder = folderWith({ "page.CART": "<!doctype html>" });
    const { status, stderr } = runCommand(
      folder,
      "install",
      "page.CART",
      "--port",
      path.join(folder, "none"),
    );
    expect([status, stderr]).to.deep.equal([
      1,
      "page.CART:1:1: this is not a pococaster cartridge\n",
    ]);
  });
});
