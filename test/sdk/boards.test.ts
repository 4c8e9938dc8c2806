import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { BOARDS } from "../../host/boards.js";
import { rotatedPlacement } from "../../host/input/placement.js";
import { runTool } from "../../tools/sdk/sdk.js";
import {
  OUTPUT,
  SMALL_RAM,
  inPackage,
  sdk,
  writeFolder,
} from "./support/build.js";
import { writeDemoPack } from "./support/demo.js";
import { dryBuild } from "./support/dry-build.js";
import { panelOf } from "./support/panel.js";

/** An app's manifest for a board, once the SDK has merged all that it includes. */
function merged(platform, manifest) {
  const folder = writeFolder("merged", manifest);
  runTool(sdk, "mcconfig", ["-p", platform, "-o", OUTPUT], folder);
  const work = path.join(OUTPUT, "tmp", platform, "release/merged");
  return JSON.parse(
    fs.readFileSync(path.join(work, "manifest_flat.json"), "utf8"),
  );
}

/** With none of pococaster's settings: what the SDK itself does on a board. */
function stockManifest(platform) {
  const include = ["base", "commodetto"].map(
    (name) => `$(MODDABLE)/examples/manifest_${name}.json`,
  );
  return merged(platform, { include });
}

/** A source, with any others that it includes. */
function readC(file) {
  return fs
    .readFileSync(file, "utf8")
    .replace(/#include "(.*\.c)"/g, (_, name) =>
      readC(path.resolve(file, "..", name)),
    );
}

const busOf = ({ defines }) => defines.ili9341p8 ?? defines.ili9341;
const cornersOf = ({ width, height }) => [
  [0, 0],
  [width - 1, 0],
  [0, height - 1],
  [width - 1, height - 1],
];

