import { expect } from "chai";
import { BOARDS } from "../../../boards/table.js";
import { drawTestCard } from "../../../host/device/test-card.js";
import { Button, Frame } from "../../../src/index.js";
import { withTouch } from "../../../src/input/input.js";

const YELLOW = 0xffe0;
const FIGURES = [
  "frames: 4592, frames a second: 130.4, script: 11.76 ms, painting: 18.90 ms, waiting: 14.11 ms, chunks: 19488 bytes, slots: 2376, system heap free: 8108256 bytes, pixel hash: -1115456591, state hash: WRONG, -1115456591 and not -1848466584",
];

function card({ width, height }, lines, input) {
  const screen = new Frame(width, height);
  drawTestCard(screen, lines, input);
  return (x, y) => screen.pixels[y * width + x];
}

const along = (count, pixel) =>
  Array.from({ length: count }, (_, i) => pixel(i));

describe("the test card", () => {
  const sizes = new Map(BOARDS.map((b) => [`${b.width}×${b.height}`, b]));
  for (const [name, size] of sizes) {
    const { width, height } = size;

    it(`has pure colours along its top, and a line on every edge, at ${name}`, () => {
      const at = card(size, FIGURES, 0);
      expect(along(4, (i) => at((width * (2 * i + 1)) >> 3, 4))).to.eql([
        0xf800, 0x07e0, 0x001f, 0xffff,
      ]);
      const edges = [
        along(width, (x) => [at(x, 0), at(x, height - 1)]),
        along(height, (y) => [at(0, y), at(width - 1, y)]),
      ];
      expect(new Set(edges.flat(2))).to.eql(new Set([YELLOW]));
    });

    it(`keeps the longest report clear of its last line, at ${name}`, () => {
      const foot = (at) =>
        along(12, (y) => along(width, (x) => at(x, height - 1 - y)));
      expect(foot(card(size, FIGURES, 0))).to.eql(foot(card(size, [], 0)));
    });
  }

  it("crosses a touch, and names each button in its own way", () => {
    const [size] = BOARDS;
    const at = card(size, [], withTouch(0, 250, 140));
    expect([at(250, 60), at(40, 140), at(249, 60), at(40, 141)]).to.eql([
      YELLOW,
      YELLOW,
      0,
      0,
    ]);
    const pictures = [0, ...Object.values(Button)].map((input) => {
      const at = card(size, [], input);
      return along(12, (y) => along(90, (x) => at(x, 228 + y))).join();
    });
    expect(new Set(pictures).size).to.equal(pictures.length);
  });
});
