import { setTimeout as sleep } from "node:timers/promises";
import { type Command, Option } from "commander";
import type { Flash, Progress } from "../../sim/install/link.js";
import type { CartridgeFile } from "../boards/cartridge/file.js";
import { extensionOf } from "../reading/files.js";
import { printable } from "../reading/lines.js";
import {
  CARTRIDGE_EXTENSION,
  makeCartridge,
  warnOfKernels,
} from "./cartridge.js";
import { type LevelOptions, addLevelOptions } from "./options.js";

interface InstallFlags extends LevelOptions {
  port?: string;
  watch?: boolean;
  list?: boolean;
  remove?: string;
}

export function registerInstall(program: Command): void {
  const command = program
    .command("install")
    .description("send a game to a board that has the player")
    .argument(
      "[GAME]",
      "a .cart file, a level, or a project's folder (default: this folder)",
    )
    .option("--port <PORT>", "the board's serial port (default: look for it)")
    .option("--watch", "send it again whenever one of its files is saved")
    .addOption(
      new Option("--list", "show the board's games").conflicts([
        "watch",
        "remove",
      ]),
    )
    .addOption(
      new Option(
        "--remove <GAME>",
        "take a game off the board, by its title or id",
      ).conflicts("watch"),
    );
  addLevelOptions(command).action(run);
}

async function run(target: string | undefined, flags: InstallFlags) {
  const { list, remove } = await import("./shelf.js");
  const { remove: unwanted } = flags;
  if (flags.list) return onBoard(flags, list);
  if (unwanted !== undefined) {
    return onBoard(flags, (flash) => remove(flash, unwanted));
  }
  if (flags.watch) return watch(target, flags);
  await send((await cartridgeOf(target, flags)).cartridge, flags);
}

async function cartridgeOf(target: string | undefined, flags: InstallFlags) {
  if (target === undefined || extensionOf(target) !== CARTRIDGE_EXTENSION) {
    const { cartridge } = await makeCartridge(target, flags);
    return { cartridge, files: cartridge.files };
  }
  const { readCartridge } = await import("../boards/cartridge/file.js");
  return { cartridge: readCartridge(target), files: [target] };
}

async function send(cartridge: CartridgeFile, flags: InstallFlags) {
  const { install } = await import("./shelf.js");
  await onBoard(flags, (flash) => install(flash, cartridge, showProgress()));
  warnOfKernels(cartridge);
}

/** Only the first build can end it, since until then nothing says which files to watch. */
async function watch(target: string | undefined, flags: InstallFlags) {
  const { SETTLE_MS, fileSaved } = await import("../running/server/watch.js");
  const { signal } = new AbortController();
  let files: string[] = [];
  for (;;) {
    const startedMs = Date.now();
    try {
      const made = await cartridgeOf(target, flags);
      files = made.files;
      await send(made.cartridge, flags);
    } catch (error) {
      if (files.length === 0) throw error;
      const { message, place } = error as Error & { place?: { file: string } };
      if (place) files.push(place.file);
      show(message, console.error);
    }
    console.error("Watching for changes. Ctrl+C stops.");
    await fileSaved(files, startedMs, signal);
    await sleep(SETTLE_MS);
  }
}

async function onBoard(
  { port = process.env.UPLOAD_PORT || undefined }: InstallFlags,
  work: (flash: Flash) => Promise<string>,
): Promise<void> {
  const { withFlash } = await import("../../sim/install/link.js");
  const { findPort } = await import("../boards/cartridge/port.js");
  const { checkPort } = await import("../boards/firmware/port.js");
  if (port !== undefined) checkPort(port);
  show(await withFlash(await findPort(port), work), console.log);
}

/** A cartridge's title may be a stranger's text. */
function show(text: string, print: (text: string) => void): void {
  print(text.split("\n").map(printable).join("\n"));
}

/** A terminal gets one line that counts up, and a log a line for each quarter. */
function showProgress(): Progress {
  const { stderr } = process;
  let quarters = 0;
  return (done, total) => {
    const text = `Sending: ${Math.floor((done * 100) / total)}%`;
    const now = Math.floor((done * 4) / total);
    if (stderr.isTTY) stderr.write(`${text}${done < total ? "\r" : "\n"}`);
    else if (now > quarters) stderr.write(`${text}\n`);
    quarters = now;
  };
}
