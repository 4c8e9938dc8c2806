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

  for (const [folder, parts] of searchesFor(written, fromFile)) {
    const { at, left } = follow(folder, parts);
    if (left.length === 0 && statOf(at)?.isFile()) return at;
  }
  return undefined;
}

/** The files and folders to watch, to learn that a file which was not found has come. */
export function placesOfMissing(written: string, fromFile: string): string[] {
  const places = new Set([literalPath(written, fromFile)]);
  for (const [folder, parts] of searchesFor(written, fromFile)) {
    const { at, left } = follow(folder, parts);
    // A folder shows a new name in any letter case, but one far above is too busy to watch.
    const passed = parts.slice(0, parts.length - left.length);
    const isNear =
      passed.some((part) => part !== "..") || at === path.dirname(fromFile);
    places.add(isNear ? at : path.join(at, ...left.slice(0, 1)));
  }
  return [...places];
}

/** Each folder to start from, with the names to follow from there. */
function searchesFor(written: string, fromFile: string) {
  const parts = written.split(/[\\/]+/).filter((part) => part && part !== ".");
  if (parts.length > MAX_PARTS) return [];
  const tails = /^([\\/~]|[a-z]:)/i.test(written)
    ? parts.map((_, i) => parts.slice(i))
    : [parts];
  const folders = foldersAbove(fromFile);
  return tails.flatMap((tail) =>
    folders.map((folder) => [folder, tail] as const),
  );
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

/** Goes as far as there are such names. */
function follow(folder: string, parts: string[]) {
  let at = folder;
  for (const [i, part] of parts.entries()) {
    const name = statOf(path.join(at, part)) ? part : namesake(at, part);
    if (name === undefined) return { at, left: parts.slice(i) };
    at = path.join(at, name);
  }
  return { at, left: [] };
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
