/** Text as a game draws it: one line, and a screenful. */
import { rgb } from "../../src/numbers/colour.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { label } from "../../src/text/label.js";
import { drawParagraph } from "../../src/text/paragraph.js";
import { drawText } from "../../src/text/text.js";
import { type Rig, UNCOUNTED } from "../../tools/running/rig/rig.js";

const [WIDTH, HEIGHT] = [320, 240];
const INK = rgb(255, 255, 255);

/** 52 characters, which fill a line. */
const WORDS = "The café by the gate sells five dozen quills for $8.";
const LINE = label(WORDS);
const PAGE = label(`${WORDS} `.repeat(21));

export default function (rig: Rig): void {
  const screen = rig.openScreen(WIDTH, HEIGHT);
  function frame(variant: string, height: number, draw: () => void): void {
    rig.measure(variant, () => {
      screen.begin(0, 0, WIDTH, height);
      screen.fill(0, 0, 0, WIDTH, height);
      draw();
      screen.end();
    });
    rig.report(variant, rig.hashPixels(HASH_SEED));
  }
  const page = () => void drawParagraph(screen, PAGE, 4, 4, WIDTH - 8, INK);
  const line = () => void drawText(screen, LINE, 4, 3, INK);
  // The first frame makes the screen's list.
  frame(UNCOUNTED, HEIGHT, page);
  if (rig.input === "line") frame("pococaster", 12, line);
  else frame("pococaster", HEIGHT, page);
}
