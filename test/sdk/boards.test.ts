import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { BOARDS } from "../../boards/table.js";
import { rotatedPlacement } from "../../host/input/placement.js";
import { runTool } from "../../tools/boards/sdk/sdk.js";
import { deepestStack } from "../support/call-graph.js";
import { OUTPUT, inPackage, sdk, writeFolder } from "./support/build.js";
import { writeDemoPack } from "./support/demo.js";
import { compile, dryBuild } from "./support/dry-build.js";
import { heardFrom } from "./support/amplifier.js";
import { panelOf, st7789Scan } from "./support/panel.js";

/** An app's manifest for a board, once the SDK has merged all that it includes. */
function merged(platform, manifest) {
  const folder = writeFolder("merged", manifest);
  runTool(sdk, "mcconfig", ["-p", platform, "-o", OUTPUT], folder);
  const target = platform.replace("sim/", `${sdk.system}/`);
  const work = path.join(OUTPUT, "tmp", target, "release/merged");
  const read = (file) => fs.readFileSync(path.join(work, file), "utf8");
  const idf = platform.startsWith("esp32") && idfSettings({ work, read });
  return { ...JSON.parse(read("manifest_flat.json")), idf };
}

/** With none of pococaster's settings: what the SDK itself does on a board. */
function stockManifest(platform) {
  const include = ["base", "commodetto"].map(
    (name) => `$(MODDABLE)/examples/manifest_${name}.json`,
  );
  return merged(platform, { include });
}

/** A source, with any others that it includes from its own folder. */
function readC(file) {
  if (!fs.existsSync(file)) return "";
  return fs
    .readFileSync(file, "utf8")
    .replace(/#include "(.*\.c)"/g, (_, name) =>
      readC(path.resolve(file, "..", name)),
    );
}

/** A file that mcconfig has written for ESP-IDF. */
function readForIdf({ work, read }, file) {
  const project = fs.readdirSync(work).find((name) => /^xsProj-/.test(name));
  return read(`${project}/${file}`);
}

/** Those of ESP-IDF's settings that are on, or have a value. */
function idfSettings(build) {
  return readForIdf(build, "sdkconfig.mc").match(/(?<=^CONFIG_)\w+=(?!n$).+/gm);
}

const hasPsram = (build) => idfSettings(build).includes("SPIRAM=y");

/** Some targets spell out ESP-IDF's own defaults, set up a watchdog and a console, or keep malloc out of PSRAM. */
const NOT_NEEDED =
  /^(ESP32_ECO3_|ESP32_REV_MIN=|ESPTOOLPY_AFTER=|ESP_TASK_WDT_|(ESP_)?CONSOLE_UART|SPIRAM_(TYPE_AUTO|BOOT_INIT|BANKSWITCH|USE_CAPS))/;

const OUR_C = ["glue.c", "layers.c", "screen-poco.c", "meter.c"];

/** For the C that the SDK generates. */
const LENIENT = "C_FLAGS_SUBPLATFORM=";

/** An amplifier on I2S gets all but the last bit. */
const LOUD_SAMPLES = [0, 1000, 32766, -32768, 20000, -16386];

const busOf = ({ defines }) => defines.ili9341p8 ?? defines.ili9341;
const cornersOf = ({ width, height }) => [
  [0, 0],
  [width - 1, 0],
  [0, height - 1],
  [width - 1, height - 1],
];

