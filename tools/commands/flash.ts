import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { checkOutput, extensionOf, writeWhole } from "../files.js";
import { printable } from "../lines.js";
import type { Project } from "../project.js";
import {
  type LevelOptions,
  TARGET_HELP,
  addLevelOptions,
  printWarning,
} from "./options.js";
import { grouped } from "./wording.js";

interface FlashOptions extends LevelOptions {
  board?: string;
  port?: string;
  debug?: boolean;
  benchmark?: boolean;
  image?: string;
}

export function registerFlash(program: Command): void {
  const command = program
    .command("flash")
    .description("build a board's firmware, and flash it")
    .argument("[LEVEL]", TARGET_HELP)
    .option("--board <NAME>", "such as cyd; the project remembers it")
    .option(
      "--port <PORT>",
      "the board's serial port (default: look for it)",
      parsePort,
    )
    .option("--debug", "flash a debug build, and start xsbug")
    .option("--benchmark", "play the game's benchmark replay, and report on it")
    .addOption(
      new Option(
        "--image <FILE>",
        "write one .bin file that others can flash, and use no board",
      )
        .argParser(parseImageName)
        .conflicts("port"),
    );
  addLevelOptions(command).action(flash);
}

async function flash(target: string | undefined, options: FlashOptions) {
  const { loadProject } = await import("../project.js");
  const boards = await import("../firmware/board.js");
  const { findToolchain } = await import("../firmware/toolchain.js");
  const { buildFirmware } = await import("../firmware/build.js");
  const deploy = await import("../firmware/deploy.js");
  const { image, debug, benchmark } = options;

  const named =
    options.board === undefined ? undefined : boards.boardNamed(options.board);
  const project = await loadProject(target, options, printWarning);
  const file = projectFileOf(project);
  const board = named ?? boards.rememberedBoard(file);
  if (image) checkOutput(image, project.files);
  if (named && file && boards.rememberBoard(file, board)) {
    console.error(`Set "board" to "${board.id}" in ${path.basename(file)}.`);
  }

  const sdk = findToolchain();
  (await import("../project/identity.js")).ensureId(project);
  console.error(
    `Building for the ${board.name}. The first time compiles ESP-IDF and XS, and takes some minutes.`,
  );
  const firmware = await buildFirmware(sdk, project, board, {
    output: path.join(file ? project.root : process.cwd(), "build", "firmware"),
    // A release has no serial console for the report.
    kind: debug ? "debug" : benchmark ? "instrument" : "release",
    settings: { benchmark },
  });
  const { appBytes, appRoom, chip } = firmware;
  console.log(
    `The game takes ${grouped(appBytes)} of the board's ${grouped(appRoom)} bytes.`,
  );

  if (image) {
    writeWhole(image, deploy.mergeImage(sdk, firmware), project.files);
    const name = printable(path.basename(image));
    console.log(
      `Wrote ${printable(image)}. Flash it at address 0, from a browser or with:\n  esptool --chip ${chip} write-flash 0 ${/^[\w.-]+$/.test(name) ? name : "FILE"}`,
    );
    return;
  }
  const port = options.port ?? process.env.UPLOAD_PORT;
  if (debug) return deploy.debugOnBoard(sdk, firmware, port);
  deploy.writeToBoard(sdk, firmware, port);
  console.log("Flashed. If the game does not start, press the board's reset.");
  if (benchmark) deploy.showConsole(sdk, firmware, port);
}

/** A level or a pack on its own has none. */
function projectFileOf({ root, files }: Project): string | undefined {
  return files.find(
    (file) => path.relative(root, file).toLowerCase() === "pococaster.json",
  );
}

/** The SDK's makefile hands the port to a shell. */
function parsePort(text: string): string {
  if (/^[\w/\\][\w/\\.:+@-]*$/.test(text)) return text;
  throw new InvalidArgumentError(
    "Give a serial port, such as /dev/ttyUSB0, /dev/cu.usbserial-10 or COM3.",
  );
}

/** Any other name could be a slip, which would overwrite a level or a source file. */
function parseImageName(text: string): string {
  if (extensionOf(text) === ".bin") return text;
  throw new InvalidArgumentError("Give a name that ends in .bin.");
}
