/**
 * Which serial port a board is on. The SDK is always told: left to itself, it
 * takes the last board that it saw, even when it is given a port that is not there.
 */
import { statOf } from "../../reading/files.js";
import { type Sdk, runTool } from "../sdk/sdk.js";

/** Throws unless a device is there. A Windows port is no file, and esptool says if it is missing. */
export function checkPort(port: string): void {
  // The SDK's makefile hands the port to a shell.
  if (!/^[\w/\\][\w/\\.:+@-]*$/.test(port)) {
    throw new Error(
      `${JSON.stringify(port)} is not a serial port. Give one such as /dev/ttyUSB0, /dev/cu.usbserial-10 or COM3`,
    );
  }
  if (process.platform === "win32" || statOf(port)?.isCharacterDevice()) return;
  throw new Error(
    `there is no serial port ${port}. Plug the board in, or name no port to look for it`,
  );
}

/** The port that is named, or else the first where esptool finds this kind of chip. */
export function portFor(
  sdk: Sdk,
  chip: string,
  named: string | undefined,
): string {
  const port = named ?? lookFor(sdk, chip);
  checkPort(port);
  return port;
}

function lookFor(sdk: Sdk, chip: string): string {
  const missing = (log: string) =>
    new Error(
      `${log}\nno board was found. Check that its cable carries data, name its --port, or hold its BOOT button while you plug it in`,
    );
  let log;
  try {
    log = runTool(sdk, "esptool", ["--chip", chip, "read-mac"], process.cwd());
  } catch (error) {
    throw missing((error as Error).message);
  }
  const port = /Connected to .+ on (\S+):/.exec(log)?.[1];
  if (!port) throw missing(log);
  return port;
}
