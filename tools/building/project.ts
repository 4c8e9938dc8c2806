/** Everything that a host needs in order to run a level, a pack or a project. */
import path from "node:path";
import type { Warn } from "../problem.js";
import {
  type ProjectOptions,
  type Sources,
  packOf,
  readSources,
} from "./project/sources.js";

/** A project that has been read and compiled. */
export interface Project {
  /** @internal */
  identity: Sources["identity"];
  /** @internal */
  needsId?: Sources["needsId"];
  /** The project's folder, or the file, by name alone. */
  name: string;
  /** The project's folder, or the one that the file is in. */
  root: string;
  /** The bytes of its pack. */
  pack: Uint8Array<ArrayBuffer>;
  /** The module whose default export is its `Game`. Without one, a host runs `viewer`. */
  game: string | undefined;
  /** Every file and folder that was read or looked for. */
  files: string[];
}

/**
 * `target` is a level file, a .pack, a pococaster.json or a folder with one; by
 * default, the current folder. Each call reads every file afresh, and every
 * path in the result is absolute. Bad input throws a `Problem`.
 */
export async function loadProject(
  target: string | undefined,
  options: ProjectOptions = {},
  warn: Warn = () => {},
): Promise<Project> {
  const sources = await readSources(target, options, warn);
  const { name, identity, needsId, root, game, files } = sources;
  return {
    name,
    identity,
    needsId: needsId && path.resolve(needsId),
    root,
    pack: await packOf(sources),
    game: game && path.resolve(game),
    files: [...new Set(files.map((file) => path.resolve(file)))],
  };
}
