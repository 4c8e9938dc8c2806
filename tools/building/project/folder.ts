/** What to tell someone who names a folder that is not a project. */
import path from "node:path";
import { extensionOf, listFolder, statOf } from "../../reading/files.js";
import { Problem } from "../../problem.js";

/** Only those that can be nothing but a level. */
const LEVEL_EXTENSIONS = [".cub", ".tmx", ".tmj"];
const MOST_ENTRIES = 1000;

export function notAProject(folder: string): Problem {
  const level = nearestLevel(folder);
  const example = level ? `, such as ${level}` : "";
  return new Problem(
    { file: folder },
    `this is a folder with no pococaster.json: name a level file${example}, or make a project with "pococaster new"`,
  );
}

/** Looks through the folder, and then through those below it, for a short while. */
function nearestLevel(folder: string): string | undefined {
  const queue = [folder];
  for (let i = 0; i < queue.length && i < MOST_ENTRIES; i++) {
    const file = queue[i];
    if (statOf(file)?.isDirectory()) {
      for (const name of namesIn(file)) queue.push(path.join(file, name));
    } else if (LEVEL_EXTENSIONS.includes(extensionOf(file))) {
      return file;
    }
  }
  return undefined;
}

function namesIn(folder: string): string[] {
  try {
    return listFolder(folder)
      .filter((name) => name[0] !== "." && name !== "node_modules")
      .slice(0, MOST_ENTRIES);
  } catch {
    return [];
  }
}
