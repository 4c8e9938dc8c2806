import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "chai";
import { Frame } from "../../src/index.js";
import { seeded } from "../support/levels.js";
import { randomView } from "../support/scenes.js";

const ARRAYS =
  "camera spans overlays cells tiles corners boxes skins light palette texels".split(
    " ",
  );
const STRICT = "-std=c99 -pedantic -Wall -Wextra -Wconversion -Werror".split(
  " ",
);
const SOURCE = "host/painter/painter.c";

/** A copy of what the painter reads, with how to paint it. */
function jobOf(view, how) {
  const arrays = ARRAYS.map((name) => view[name].map((value) => value));
  const { width, height } = view;
  return {
    width,
    height,
    arrays,
    quarters: 0,
    swap: 0,
    band: 16,
    keep: 0,
    ...how,
  };
}

function encode({ width, height, quarters, swap, band, keep, arrays }) {
  const counts = arrays.map((array) => array.length);
  const head = Uint32Array.of(
    width,
    height,
    quarters,
    swap,
    band,
    keep,
    ...counts,
  );
  return [head, ...arrays].map((array) => Buffer.from(array.buffer));
}

/** The reference painter's pixels, as a panel that is turned clockwise would take them. */
function expected(view, { quarters = 0, swap = 0 }) {
  const frame = new Frame(view.width, view.height);
  frame.drawView(view, 0, 0);
  let { pixels, width, height } = frame;
  for (let turn = 0; turn < quarters; turn++) {
    const before = pixels;
    pixels = before.map(
      (_, i) =>
        before[(height - 1 - (i % height)) * width + Math.floor(i / height)],
    );
    [width, height] = [height, width];
  }
  const bytes = Buffer.from(pixels.buffer);
  return swap ? bytes.swap16() : bytes;
}

describe("the native painter", function () {
  this.timeout(300000);
  let folder;

  function paint(jobs) {
    const input = Buffer.concat(jobs.flatMap(encode));
    const output = execFileSync(join(folder, "driver"), {
      input,
      maxBuffer: 1 << 28,
    });
    let at = 0;
    return jobs.map((job) =>
      output.subarray(at, (at += job.width * job.height * 2)),
    );
  }

  function expectSame(jobs, wanted) {
    paint(jobs).forEach((bytes, i) => {
      const first = wanted[i].findIndex((byte, at) => byte !== bytes[at]);
      expect(first, `the first wrong byte of scene ${i}`).to.equal(-1);
    });
  }

  before(() => {
    folder = mkdtempSync(join(tmpdir(), "pococaster-"));
    execFileSync("gcc", [
      ...STRICT,
      ...[
        "-g",
        "-O1",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
      ],
      ...[
        "-Ihost/painter",
        SOURCE,
        "test/native/driver.c",
        "-o",
        join(folder, "driver"),
      ],
    ]);
  });
  after(() => rmSync(folder, { recursive: true }));

  it("gives the reference painter's pixels in every rotation, byte order and band size", () => {
    const random = seeded(11);
    const [jobs, wanted] = [[], []];
    for (let i = 0; i < 1200; i++) {
      const view = randomView(random);
      const how = { quarters: i & 3, swap: (i >> 2) & 1, band: 1 + (i % 37) };
      jobs.push(jobOf(view, how));
      wanted.push(expected(view, how));
    }
    expectSame(jobs, wanted);
  });

  it("keeps nothing stale from one frame to the next", () => {
    const random = seeded(12);
    const [jobs, wanted] = [[], []];
    const add = (view) => {
      jobs.push(jobOf(view, { keep: 1 }));
      wanted.push(expected(view, {}));
    };
    for (let i = 0; i < 60; i++) {
      const view = randomView(random);
      add(view);
      view.setFlash(0xf800, 9);
      add(view);
      view.setFlash(0x001f, 9);
      add(view);
      view.palette = view.palette.map((colour, at) =>
        at > 200 ? ~colour : colour,
      );
      add(view);
    }
    const largest = { ...jobs[0], width: 120, height: 90, keep: 0 };
    expectSame([largest, ...jobs], [Buffer.alloc(0), ...wanted]);
  });

  it("stays in bounds whatever is damaged or cut short", () => {
    const random = seeded(13);
    const below = (limit) => Math.floor(random() * limit);
    const extremes = [
      0,
      -1,
      1,
      2 ** 31 - 1,
      -(2 ** 31),
      2 ** 29,
      -(2 ** 29),
      2 ** 22,
      4000,
      -4000,
    ];
    const jobs = [];
    for (let i = 0; i < 300; i++) {
      const view = randomView(random);
      for (let copy = 0; copy < 12; copy++) {
        const job = jobOf(view, { quarters: below(4), band: 1 + below(40) });
        for (let harms = 1 + below(4); harms > 0; harms--) {
          const which = below(2) ? below(3) : below(ARRAYS.length);
          const array = job.arrays[which];
          if (random() < 0.15)
            job.arrays[which] = array.slice(0, below(array.length));
          for (
            let n = which === 0 ? 1 : 1 + below(Math.min(array.length, 300));
            n > 0;
            n--
          ) {
            const at = below(array.length);
            array[at] = [
              array[at] ^ (1 << below(32)),
              below(2 ** 32),
              extremes[below(extremes.length)],
            ][below(3)];
          }
        }
        jobs.push(job);
      }
    }
    const drawn = paint(jobs).filter((bytes) => bytes.some(Boolean));
    expect(drawn.length, "scenes that got past the camera's check").to.be.above(
      jobs.length / 2,
    );
  });

  it("compiles without a warning for a 32-bit processor", () => {
    const target = ["-march=rv32imac", "-mabi=ilp32", "-Os", "-ffreestanding"];
    const output = ["-c", SOURCE, "-o", join(folder, "painter.o")];
    const said = execFileSync("riscv64-unknown-elf-gcc", [
      ...STRICT,
      ...target,
      ...output,
    ]);
    expect(String(said)).to.equal("");
  });
});
