import { expect } from "chai";
import { drawingOf, readFiles, startOf } from "../../support/level-files.js";
import { png, sketch } from "../images/files.js";

const read = (rows, legend = {}) =>
  readFiles({ "a.png": png(sketch(rows)), "a.mapping.json": { legend } });

describe("a map drawn as a picture", () => {
  it("needs no legend in two colours: the border's is wall", () => {
    for (const rows of [
      "KKKK KWWK KWKK KKKK",
      "WWWW WKKW WKWW WWWW",
      "RRRR R..R R.RR RRRR",
    ]) {
      const { level, warnings } = read(rows);
      expect([drawingOf(level), warnings]).to.eql(["####/#..#/#.##/####", []]);
    }
  });

  it("has the colours that its legend names, besides those two", () => {
    const { level } = read("KKKKK KWGRK KKKKK", {
      "#FF0000": { is: "start", angle: 180 },
      "#00ff00": "door",
    });
    expect([drawingOf(level), startOf(level)]).to.eql([
      "#####/#.D.#/#####",
      [3.5, 1.5, 180],
    ]);
  });

  it("is refused with its colours until wall and floor are plain", () => {
    const rows = "KKKKK KWGRK KKKKK";
    expect(read(rows).error).to.match(
      /^a.png:2:3: .*4 colours .*#000000, #ffffff, #00ff00, #ff0000.*"legend"/,
    );
    const { level, warnings } = read(rows, {
      "#000000": "wall",
      "#ffffff": "floor",
    });
    expect(drawingOf(level)).to.equal("#####/#...#/#####");
    expect(warnings[0]).to.match(/read as floor: #00ff00, #ff0000$/);
  });
});
