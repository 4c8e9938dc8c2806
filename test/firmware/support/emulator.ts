/**
 * Boots firmware in the emulator that POCOCASTER_EMULATOR names. POCOCASTER_EMULATED lists the
 * boards to boot, and is `cyd,xiao_esp32c3_ili9341` by default.
 *
 * The emulator is a program that takes a board's name and a file of its whole flash. It must:
 *
 * - print the serial console, write changes back to the file, and end on SIGTERM, while SIGKILL
 *   is a power cut;
 * - advance its clock 8 ns for each instruction, which is `-icount shift=3` in QEMU;
 * - model the display's SPI bus, with DMA;
 * - with `--stall`, hold back either core after that bus interrupts, and let the other run;
 * - with `--download --pty`, start in the ROM's loader, and print the path of a pseudo-terminal
 *   for its serial port.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { boardNamed } from "../../../tools/boards/firmware/board.js";
import { imagesOf } from "../../../tools/boards/firmware/image.js";
import { folderWith } from "../../support/command.js";

const {
  POCOCASTER_EMULATOR: EMULATOR,
  POCOCASTER_EMULATED: EMULATED = "cyd,xiao_esp32c3_ili9341",
} = process.env;

export const EMULATED_BOARDS = EMULATED.split(",").map(boardNamed);

/** With no emulator, Mocha lists these tests as pending. */
export const describeBoot = EMULATOR ? describe : describe.skip;

/** What the emulator's clock must advance for each instruction. */
export const INSTRUCTION_NANOSECONDS = 8;

/** A build with a console prints the SDK's instruments every second. */
const SILENCE_MILLISECONDS = 180_000;

/** A game that has failed like this will print nothing more of use. */
const FAILURE =
  /^pococaster: (?!no (touch|sound))|XS abort|Guru Meditation|abort\(\) was/;

/** Writes the files of `flash --image` into a flash chip's file, as esptool would: a new, erased one by default. */
export function writeFlash(firmware, file = erasedFlash(firmware)) {
  const bytes = fs.readFileSync(file);
  for (const image of imagesOf(firmware)) {
    image.bytes.copy(bytes, image.address);
  }
  fs.writeFileSync(file, bytes);
  return file;
}

function erasedFlash({ flashBytes }) {
  const folder = folderWith({ "flash.bin": Buffer.alloc(flashBytes, 0xff) });
  return path.join(folder, "flash.bin");
}

/**
 * Powers the board on, and off again once a line matches `last`. Gives the
 * console's lines, but for the instruments. Throws with them if no such line comes.
 */
export async function boot(board, flash, last, ...options) {
  const child = spawn(EMULATOR, [board.id, flash, ...options], {
    stdio: "pipe",
  });
  const closed = once(child, "close");
  const silence = setTimeout(() => child.kill(), SILENCE_MILLISECONDS);
  const lines = [];
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  for await (const line of readline.createInterface(child.stdout)) {
    silence.refresh();
    if (line && !line.startsWith("instruments")) lines.push(line);
    if (last.test(line) || FAILURE.test(line)) break;
  }
  clearTimeout(silence);
  child.stdout.resume();
  child.kill();
  await closed;
  if (last.test(lines.at(-1) ?? "")) return lines;
  throw new Error(
    `${board.id} printed no line like ${last}. Its console ended:\n${lines.slice(-20).join("\n")}\n${errors}`,
  );
}
