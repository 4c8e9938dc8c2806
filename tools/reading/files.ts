/** Reading and writing users' files, with every failure as a `Problem`. */
import fs from "node:fs";
import path from "node:path";
import { getSystemErrorMap } from "node:util";
import { Problem } from "../problem.js";

export const MEGABYTE = 1 << 20;

/** The bytes of an ordinary file of at most `limit` bytes. Nothing else is even opened. */
export function readInput(file: string, limit: number): Buffer<ArrayBuffer> {
  return attempt(file, "read", () => {
    const stats = fs.statSync(file);
    checkOrdinary(file, stats);
    if (stats.size > limit) {
      throw new Problem(
        { file },
        `the file is too large: ${stats.size} bytes, and the limit is ${limit / MEGABYTE} MB`,
      );
    }
    // Some system files claim to be empty, and then never end.
    return stats.size === 0 ? Buffer.alloc(0) : fs.readFileSync(file);
  });
}

/** A UTF-8 file as text, without its byte order mark. */
export function readText(file: string, limit: number): string {
  const text = new TextDecoder().decode(readInput(file, limit));
  if (text.includes("\0")) {
    throw new Problem(
      { file },
      "the file is not UTF-8 text: if it is UTF-16 or a workbook, save it again as UTF-8",
    );
  }
  return text;
}

/**
 * Writes a file whole or not at all, and makes its folder. It refuses to
 * replace any of `inputs`, under whatever name.
 */
export function writeWhole(
  file: string,
  bytes: Uint8Array | string,
  inputs: readonly string[] = [],
): void {
  checkOutput(file, inputs);
  attempt(file, "written", () => {
    const target = statOf(file) ? fs.realpathSync(file) : file;
    const folder = path.dirname(target);
    const draft = path.join(folder, `.pococaster-${process.pid}.part`);
    fs.mkdirSync(folder, { recursive: true });
    try {
      fs.writeFileSync(draft, bytes, { flag: "wx" });
      fs.renameSync(draft, target);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}

/** Refuses what `writeWhole` would refuse, for a caller with long work to do first. */
export function checkOutput(file: string, inputs: readonly string[]): void {
  const existing = statOf(file);
  if (!existing) return;
  checkOrdinary(file, existing);
  for (const input of inputs) {
    const stats = statOf(input);
    if (stats?.ino === existing.ino && stats.dev === existing.dev) {
      throw new Problem(
        { file },
        "this is one of the inputs: choose another name for the output",
      );
    }
  }
}

/** What is at a path, or undefined if nothing can be found there. */
export function statOf(file: string): fs.BigIntStats | undefined {
  try {
    return fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The names in a folder, in the same order on every system. */
export function listFolder(folder: string): string[] {
  return attempt(folder, "read", () => fs.readdirSync(folder).sort());
}

/** Sorts names so that "walk10" follows "walk9". */
export function byNumber(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}

/** In lower case, with its dot. */
export function extensionOf(file: string): string {
  return path.extname(file).toLowerCase();
}

/** A file's name without its folder or extension. */
export function stemOf(file: string): string {
  return path.parse(file).name;
}

function checkOrdinary(file: string, stats: fs.StatsBase<unknown>): void {
  if (stats.isFile()) return;
  const kind = stats.isDirectory() ? "a folder" : "a device or a pipe";
  throw new Problem({ file }, `this is ${kind}, not a file`);
}

function attempt<T>(file: string, verb: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof Problem) throw error;
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new Problem({ file }, `the file cannot be ${verb}: ${cause}`);
  }
}
