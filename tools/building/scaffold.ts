/** Makes a project from template/. */
import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { getSystemErrorMap } from "node:util";
import { create } from "tar";
import { statOf } from "../reading/files.js";
import { quote } from "../reading/lines.js";
import { Problem } from "../problem.js";
import { MAX_TITLE, newId, slugOf } from "./project/identity.js";
import { addSettings } from "./project/settings.js";
import { PACKAGE_ROOT } from "../root.js";

/** A folder with only these in it counts as empty. The template has neither. */
const HARMLESS = [".git", ".DS_Store"];

/** Writes the whole project or nothing, and replaces no file. */
export async function scaffold(folder: string): Promise<void> {
  const target = path.resolve(folder);
  try {
    refuseUnlessEmpty(folder);
    writeAtOnce(target, (draft) => {
      fs.cpSync(path.join(PACKAGE_ROOT, "template"), draft, {
        recursive: true,
      });
      // npm leaves a .gitignore out of a package.
      fs.renameSync(
        path.join(draft, "gitignore"),
        path.join(draft, ".gitignore"),
      );
      addSettings(path.join(draft, "pococaster.json"), {
        title: titleOf(path.basename(target)),
        id: newId(path.basename(target)),
      });
      const file = path.join(draft, "package.json");
      const manifest = JSON.parse(fs.readFileSync(file, "utf8"));
      manifest.name = packageName(path.basename(target));
      manifest.dependencies.pococaster = `file:${vendor(draft)}`;
      fs.writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
    });
  } catch (error) {
    if (error instanceof Problem) throw error;
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new Problem({ file: folder }, `the project cannot be made: ${cause}`);
  }
}

/** The nearest name that npm accepts, and that is not the engine's own. */
export function packageName(folderName: string): string {
  const name = slugOf(folderName, 100);
  return name && name !== "pococaster" ? name : "game";
}

/** "my-game" is "My game". */
function titleOf(folderName: string): string {
  const words = folderName.replace(/[-_\s\p{Cc}]+/gu, " ").trim() || "game";
  return (words[0].toUpperCase() + words.slice(1)).slice(0, MAX_TITLE).trim();
}

function refuseUnlessEmpty(folder: string): void {
  if (!fs.lstatSync(path.resolve(folder), { throwIfNoEntry: false })) return;
  if (!statOf(path.resolve(folder))?.isDirectory()) {
    throw new Problem({ file: folder }, "this exists, and is not a folder");
  }
  const names = fs.readdirSync(path.resolve(folder)).sort();
  const name = names.find((name) => !HARMLESS.includes(name));
  if (name === undefined) return;
  throw new Problem(
    { file: folder },
    `the folder is not empty (it has ${quote(name)}): name a new one`,
  );
}

/** Has `write` fill a hidden folder, and then moves its work to `target`. */
function writeAtOnce(target: string, write: (draft: string) => void): void {
  let home = target;
  while (!statOf(home) && home !== path.dirname(home))
    home = path.dirname(home);
  const scratch = fs.mkdtempSync(path.join(home, ".pococaster-"));
  const moved: string[] = [];
  try {
    const draft = path.join(scratch, path.relative(home, target));
    fs.mkdirSync(draft, { recursive: true });
    write(draft);
    // One rename, unless the folder exists: a shell may be standing in that, so it stays.
    for (const name of fs.readdirSync(scratch)) {
      const place = path.join(home, name);
      if (fs.lstatSync(place, { throwIfNoEntry: false })) {
        throw new Problem({ file: place }, "this is in the way");
      }
      fs.renameSync(path.join(scratch, name), place);
      moved.push(place);
    }
  } catch (error) {
    for (const place of moved) fs.rmSync(place, { recursive: true });
    throw error;
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

/**
 * Puts this copy of pococaster in the project as an npm tarball, and returns its
 * path there. The name is not on npm, and the project must not depend on where
 * this copy happens to be.
 */
function vendor(project: string): string {
  const manifest = JSON.parse(
    fs.readFileSync(path.join(PACKAGE_ROOT, "package.json"), "utf8"),
  );
  const wanted = (manifest.files as string[]).filter((it) => it[0] !== "!");
  const missing = wanted.find((name) => !statOf(path.join(PACKAGE_ROOT, name)));
  if (missing) {
    throw new Error(`${PACKAGE_ROOT} has no ${missing}: run "npm ci" there`);
  }

  // npm 10 runs `prepare` even with --ignore-scripts, and only a checkout can
  // build. So the tarball is of a copy that has no scripts.
  const copy = path.join(project, "vendor", "copy");
  for (const name of ["LICENSE", ...wanted]) {
    const [from, to] = [PACKAGE_ROOT, copy].map((it) => path.join(it, name));
    fs.cpSync(from, to, { recursive: true });
  }
  fs.writeFileSync(
    path.join(copy, "package.json"),
    JSON.stringify({ ...manifest, scripts: undefined }, null, 2),
  );
  const name = `vendor/pococaster-${manifest.version}.tgz`;
  writeTarball(copy, path.join(project, name));
  fs.rmSync(copy, { recursive: true });
  return name;
}

/**
 * As `npm pack`, but with each module's source, declarations and JavaScript side
 * by side. gzip then sees that they are alike, which saves a fifth.
 */
function writeTarball(folder: string, file: string): void {
  const [{ files }]: { files: { path: string }[] }[] = JSON.parse(
    execSync("npm pack . --dry-run --json --offline --loglevel error", {
      cwd: folder,
      encoding: "utf8",
      stdio: "pipe",
    }),
  );
  const keyOf = (name: string) => name.replace(/^dist\/(.*?)\./, "$1.~");
  const names = files.map((each) => each.path);
  names.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  create(
    {
      file,
      cwd: folder,
      prefix: "package",
      gzip: { level: 9 },
      portable: true,
      noMtime: true,
      sync: true,
    },
    names,
  );
}
