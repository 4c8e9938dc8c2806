import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { BOARDS } from "../../../boards/table.js";
import {
  boardNamed,
  rememberBoard,
  rememberedBoard,
} from "../../../tools/boards/firmware/board.js";
import { folderWith } from "../../support/command.js";

const fileWith = (text) =>
  path.join(folderWith({ "pococaster.json": text }), "pococaster.json");

describe("a project's board", () => {
  it("is named by its target, in any case, with or without the platform", () => {
    for (const name of ["cyd2usb", "CYD2USB", "esp32/cyd2usb"]) {
      expect(boardNamed(name).id).to.equal("cyd2usb");
    }
  });

  it("lists every board when the name is unknown, or there is none", () => {
    const attempts = [
      () => boardNamed("uno"),
      () => rememberedBoard(undefined),
      () => rememberedBoard(fileWith("{}")),
      () => rememberedBoard(fileWith('{ "board": "uno" }')),
    ];
    for (const attempt of attempts) {
      for (const { id } of BOARDS) expect(attempt).to.throw(`\n  ${id} `);
    }
    expect(attempts[3]).to.throw(/json:1:12: there is no board called "uno"/);
  });

  for (const [before, after] of [
    ['{ "game": "a.ts" }\n', '{ "board": "cyd", "game": "a.ts" }\n'],
    [
      '{\r\n\t"levels": ["a",  "b"] // mine\r\n}',
      '{\r\n\t"board": "cyd",\r\n\t"levels": ["a",  "b"] // mine\r\n}',
    ],
    [
      '{"game":"a.ts", "board" : "m5stack"}',
      '{"game":"a.ts", "board" : "cyd"}',
    ],
  ]) {
    it(`is remembered in ${JSON.stringify(before)}, and nothing else changes`, () => {
      const file = fileWith(before);
      expect(rememberBoard(file, boardNamed("cyd"))).to.equal(true);
      expect(fs.readFileSync(file, "utf8")).to.equal(after);
      expect(rememberedBoard(file).id).to.equal("cyd");
      expect(rememberBoard(file, boardNamed("cyd"))).to.equal(false);
    });
  }
});
