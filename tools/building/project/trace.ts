/** Turns places in a bundle into places in the files that it was made from. */
import { SourceMap, type SourceMapping } from "node:module";
import path from "node:path";
import { type Place, plainPath } from "../../problem.js";
import { PACKAGE_ROOT } from "../../root.js";

/** Lines and columns count from 1, as in a stack trace. */
export type Position = [line: number, column: number];

/** Text that was put into a bundle after its source map was made, for the statement at `owner`. */
export interface Insertion {
  line: number;
  column: number;
  text: string;
  owner: Position;
}

/** Where a position was before the insertions, which are in order. One inside an insertion goes to its owner. */
function before(insertions: Insertion[], [line, column]: Position): Position {
  for (const one of insertions) {
    if (one.line !== line || column < one.column) continue;
    if (column < one.column + one.text.length) return one.owner;
    column -= one.text.length;
  }
  return [line, column];
}

/** Returns a function that finds a position's source, unless the bundler itself wrote it. */
export function sourceFinder(sourceMap: string) {
  const payload = JSON.parse(sourceMap);
  const map = new SourceMap(payload);
  function entryAt(position: Position) {
    const [line, column] = before(payload.x_insertions ?? [], position);
    const entry = map.findEntry(line - 1, column - 1);
    return "originalSource" in entry && entry.generatedLine === line - 1
      ? (entry as SourceMapping & { name?: string })
      : undefined;
  }
  function findSource(position: Position): Place | undefined {
    const entry = entryAt(position);
    return (
      entry && {
        file: plainPath(decodeURIComponent(entry.originalSource)),
        line: entry.originalLine + 1,
        column: entry.originalColumn + 1,
      }
    );
  }
  /** What a variable was called, if the bundler has renamed it. */
  findSource.nameAt = (position: Position) => entryAt(position)?.name;
  return findSource;
}

const isIn = (folder: string, { file }: Place) =>
  path.resolve(file).startsWith(path.join(PACKAGE_ROOT, folder, path.sep));

/** Whether a place is in the engine or in its pages. */
export function isPococasters(place: Place): boolean {
  return ["src", "sim", "host"].some((folder) => isIn(folder, place));
}

/** A stack trace's sources: the user's own first, then libraries' and the engine's. The page's are left out. */
export function traceToSources(sourceMap: string, stack: Position[]): Place[] {
  const places = stack
    .map(sourceFinder(sourceMap))
    .filter((place) => place !== undefined)
    .filter((place) => !isIn("sim", place) && !place.file.endsWith("<stdin>"));
  const isLibrary = (place: Place) =>
    isIn("src", place) || /(^|\/)node_modules\//.test(place.file);
  return places.sort((a, b) => +isLibrary(a) - +isLibrary(b));
}