describe("the demo's dry build", function () {
  this.timeout(600_000);
  let first;
  before(writeDemoPack);

  for (const board of BOARDS) {
    describe(`for the ${board.name}`, () => {
      let build, stock;
      before(() => {
        build = dryBuild(inPackage(), board, first);
        first ??= build;
        // The Cheap Yellow Display's panel is wired as the Moddable Zero's.
        stock = stockManifest(
          board.id === "cyd" ? "esp32/moddable_zero" : board.platform,
        );
      });

      it("compiles, preloads and links with no warning, and has the pack", () => {
        // Some of the SDK's own targets have warnings.
        const ours = /pococaster|demo|cyd|no \w+ match/;
        const warnings = build.log.match(/^.*(warning|error):.*$/gim) ?? [];
        expect(warnings.filter((line) => ours.test(line))).to.deep.equal([]);
        expect(build.read("mc.resources.c")).to.contain('"game.pack"');
        expect(build.read("makefile")).to.match(/-p \S*demo\/game\.xsb/);
      });

      it("has C for every native function", () => {
        const sources = new Set(
          build.read("makefile").match(/(?<=\.c\.o: )\/\S+\.c\b/g),
        );
        const code = [...sources].map(readC).join("");
        const natives = build
          .read("mc.xs.h")
          .match(/(?<=extern void )\w+(?=\((xsMachine|void))/g);
        expect(natives).to.include("xs_pc_screen_drawView");
        expect(
          natives.filter(
            (name) => !new RegExp(`void ${name}\\s*\\(`).test(code),
          ),
        ).to.deep.equal([]);
      });

      it("has the table's byte order, rotation and speaker, and the SDK's own clock and memory", () => {
        const { config, creation, defines, modules } = build.manifest;
        expect([config.format ?? "RGB565LE", config.rotation]).to.deep.equal([
          board.format,
          board.rotation,
        ]);
        expect(busOf(build.manifest).hz)
          .to.equal(board.bus.hertz)
          .and.equal(busOf(stock).hz);
        expect(defines.ili9341p8 ? 8 : 1).to.equal(board.bus.bits);
        const limits = stock.creation;
        expect(
          limits.static
            ? { staticBytes: limits.static }
            : { chunkBytes: limits.chunk.initial, slots: limits.heap.initial },
        ).to.deep.equal(board.memory);
        // An original ESP32 with no PSRAM cannot spare the SDK's heaps whole: they start small, and grow.
        const isRoomy = /six|core|s3|xiao/.test(board.id);
        expect(creation).to.deep.include(
          isRoomy ? { ...limits, main: creation.main } : SMALL_RAM,
        );
        expect(config.speaker in modules, "its audio module").to.equal(
          board.speaker,
        );
        expect(build.read("makefile"))
          .to.contain("/preference.xsb")
          .and.contain("/pins/digital.xsb");
      });

      it("scans along wall columns, and puts the picture and touches where the SDK's own settings would", () => {
        const { width, height } = board;
        if (board.bus.bits === 8) {
          const bus = busOf(build.manifest);
          return expect([bus.width, bus.height]).to.deep.equal([height, width]);
        }
        // M5Stack's ILI9342C is the one chip whose memory is wider than it is tall.
        const memory = board.id.startsWith("m5stack") ? [320, 240] : [240, 320];
        const ours = panelOf(build.manifest, memory);
        expect([ours.width, ours.height, ours.scan]).to.deep.equal([
          width,
          height,
          [height, width],
        ]);

        const plain = panelOf(
          { ...stock, config: { ...stock.config, rotation: 0 } },
          memory,
        );
        const { rotation, touchRotation = rotation } = build.manifest.config;
        const isTurned = plain.width !== width;
        // A touch panel reports in the frame that the SDK gives the screen.
        const touch = rotatedPlacement(
          board.controls === "touch" ? touchRotation : isTurned ? 90 : 0,
          board,
        );
        for (const [x, y] of cornersOf(plain)) {
          expect(ours.place(touch.x(x, y), touch.y(x, y))).to.deep.equal(
            plain.place(x, y),
          );
        }
      });
    });
  }

  it("has C that compiles for a 32-bit processor with no warning, and fits the smallest flash", () => {
    const { work } = dryBuild(inPackage(), BOARDS[0], first, "release");
    const folders = [
      "xs/includes",
      "xs/platforms",
      "xs/sources",
      "modules/commodetto",
      "modules/base/instrumentation",
    ];
    const flags = [
      "-c",
      "-Os",
      "-march=rv32imac",
      "-mabi=ilp32",
      "--specs=picolibc.specs",
    ];
    flags.push(
      "-DINCLUDE_XSPLATFORM",
      '-DXSPLATFORM="platform.h"',
      "-DkPocoRotation=90",
      "-DkCommodettoBitmapFormat=8",
    );
    for (const folder of [
      work,
      inPackage("test/sdk/support"),
      ...folders.map((name) => path.join(sdk.root, name)),
    ]) {
      flags.push("-isystem", folder);
    }
    const sizeOf = (source, ...more) => {
      runTool(
        sdk,
        "riscv64-unknown-elf-gcc",
        [...flags, ...more, source, "-o", "sized.o"],
        work,
      );
      const [text, data] = runTool(
        sdk,
        "riscv64-unknown-elf-size",
        ["sized.o"],
        work,
      ).match(/\d+/g);
      return +text + +data;
    };
    const strict = [
      "-Wall",
      "-Wextra",
      "-Werror",
      `-I${inPackage("host/painter")}`,
    ];
    const sizes = {
      C: ["painter/painter.c", "native/binding.c", "native/meter.c"]
        .map((file) => sizeOf(inPackage("host", file), ...strict))
        .reduce((sum, size) => sum + size),
      "all modules, with the SDK's": sizeOf("mc.xs.c"),
      resources: sizeOf("mc.resources.c"),
    };
    console.log(`\n    Flash in bytes: ${JSON.stringify(sizes)}`);
    // Half of a 4 MB board is left for XS itself and ESP-IDF.
    expect(Object.values(sizes).reduce((sum, size) => sum + size)).to.be.below(
      2 << 20,
    );
  });

  it("takes the settings of the example in docs/wiring.md", () => {
    const page = fs.readFileSync(inPackage("docs/wiring.md"), "utf8");
    const { config, defines } = JSON.parse(
      page.match(/```json\n([^`]*)```/)[1],
    );
    const include = [inPackage("host/manifest.json")];
    const manifest = merged("esp32/moddable_zero", {
      include,
      config,
      defines,
    });
    expect(manifest.defines.ili9341).to.include(defines.ili9341);
    expect(manifest.config).to.deep.include({
      ...config,
      rotation: 90,
      screen: "ili9341",
    });
  });
});
