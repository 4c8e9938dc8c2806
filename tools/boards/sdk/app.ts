/** Writes what the SDK needs in order to build a project, beside its pack or as a whole app. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { writeWhole } from "../../reading/files.js";
import { prepareEngineForXs } from "../../building/kernels/built.js";
import { Problem, type Warn } from "../../problem.js";
import type { Project } from "../../building/project.js";
import { PACKAGE_ROOT } from "../../root.js";
import { BENCHMARK_MANIFEST, benchmarkFiles } from "./benchmark.js";
import { GAME_MANIFEST, listModules } from "./modules.js";
import { checkBuildPath } from "./sdk.js";

type Game = Pick<Project, "identity" | "root" | "game">;

/** Each game has its own folder, or make would take one's modules for another's. */
export function appFolder(output: string, { game }: Game): string {
  if (game === undefined) return path.join(output, "viewer");
  const hash = createHash("sha256").update(game).digest("hex");
  return path.join(output, `game-${hash.slice(0, 8)}`);
}

/**
 * The app in `folder` has the project's game, or `viewer`, and its pack. A
 * project with a manifest is built from that, with this pack in place of its own.
 */
export async function writeApp(
  folder: string,
  project: Game & Pick<Project, "pack">,
  settings: { readonly benchmark?: boolean; readonly [name: string]: unknown },
): Promise<void> {
  const own = path.join(project.root, "manifest.json");
  const hasOwn = project.game !== undefined && fs.existsSync(own);
  for (const used of [folder, PACKAGE_ROOT]) checkBuildPath(used);
  if (project.game) checkBuildPath(project.root);
  await prepareEngineForXs();
  await writeModules(hasOwn ? buildFolder(project) : folder, project);
  if (settings.benchmark) writeFiles(folder, await benchmarkFiles(project));

  const json = (value: object) => JSON.stringify(value, null, 2);
  const host = path.join(PACKAGE_ROOT, "host", "manifest.json");
  writeFiles(folder, {
    "game.pack": project.pack,
    [nameFile("game.pack")]: ownersOf(project),
    // Of two files with one name, the SDK takes the first that it meets.
    "manifest-pack.json": json({ data: { "*": "./game.pack" } }),
    "manifest.json": json({
      include: [
        "./manifest-pack.json",
        ...(hasOwn ? [own] : [host, `./${GAME_MANIFEST}`]),
        ...(settings.benchmark ? [`./${BENCHMARK_MANIFEST}`] : []),
      ],
      // Saved games stay with the build, and not in the system's temporary folder.
      config: { ...settings, file: { root: folder + path.sep } },
    }),
  });
}

/**
 * What plain mcconfig needs, besides the pack: the project's id and its list of
 * modules. A fault in the game's code does not spoil the pack, so it is a warning
 * here, and an error in the manifest.
 */
export async function writeForMcconfig(
  pack: string,
  project: Game,
  warn: Warn,
): Promise<void> {
  const folder = buildFolder(project);
  writeIfChanged(nameFile(pack), ownersOf(project));
  try {
    await writeModules(folder, project);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    warn(error.place, error.reason);
    const text = `${error.message}. Mend that, and run "pococaster pack".`;
    writeFiles(folder, { [GAME_MANIFEST]: JSON.stringify({ error: text }) });
  }
}

/**
 * A board keeps a project's saves under its id. A manifest that lists a file
 * also takes that file with any extension added, so the id goes with the pack.
 */
function nameFile(pack: string): string {
  return `${pack}.name`;
}

/** The id, and then each name that the game saved under before it, a line each. */
function ownersOf({ identity }: Game): string {
  return [identity.id, ...identity.savedAs].join("\n");
}

function buildFolder({ root }: Game): string {
  return path.join(root, "build");
}

async function writeModules(folder: string, project: Game): Promise<void> {
  fs.mkdirSync(folder, { recursive: true });
  writeFiles(folder, await listModules(folder, project));
}

function writeFiles(
  folder: string,
  files: Record<string, Uint8Array | string>,
): void {
  for (const [name, contents] of Object.entries(files)) {
    writeIfChanged(path.join(folder, name), contents);
  }
}

/** make goes by a file's time, so one that is the same is left alone. */
export function writeIfChanged(
  file: string,
  contents: Uint8Array | string,
): void {
  const bytes = Buffer.from(contents);
  if (!fs.existsSync(file) || !bytes.equals(fs.readFileSync(file))) {
    writeWhole(file, bytes);
  }
}
