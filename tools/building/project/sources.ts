/** Reads whatever a command is pointed at: a level file, a pack or a project. */
import path from "node:path";
import { Pack } from "../../../src/pack/pack.js";
import { extensionOf, statOf, stemOf } from "../../reading/files.js";
import { openLevels } from "../../reading/levels/open.js";
import { moveStart, readPack } from "../pack/read.js";
import { Problem, type Warn } from "../../problem.js";
import { notAProject } from "./folder.js";
import { type ProjectOptions, type Sources, choose } from "./target.js";

export type { ProjectOptions, Sources };

const PROJECT_FILE = "pococaster.json";

export async function readSources(
  target: string | undefined,
  options: ProjectOptions,
  warn: Warn,
): Promise<Sources> {
  let file = target ?? ".";
  if (statOf(file)?.isDirectory()) {
    if (!statOf(path.join(file, PROJECT_FILE))) throw notAProject(file);
    file = path.join(file, PROJECT_FILE);
  }
  if (path.basename(file).toLowerCase() === PROJECT_FILE) {
    const { readProjectFile } = await import("./file.js");
    return readProjectFile(file, options, warn);
  }

  const name = stemOf(file);
  const root = path.resolve(path.dirname(file));
  const identity = { title: name, id: name, savedAs: [] };
  const lone = {
    file,
    name,
    identity,
    root,
    game: undefined,
    output: `${name}.pack`,
  };
  if (extensionOf(file) !== ".pack") {
    const levels = await openLevels(file, options, warn);
    const names = levels.map((level) => level.name);
    const chosen = choose(names, options.level, file);
    return {
      ...lone,
      kind: "level",
      files: levels.flatMap((level) => level.files),
      contents: { levels },
      chosen,
    };
  }

  const bytes = readPack(file);
  const chosen = chooseInPack(new Pack(bytes), options.level, file);
  if (options.walls ?? options.mapping) {
    warn(
      { file },
      "--walls and --mapping are not used: a pack is already compiled",
    );
  }
  if (options.spawn) moveStart(bytes, chosen, options.spawn, file);
  return { ...lone, kind: "pack", files: [file], contents: bytes, chosen };
}

export async function packOf({ contents }: Sources) {
  if (contents instanceof Uint8Array) return contents;
  return (await import("../pack/compile.js")).compilePack(contents);
}

/** A pack can find a name, but cannot list its names. */
function chooseInPack(pack: Pack, wanted: string | undefined, file: string) {
  if (pack.levelCount === 0)
    throw new Problem({ file }, "the pack has no level");
  const numbers = Array.from({ length: pack.levelCount }, (_, i) => i);
  try {
    const { byteOffset } = pack.level(wanted ?? 0).words;
    return numbers.findIndex(
      (i) => pack.level(i).words.byteOffset === byteOffset,
    );
  } catch {
    return choose(numbers.map(String), wanted, file);
  }
}
