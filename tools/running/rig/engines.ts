/** Runs a program that has been laid out in a folder, on each of the two engines. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { RAM_MEGABYTES } from "./compile.js";
import { type Cost, type Rig, type Sample, RigError } from "./rig.js";
import { QEMU, execute } from "./toolchain.js";

/** The fields of each line that a program wrote. The first says what kind of line it is. */
export type Log = string[][];

/** Reads a "cost" or a "line" entry, less its first field. */
export function costOf([, instructions, floatOps, bytes]: string[]): Cost {
  return { instructions: +instructions, floatOps: +floatOps, bytes: +bytes };
}

/** The fields after the first, in the entries of one kind. */
export function entriesOf(log: Log, kind: string): string[][] {
  return log.filter((line) => line[0] === kind).map((line) => line.slice(1));
}

/** A line of a module's JavaScript, as the profiler reached it from one chain of callers. */
export interface Site {
  module: string;
  line: number;
  caller: Site | undefined;
}

/** By the number that is the fifth field of a "line" entry. */
export function sitesIn(log: Log): Site[] {
  const sites: Site[] = [];
  for (const [number, caller, module, line] of entriesOf(log, "site")) {
    sites[+number] = { module, line: +line, caller: sites[+caller] };
  }
  return sites;
}

/** Each sample in turn, less the cost of the first, which is of an empty function. */
export function samplesIn(log: Log): [label: string, Sample][] {
  const [empty, ...entries] = entriesOf(log, "cost");
  return entries.map((entry) => {
    const painting = { instructions: +entry[4], pixels: +entry[5] };
    const sample = { ...costOf(entry), painting };
    sample.instructions -= costOf(empty).instructions;
    return [entry[0], sample];
  });
}

/** A program threw, or XS gave up. Only the profiling build knows the module and line. */
export class XsFault extends RigError {
  constructor(
    message: string,
    readonly module: string,
    readonly line: number,
  ) {
    super(message);
  }
}

export async function runOnXs(
  machine: string,
  folder: string,
  signal?: AbortSignal,
): Promise<Log> {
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
    signal,
  );
  const text = readFileSync(join(folder, "log"), "utf8");
  const fault = /^fault\t(.*)\t(\d+)\n([^]*)/m.exec(text);
  if (fault) throw new XsFault(fault[3], fault[1], +fault[2]);
  const lines = text.split("\n");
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
