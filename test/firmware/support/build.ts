/** Builds firmware for the tests, under build/firmware, where the next run finds what has not changed. */
import path from "node:path";
import { buildFirmware } from "../../../tools/boards/firmware/build.js";
import { findToolchain } from "../../../tools/boards/firmware/toolchain.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";

/** The games that are linked and booted, by the folder of their pococaster.json. */
export const GAMES = Object.entries({ demo: ".", heist: "examples/heist" }).map(
  ([name, folder]) => ({ name, folder: path.join(PACKAGE_ROOT, folder) }),
);

export const OUTPUT = path.join(PACKAGE_ROOT, "build", "firmware");

/** The first build for a board compiles all of ESP-IDF. */
export const TIMEOUT = 60 * 60_000;

/** Found at once, so that a run with no SDK or ESP-IDF stops with one message. */
const sdk = findToolchain();

export function build(project, board, kind, settings = {}) {
  return buildFirmware(sdk, project, board, { output: OUTPUT, kind, settings });
}
