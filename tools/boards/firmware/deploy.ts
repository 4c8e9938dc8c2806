/** Takes built firmware to a board. */
import { spawnSync } from "node:child_process";
import path from "node:path";
import type { Sdk } from "../sdk/sdk.js";
import type { BuiltFirmware } from "./build.js";
import type { Firmware } from "./layout.js";

/** ESP-IDF's own default. Cheap USB serial chips fail above it. */
const BAUD = "460800";

/** Writes the parts alone, so saved games stay. */
export function writeToBoard(
  sdk: Sdk,
  { folder, chip }: Firmware,
  port: string,
): void {
  const args = ["--chip", chip, "--baud", BAUD, "--port", port];
  if (show(sdk, "esptool", [...args, "write-flash", "@flash_args"], folder))
    return;
  throw new Error(
    "the board was not flashed. Check that its cable carries data, or hold its BOOT button while you plug it in",
  );
}

/** Shows the board's serial console, until the user leaves it. */
export function showConsole(
  sdk: Sdk,
  { folder }: Firmware,
  port: string,
): void {
  const args = ["--port", port, "monitor"];
  if (show(sdk, "idf.py", args, path.dirname(folder))) return;
  throw new Error("the board is flashed, but its console could not be shown");
}

/** The SDK flashes a debug build itself, since each kind of USB joins xsbug in its own way. */
export function debugOnBoard(
  sdk: Sdk,
  { mcconfig }: BuiltFirmware,
  port: string,
): void {
  const env = { UPLOAD_PORT: port };
  if (show(sdk, "mcconfig", [...mcconfig.args, "-m"], mcconfig.folder, env))
    return;
  throw new Error("mcconfig could not flash the board, or join it to xsbug");
}

/** Runs a tool on this terminal. Did it succeed? */
function show(
  sdk: Sdk,
  tool: string,
  args: readonly string[],
  cwd: string,
  env = {},
): boolean {
  const [command, ...rest] =
    sdk.system === "win" ? ["cmd.exe", "/c", tool, ...args] : [tool, ...args];
  const PATH = sdk.tools + path.delimiter + process.env.PATH;
  const { status } = spawnSync(command, rest, {
    cwd,
    stdio: "inherit",
    env: { ...process.env, MODDABLE: sdk.root, PATH, ...env },
  });
  return status === 0;
}
