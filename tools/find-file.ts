/** Finds a file that another file names, however its author wrote the path. */
import fs from "node:fs";
import path from "node:path";
import { statOf } from "./files.js";

/**
 * The path may use backslashes and any letter case. It may start at the folder
 * of `fromFile` or at any above it, up to a repository's root; or be an
 * absolute one from another machine, of which only the end still holds.
 */
export function findFile(
  written: string,
  fromFile: string,
): string | undefined {
  const plain = literalPath(written, fromFile);
  if (statOf(plain)?.isFile()) return plain;

  const parts = written.split(/[\\/]+/).filter((part) => part && part !== ".");
  if (parts.length > MAX_PARTS) return undefined;
  const tails = /^([\\/~]|[a-z]:)/i.test(written)
    ? parts.map((_, i) => parts.slice(i))
    : [parts];
  const folders = foldersAbove(fromFile);
  for (const tail of tails) {
    for (const folder of folders) {
      const found = follow(folder, tail);
      if (found) return found;
    }
  }
  return undefined;
}

/** Where a path leads if it is taken as written, from the folder of `fromFile`. */
export function literalPath(written: string, fromFile: string): string {
  const slashed = written.replaceAll("\\", "/");
  return path.isAbsolute(slashed)
    ? slashed
    : path.join(path.dirname(fromFile), slashed);
}

const MAX_PARTS = 32;

function foldersAbove(file: string): string[] {
  const folders = [path.dirname(file)];
  for (;;) {
    const folder = folders[folders.length - 1];
    const parent = path.join(folder, "..");
    const isTop = path.resolve(parent) === path.resolve(folder);
    if (isTop || statOf(path.join(folder, ".git"))) return folders;
    folders.push(parent);
  }
}

function follow(folder: string, parts: string[]): string | undefined {
  let at = folder;
  for (const part of parts) {
    const name = statOf(path.join(at, part)) ? part : namesake(at, part);
    if (name === undefined) return undefined;
    at = path.join(at, name);
  }
  return statOf(at)?.isFile() ? at : undefined;
}

function namesake(folder: string, name: string): string | undefined {
  const fold = (text: string) => text.normalize().toLowerCase();
  try {
    const names = fs.readdirSync(folder).sort();
    return names.find((other) => fold(other) === fold(name));
  } catch {
    return undefined;
  }
}
