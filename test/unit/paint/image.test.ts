import { expect } from "chai";
import fc from "fast-check";
import { Frame, Pack, rgb } from "../../../src/index.js";
import { compilePack } from "../../../tools/building/pack/compile.js";
import { draw } from "../images/files.js";

const [WIDTH, HEIGHT, BACK] = [40, 150, 0x1234];

const packOf = (...pictures) =>
  new Pack(
    compilePack({
      levels: [],
      images: pictures.map((picture, i) => ({ name: `i${i}`, picture })),
    }),
  );

/** Columns of stretches that are clear, plain or speckled, in few colours or in thousands. */
const anyPicture = fc
  .record({
    width: fc.integer({ min: 1, max: 50 }),
    height: fc.noBias(fc.integer({ min: 1, max: 200 })),
    stretch: fc.constantFrom(1, 5, 6, 7, 64, 65, 130),
    colours: fc.constantFrom(1, 3, 256, 257, 60000),
  })
  .map(({ width, height, stretch, colours }) =>
    draw(width, height, (x, y) => {
      const kind = (x + Math.floor(y / stretch)) % 3;
      const n = (kind === 1 ? x : x * 331 + y * 7) % colours;
      const [red, green, blue] = [
        (n >> 11) << 3,
        ((n >> 5) & 63) << 2,
        (n & 31) << 3,
      ];
      return (
        ((red << 24) | (green << 16) | (blue << 8) | (kind ? 128 : 127)) >>> 0
      );
    }),
  );

/** Each paints as one kind of screen does. */
const SCREENS = {
  "a painter": (frame) => frame,
  fills: (frame) => Object.assign(frame, { hasPixels: false }),
  "narrow bands, high byte first": (frame) => {
    const swap = (pixels) => Buffer.from(pixels.buffer).swap16();
    const paint = frame.paint.bind(frame);
    frame.paint = (painter, ...rest) => {
      swap(frame.pixels);
      paint(
        (band, ...others) => {
          for (let left = band.left; left < band.right; left += 3) {
            const right = Math.min(left + 3, band.right);
            painter({ ...band, left, right, isSwapped: true }, ...others);
          }
        },
        ...rest,
      );
      swap(frame.pixels);
    };
    return frame;
  },
};

describe("drawImage", () => {
  for (const [name, adapt] of Object.entries(SCREENS)) {
    it(`copies each opaque pixel that is in the area, with ${name}`, () => {
      const place = fc.integer({ min: -70, max: 70 });
      const holds = (picture, left, top) => {
        const pack = packOf(
          draw(3, 2, () => 0xff0000ff),
          picture,
        );
        const frame = adapt(new Frame(WIDTH, HEIGHT, pack));
        frame.pixels.fill(BACK);
        frame.begin(2, 3, WIDTH - 5, HEIGHT - 7);
        frame.drawImage(pack.image("I1"), left, top);
        const { width, height, data } = picture;
        return frame.pixels.every((pixel, i) => {
          const [x, y] = [i % WIDTH, Math.floor(i / WIDTH)];
          const [u, v] = [x - left, y - top];
          const at = (v * width + u) * 4;
          const shows =
            x >= 2 &&
            x < WIDTH - 3 &&
            y >= 3 &&
            y < HEIGHT - 4 &&
            u >= 0 &&
            u < width &&
            v >= 0 &&
            v < height &&
            data[at + 3] >= 128;
          return pixel === (shows ? rgb(...data.subarray(at, at + 3)) : BACK);
        });
      };
      fc.assert(fc.property(anyPicture, place, place, holds), {
        seed: 1,
        numRuns: 80,
      });
    });
  }

  it("knows each image's size, and takes image 0 as empty", () => {
    const pack = packOf(draw(320, 7, () => 0xffffffff));
    expect([pack.imageWidth(1), pack.imageHeight(1)]).to.eql([320, 7]);
    const frame = new Frame(2, 2, pack);
    frame.drawImage(0, 0, 0);
    expect([...frame.pixels]).to.eql([0, 0, 0, 0]);
  });

  it("names what is wrong with a call", () => {
    const pack = packOf(draw(1, 1, () => 0xffffffff));
    expect(() => pack.image("title")).to.throw('no image "title"');
    for (const image of [2, -1, 0.5, undefined]) {
      expect(() => new Frame(2, 2, pack).drawImage(image, 0, 0)).to.throw(
        `no image number ${image}`,
      );
    }
    expect(() => new Frame(2, 2).drawImage(1, 0, 0)).to.throw("screen.pack");
  });

  it("stores plain areas in a few bytes", () => {
    const pack = packOf(draw(320, 240, (x, y) => (y < 120 ? 0x336699ff : 0)));
    expect(pack.images.bytes.length).to.be.below(320 * 12);
  });
});
