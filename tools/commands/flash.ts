import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { extensionOf, statOf, writeWhole } from "../reading/files.js";
import type { Firmware } from "../boards/firmware/layout.js";
import { printable } from "../reading/lines.js";
import type { Project } from "../building/project.js";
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
  testCard?: boolean;
  player?: boolean;
  image?: string;
}

export function registerFlash(program: Command): void {
  const command = program
    .command("flash")
    .description("build a board's firmware, and flash it")
    .argument("[LEVEL]", TARGET_HELP)
    .option("--board <NAME>", "such as cyd; the project remembers it")
    .option("--port <PORT>", "the board's serial port (default: look for it)")
    .option("--debug", "flash a debug build, and start xsbug")
    .option("--benchmark", "play the game's benchmark replay, and report on it")
    .addOption(
      new Option(
        "--test-card",
        "show a picture that checks the board's colours, rotation and controls",
      ).conflicts("benchmark"),
    )
    .addOption(
      new Option(
        "--player",
        'flash the engine with no game, so that "install" can send games in seconds',
      ).conflicts(["debug", "benchmark", "testCard"]),
    )
    .addOption(
      new Option(
        "--image <FILE>",
        "write .bin files that others can flash, and use no board",
      )
        .argParser(parseImageName)
        .conflicts("port"),
    );
  addLevelOptions(command).action(flash);
}

async function flash(target: string | undefined, options: FlashOptions) {
  const { loadProject } = await import("../building/project.js");
  const boards = await import("../boards/firmware/board.js");
  const { describeToolchain, findToolchain } =
    await import("../boards/firmware/toolchain.js");
  const { buildFirmware } = await import("../boards/firmware/build.js");
  const { buildPlayer } = await import("../boards/firmware/player.js");
  const deploy = await import("../boards/firmware/deploy.js");
  const { checkPort, portFor } = await import("../boards/firmware/port.js");
  const { image, debug, benchmark, testCard } = options;

  // Asked now too, so that a slip does not cost a build.
  const namedPort = options.port ?? (process.env.UPLOAD_PORT || undefined);
  if (namedPort !== undefined && !image) checkPort(namedPort);

  const named =
    options.board === undefined ? undefined : boards.boardNamed(options.board);
  const project = options.player
    ? undefined
    : await loadProject(target, options, printWarning);
  const file = project ? projectFileOf(project) : projectFileIn(target);
  const board = named ?? boards.rememberedBoard(file);
  if (named && file && boards.rememberBoard(file, board)) {
    console.error(`Set "board" to "${board.id}" in ${path.basename(file)}.`);
  }

  const sdk = findToolchain();
  if (project)
    (await import("../building/project/identity.js")).ensureId(project);
  console.error(
    `Building for the ${board.name}. The first time compiles ESP-IDF and XS, and takes some minutes.`,
  );
  const root = file && path.resolve(path.dirname(file));
  const output = path.resolve(root ?? ".", "build", "firmware");
  const about = [
    `board: ${board.id}`,
    `game: ${printable(project?.name ?? "")}`,
    `built with: ${describeToolchain(sdk)}${debug ? ", to debug" : ""}`,
  ];
  // A release has no serial console for the report.
  const kind = debug ? "debug" : benchmark ? "instrument" : "release";
  const settings = benchmark || testCard ? { benchmark, testCard, about } : {};
  const firmware = project
    ? await buildFirmware(sdk, project, board, { output, kind, settings })
    : await buildPlayer(sdk, root, board, { output, kind });
  const { appBytes, appRoom, chip } = firmware;
  console.log(
    `The ${project ? "game" : "player"} takes ${grouped(appBytes)} of the board's ${grouped(appRoom)} bytes.`,
  );

  if (image) return writeImages(image, firmware, project?.files ?? []);
  const port = portFor(sdk, chip, namedPort);
  if (debug) return deploy.debugOnBoard(sdk, firmware, port);
  deploy.writeToBoard(sdk, firmware, port);
  console.log(
    project
      ? "Flashed. If the game does not start, press the board's reset."
      : 'Flashed. Now send it a game with "pococaster install".',
  );
  if (benchmark) deploy.showConsole(sdk, firmware, port);
}

/** Each file has its address in its name, so that none is taken for a whole image and written at 0. */
async function writeImages(name: string, firmware: Firmware, inputs: string[]) {
  const { imagesOf } = await import("../boards/firmware/image.js");
  const args = imagesOf(firmware).map(({ address, bytes }) => {
    const hex = `0x${address.toString(16)}`;
    const file = `${name.slice(0, -".bin".length)}-${hex}.bin`;
    writeWhole(file, bytes, inputs);
    console.log(`Wrote ${printable(file)}`);
    const base = path.basename(file);
    return `${hex} ${/^\w[\w.-]*$/.test(base) ? base : "FILE"}`;
  });
  console.log(
    `Flash each at the address in its name, from a browser or with:\n  esptool --chip ${firmware.chip} write-flash ${args.join(" ")}`,
  );
}

/** A level or a pack on its own has none. */
function projectFileOf({ root, files }: Project): string | undefined {
  return files.find(
    (file) => path.relative(root, file).toLowerCase() === "pococaster.json",
  );
}

/** The player needs no project, but takes its board and its wiring from one. */
function projectFileIn(folder: string | undefined): string | undefined {
  const file = path.join(folder ?? ".", "pococaster.json");
  if (statOf(file)) return file;
  if (folder === undefined) return undefined;
  throw new Error(
    'the player holds no game: send it one with "pococaster install"',
  );
}

/** Any other name could be a slip, which would overwrite a level or a source file. */
function parseImageName(text: string): string {
  if (extensionOf(text) === ".bin") return text;
  throw new InvalidArgumentError("Give a name that ends in .bin.");
}
