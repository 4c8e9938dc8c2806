import {
  Align,
  Frame,
  countLines,
  drawParagraph,
  drawText,
  label,
  textWidth,
} from "../../../src/index.js";
import { KERNED } from "../../support/kerned-font.js";
import { reportAll } from "./results.js";

const STYLE = { font: KERNED, align: Align.Centre };

export default function (rig) {
  const frame = new Frame(64, 40);
  const text = label("a-b é€c 0123 cab€ 9é-7 4a5b6c");
  const draw = (surface) =>
    drawText(surface, text, -9, 0, 1, 1, KERNED) +
    drawText(surface, -90417, 0, 6, 2, 2, KERNED) +
    drawParagraph(surface, text, 2, 16, 50, 3, STYLE);
  reportAll(rig, "kerned text", (add) => {
    add(draw(frame), textWidth(text, 1, KERNED), countLines(text, 30, STYLE));
    frame.pixels.forEach((pixel) => add(pixel));
  });
  const nowhere = { fill() {} };
  // The first text on such a surface makes the records that all later text uses.
  draw(nowhere);
  rig.measure("kerned text", () => void draw(nowhere));
}
