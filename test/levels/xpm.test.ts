import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { readPicture } from "../../tools/reading/images/read.js";
import { sharedLevels } from "./shared.js";

const PICTURE = [
  ...["ff0000ff", "00ff00ff", "0000ffff", "ffffffff"],
  ...["000000ff", "7f7f7fff", "d3d3d3ff", "00000000"],
];

describe("the XPM dialects", () => {
  const folder = sharedLevels("dialects/xpm");
  const names = fs.readdirSync(folder);

  it("are there", () => expect(names).to.include("plain.xpm"));

  for (const name of names) {
    const read = () => readPicture(path.join(folder, name));
    if (name.startsWith("bad-")) {
      it(`${name} is refused with its place`, () => {
        expect(read).to.throw(/\.xpm:\d\d:\d+: /);
      });
    } else {
      it(`${name} is the same 4×2 picture`, () => {
        const { width, height, data } = read();
        expect([width, height]).to.eql([4, 2]);
        expect(Buffer.from(data).toString("hex").match(/.{8}/g)).to.eql(
          PICTURE,
        );
      });
    }
  }
});
