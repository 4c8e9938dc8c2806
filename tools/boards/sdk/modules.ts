/**
 * The manifest that lists a game's modules for the SDK, which follows no imports.
 *
 * XS finds a module by its name in the manifest, and never on the disk. Names
 * here mirror the game's folders under "game/", where they cannot meet the SDK's
 * own, such as "timer". An import that is not a plain path, such as a package or
 * a folder with an index, gets a small module that leads to the right one.
 */
import fs from "node:fs";
import path from "node:path";
import { kernelsOfGame } from "../../building/kernels/game.js";
import { Problem } from "../../problem.js";
import type { Project } from "../../building/project.js";
import { followImports } from "../../building/imports.js";
import { KERNELS_MANIFEST, filesForKernels } from "./kernels.js";
import { misfitOf } from "./sdk.js";

export const GAME_MANIFEST = "manifest-game.json";

/** The module that an app starts with. The mod loader knows it too. */
const START = "game-start";

/** The text of the manifest and of the modules that it adds, by their paths in `folder`. */
export async function listModules(
  folder: string,
  project: Pick<Project, "root" | "game">,
): Promise<Record<string, string>> {
  const game = project.game && fs.realpathSync(project.game);
  const main = findBeside(project, "main");
  const entries = [game, main].filter((file) => file !== undefined);
  const sources = game ? await followImports(entries) : [];
  const top = commonFolder(sources.map(({ file }) => file));
  const nameOf = (file: string) =>
    `game/${relative(top, file).replace(/\.(ts|m?js)$/, "")}`;

  // The SDK goes by real paths, so a relative one must start from one.
  const from = fs.realpathSync(folder);
  const modules = new Map<string, string>();
  const list = (name: string, source: string, file: string) => {
    const misfit = misfitOf(name + source);
    if (misfit === undefined) return void modules.set(name, source);
    throw new Problem(
      { file },
      `the Moddable SDK cannot build with the ${JSON.stringify(misfit)} in ${JSON.stringify(name)}: rename it`,
    );
  };
  const files: Record<string, string> = {};
  const add = (name: string, code: string, file: string) => {
    const source = `modules/${Object.keys(files).length}.js`;
    files[source] = code;
    list(name, `./${source}`, file);
  };

  for (const { file } of sources) {
    list(nameOf(file), `./${relative(from, file)}`, file);
  }
  for (const { file: importer, imports } of sources) {
    for (const { specifier, file } of imports) {
      const asked = resolveAsXs(specifier, nameOf(importer));
      if (!modules.has(asked)) add(asked, leadTo(nameOf(file)), importer);
    }
  }
  const start = main
    ? `import ${JSON.stringify(nameOf(main))};\n`
    : runGame(game && nameOf(game));
  add(START, start, project.root);

  const kernels = game ? await kernelsOfGame(entries) : undefined;
  if (kernels) Object.assign(files, filesForKernels(from, kernels));

  const manifest = {
    ...(kernels && { include: [KERNELS_MANIFEST] }),
    modules: Object.fromEntries(modules),
    preload: game ? [nameOf(game)] : [],
    creation: { main: START },
  };
  return { ...files, [GAME_MANIFEST]: JSON.stringify(manifest, null, 2) };
}

/** The module of this name that is beside a project's game, or else in its root. */
export function findBeside(
  { root, game }: Pick<Project, "root" | "game">,
  name: string,
): string | undefined {
  if (game === undefined) return undefined;
  const found = [path.dirname(fs.realpathSync(game)), root]
    .flatMap((folder) => ["ts", "js"].map((end) => `${folder}/${name}.${end}`))
    .find((file) => fs.existsSync(file));
  return found && fs.realpathSync(found);
}

function commonFolder(files: string[]): string {
  let top = path.dirname(files[0] ?? ".");
  const isOutside = (file: string) => relative(top, file).startsWith("../");
  while (files.some(isOutside)) top = path.dirname(top);
  return top;
}

function relative(from: string, to: string): string {
  return path.relative(from, to).replaceAll(path.sep, "/");
}

/** As fxFindModule does, in the SDK's xsHosts.c. */
function resolveAsXs(specifier: string, importer: string): string {
  const name = specifier.replace(/\.m?js$/, "");
  const up = /^\.\/|^(\.\.\/)+/.exec(name)?.[0];
  if (up === undefined) return name;
  return path.posix.join(importer, "..", up) + name.slice(up.length);
}

function leadTo(name: string): string {
  const from = JSON.stringify(name);
  return `import * as all from ${from};\nexport * from ${from};\nexport default all.default;\n`;
}

function runGame(name: string | undefined): string {
  const game = name
    ? `game from ${JSON.stringify(name)}`
    : `{ viewer as game } from "pococaster"`;
  return `import { run } from "pococaster/host";\nimport ${game};\nrun(game);\n`;
}
