/** Writes a Moddable app that runs a pack, for a build that the tools make. */
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { writeWhole } from "../files.js";
import type { Project } from "../project.js";
import { PACKAGE_ROOT } from "../root.js";
import { checkBuildPath } from "./sdk.js";

/**
 * The app in `folder` has the project's game, or `viewer`, and its pack. A
 * project with a manifest is built from that, with this pack in place of its own.
 */
export async function writeApp(
  folder: string,
  project: Pick<Project, "root" | "game" | "pack">,
  settings: object,
): Promise<void> {
  const own = path.join(project.root, "manifest.json");
  const hasOwn = project.game !== undefined && fs.existsSync(own);
  for (const used of [folder, PACKAGE_ROOT]) checkBuildPath(used);
  if (hasOwn) checkBuildPath(project.root);
  const write = (name: string, contents: Uint8Array | string) =>
    writeIfChanged(path.join(folder, name), contents);
  const writeJson = (name: string, value: object) =>
    write(name, JSON.stringify(value, null, 2));

  write("game.pack", project.pack);
  // Of two files with one name, the SDK takes the first that it meets.
  writeJson("manifest-pack.json", { data: { "*": "./game.pack" } });
  // The SDK refuses a manifest that names a missing folder, as a project's does until it is packed.
  if (hasOwn)
    fs.mkdirSync(path.join(project.root, "build"), { recursive: true });
  else write("main.js", await bundleMain(project.game));
  writeJson("manifest.json", {
    include: [
      "./manifest-pack.json",
      hasOwn ? own : path.join(PACKAGE_ROOT, "host", "manifest.json"),
    ],
    modules: hasOwn ? {} : { "*": "./main.js" },
    // Saved games stay with the build, and not in the system's temporary folder.
    config: { ...settings, file: { root: folder + path.sep } },
  });
}

async function bundleMain(game: string | undefined): Promise<string> {
  const importGame = game
    ? `import game from ${JSON.stringify(game)};`
    : `import { viewer as game } from "pococaster";`;
  const contents = `import { run } from "pococaster/host"; ${importGame} run(game);`;
  const result = await build({
    stdin: { contents, resolveDir: PACKAGE_ROOT },
    bundle: true,
    format: "esm",
    external: ["pococaster", "pococaster/circle", "pococaster/host"],
    tsconfigRaw: {},
    write: false,
    logLevel: "silent",
  });
  return result.outputFiles[0].text;
}

/** make goes by a file's time, so one that is the same is left alone. */
function writeIfChanged(file: string, contents: Uint8Array | string): void {
  const bytes = Buffer.from(contents);
  if (!fs.existsSync(file) || !bytes.equals(fs.readFileSync(file))) {
    writeWhole(file, bytes);
  }
}
