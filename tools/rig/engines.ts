/** Runs a program that has been laid out in a folder, on each of the two engines. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { RAM_MEGABYTES } from "./compile.js";
import { type Rig, RigError } from "./rig.js";
import { QEMU, execute } from "./toolchain.js";

/** The fields of each line that a program wrote. The first says what kind of line it is. */
export type Log = string[][];

export async function runOnXs(machine: string, folder: string): Promise<Log> {
  await execute(
    QEMU,
    [
      ...["-M", "virt", "-m", `${RAM_MEGABYTES}`, "-bios", "none"],
      ...["-nodefaults", "-display", "none", "-semihosting"],
      // This is what makes the instruction counter exact.
      ...["-icount", "shift=0"],
      ...["-kernel", machine],
    ],
    folder,
  );
  const lines = readFileSync(join(folder, "log"), "utf8").split("\n");
  if (lines.at(-2) !== "end") throw new RigError("XS stopped before the end");
  return lines.map((line) => line.split("\t"));
}

export async function runOnNode(folder: string): Promise<Log> {
  const log: Log = [];
  const rig: Pick<Rig, "file" | "measure" | "report"> = {
    file: (name) => new Uint8Array(readFileSync(join(folder, name))).buffer,
    measure: (_, work) => work(),
    report: (label, value) => void log.push(["report", label, `${value}`]),
  };
  const main = await import(pathToFileURL(join(folder, "main.js")).href);
  main.default(rig);
  return log;
}