describe("the demo's dry build", function () {
  this.timeout(600_000);
  before(writeDemoPack);

  for (const board of BOARDS) {
    describe(`for the ${board.name}`, () => {
      let build, stock;
      before(() => {
        build = dryBuild(inPackage(), board);
        // The Cheap Yellow Display's panel is wired as the Moddable Zero's.
        stock = stockManifest(
          board.id.startsWith("cyd") ? "esp32/moddable_zero" : board.platform,
        );
      });

      it("compiles, preloads and links with no warning, and has the pack", () => {
        // Some of the SDK's own targets have warnings.
        const ours = /pococaster|demo|cyd|no \w+ match/;
        const warnings = build.log.match(/^.*(warning|error):.*$/gim) ?? [];
        expect(warnings.filter((line) => ours.test(line))).to.deep.equal([]);
        expect(build.read("mc.resources.c"))
          .to.contain('"game.pack"')
          .and.contain('"game.pack.name"');
        expect(build.read("makefile")).to.match(/-p \S*game\/game\.xsb/);
      });

      it("has C for every native function", () => {
        const sources = new Set(
          build.read("makefile").match(/(?<=\.c\.o: )\/\S+\.c\b/g),
        );
        const code = [...sources].map(readC).join("");
        const natives = build
          .read("mc.xs.h")
          .match(/(?<=extern void )\w+(?=\((xsMachine|void))/g);
        expect(natives).to.include("xs_pc_screen_paint");
        expect(
          natives.filter(
            (name) => !new RegExp(`void ${name}\\s*\\(`).test(code),
          ),
        ).to.deep.equal([]);
      });

      it("has C that the board's makefile compiles with no warning, and that needs little stack", () => {
        compile(build, OUR_C);
        // Records nest three deep. test/native has the kernels' own stack.
        const graphs = OUR_C.map((file) => build.read(`${file}.ci`));
        const isIndirect = (name) => name.endsWith("paintAll");
        expect(deepestStack(graphs, { depth: 4, isIndirect })).to.be.within(
          200,
          2047,
        );
      });

      it("keeps Poco's bands out of PSRAM, where the parallel bus refuses them unless they are aligned", () => {
        expect(build.manifest.defines.poco?.dma === 1).to.equal(
          hasPsram(build),
        );
      });

      it("has the panel's own byte order, the table's rotation and speaker, and the SDK's own clock", () => {
        const { config, defines, modules } = build.manifest;
        expect([config.format, config.rotation]).to.deep.equal([
          "RGB565BE",
          board.rotation,
        ]);
        const { hz } = busOf(stock);
        expect(busOf(build.manifest).hz).to.equal(hz);
        // ESP-IDF divides 80 MHz by the whole number that comes nearest.
        const [clock] = [1, 2, 3, 4, 5]
          .map((divisor) => 80e6 / divisor)
          .sort((a, b) => Math.abs(a - hz) - Math.abs(b - hz));
        expect(board.bus.hertz).to.be.closeTo(clock, 50_000);
        expect(defines.ili9341p8 ? 8 : 1).to.equal(board.bus.bits);
        expect(config.speaker in modules, "its audio module").to.equal(
          board.speaker,
        );
        expect(build.read("makefile"))
          .to.contain("/preference.xsb")
          .and.contain("/pins/digital.xsb");
      });

      it("has the table's slots, in a heap that cannot grow past its memory, and ample stack", () => {
        const { static: staticBytes, heap, stack } = build.manifest.creation;
        expect(stack).to.equal(1024);
        if (staticBytes) expect(board.memory).to.deep.equal({ staticBytes });
        else
          expect(heap).to.deep.equal({
            initial: board.memory.slots,
            incremental: 0,
          });
      });

      it("has the SDK's settings for ESP-IDF, but starts at once and prefers internal RAM", () => {
        const ours = idfSettings(dryBuild(inPackage(), board, "release"));
        const lost = stock.idf.filter((line) => !ours.includes(line));
        expect(lost.filter((line) => !NOT_NEEDED.test(line))).to.deep.equal([]);
        expect(ours).to.include("BOOTLOADER_SKIP_VALIDATE_ALWAYS=y");
        expect(build.manifest.config.startupSound).to.equal("");
        if (!hasPsram(build)) return;
        expect(ours).to.include("SPIRAM_MALLOC_ALWAYSINTERNAL=131072");
        expect(readForIdf(build, "sdkconfig.mc")).to.match(
          /^CONFIG_SPIRAM_MEMTEST=n/m,
        );
      });

      it("has the SDK's SPI driver only through the file that keeps it on one core", () => {
        expect(build.read("makefile"))
          .to.contain("/spi-on-one-core.c")
          .and.not.contain("/modSPI.c");
      });

      if (board.speaker) {
        it("gives its speaker each sample as it was mixed, and in order", () => {
          expect(heardFrom(build, LOUD_SAMPLES)).to.deep.equal(LOUD_SAMPLES);
        });
      }

      it("reads its touch chip in the frame, and not through messages", () => {
        expect(build.read("makefile")).not.to.contain("ft6206_async.js");
      });

      it("scans along wall columns, and puts the picture and touches where the SDK's own settings would", () => {
        const { width, height } = board;
        if (board.bus.bits === 8) {
          const bus = busOf(build.manifest);
          return expect([bus.width, bus.height]).to.deep.equal([height, width]);
        }
        // The Moddable Two has the same chip, and its makers' start-up is known to work.
        if (board.id === "cyd2usb") {
          const two = st7789Scan(stockManifest("esp32/moddable_two"));
          expect(st7789Scan(stock)).not.to.equal(two);
          return expect(st7789Scan(build.manifest)).to.equal(two);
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

  for (const kind of ["debug", "release"]) {
    it(`fits the smallest flash in a ${kind} build`, () => {
      const build = dryBuild(inPackage(), BOARDS[0], kind);
      const sizes = {
        C: compile(build, OUR_C),
        "all modules, with the SDK's": compile(build, ["mc.xs.c"], LENIENT),
        resources: compile(build, ["mc.resources.c"], LENIENT),
      };
      console.log(`\n    Flash in bytes, ${kind}: ${JSON.stringify(sizes)}`);
      const [, partition] = readForIdf(build, "partitions.csv").match(
        /^factory,.*,\s*(0x\w+)/m,
      );
      // Half is left for XS itself and ESP-IDF.
      expect(
        Object.values(sizes).reduce((sum, size) => sum + size),
      ).to.be.below(partition / 2);
    });
  }

  it("gives the simulator a board's stack, and turns no picture that is already in landscape", () => {
    const include = [inPackage("host/manifest.json")];
    for (const [skin, rotation] of [
      ["moddable_two", 90],
      ["m5stack", 0],
    ]) {
      const { config, creation } = merged(`sim/${skin}`, { include });
      expect(config.rotation, skin).to.equal(rotation);
      expect(creation).to.deep.equal({
        ...stockManifest(`sim/${skin}`).creation,
        stack: 1024,
      });
    }
  });

  it("has a console in the build that docs/boards.md gives for benchmark mode", () => {
    const page = fs.readFileSync(inPackage("docs/boards.md"), "utf8");
    const [, command] = page.match(/^mcconfig (.*benchmark=1)/m);
    const args = command.split(" ").filter((word) => word !== "-m");
    const log = runTool(sdk, "mcconfig", [...args, "-o", OUTPUT], inPackage());
    expect(log).not.to.match(/error/i);
    const kind = args.includes("-i") ? "instrument" : "release";
    const work = path.join(OUTPUT, "tmp", BOARDS[0].platform, kind);
    const file = `${path.basename(inPackage())}/xsProj-esp32/sdkconfig.mc`;
    expect(fs.readFileSync(path.join(work, file), "utf8"))
      .to.match(/^CONFIG_ESP_CONSOLE_UART_DEFAULT=y/m)
      .and.not.match(/^CONFIG_ESP_CONSOLE_NONE=y/m);
  });

  describe("with the settings of docs/wiring.md", () => {
    const page = fs.readFileSync(inPackage("docs/wiring.md"), "utf8");
    const [panel, , touch] = [...page.matchAll(/```json\n([^`]*)```/g)].map(
      ([, text]) => JSON.parse(text),
    );
    const config = { ...panel.config, ...touch.config };
    const manifest = {
      include: [inPackage("manifest.json")],
      config,
      defines: panel.defines,
    };

    for (const id of ["moddable_zero", "xiao_esp32s3_ili9341"]) {
      it(`gives an I2S amplifier each sample as it was mixed, and in order, on ${id}`, () => {
        const i2s = { bck_pin: 1, lr_pin: 2, dataout_pin: 3 };
        const folder = writeFolder("wired", {
          include: [
            inPackage("manifest.json"),
            "$(MODDABLE)/modules/pins/i2s/manifest.json",
          ],
          defines: { audioOut: { i2s } },
        });
        const build = dryBuild(folder, { platform: `esp32/${id}` });
        expect(heardFrom(build, LOUD_SAMPLES)).to.deep.equal(LOUD_SAMPLES);
      });
    }

    for (const id of new Set(page.match(/(?<=esp32\/)\w+/g))) {
      it(`builds for ${id}`, () => {
        const board = { id, platform: `esp32/${id}` };
        const build = dryBuild(writeFolder("wired", manifest), board);
        compile(build, ["screen-poco.c"]);
        expect(build.log).not.to.match(/error/i);
        expect(build.manifest.config).to.deep.include({
          ...config,
          format: "RGB565BE",
          rotation: 90,
        });
        expect(build.read("makefile")).to.contain("/pins/digital.xsb");
        const header = build.read("mc.defines.h");
        for (const [group, values] of Object.entries(panel.defines)) {
          for (const [name, value] of Object.entries(values)) {
            const macro = `MODDEF_${group}_${name}`.toUpperCase();
            expect(header).to.match(RegExp(`#define ${macro} \\(?${value}\\b`));
          }
        }
      });
    }
  });
});
