import path from "node:path";
import type { Command } from "commander";
import { printable } from "../reading/lines.js";

export function registerNew(program: Command): void {
  program
    .command("new")
    .description("make a small game in a new folder, to start your own from")
    .argument("<DIR>", "a folder that is empty, or does not exist yet")
    .action(async (folder: string) => {
      const { scaffold } = await import("../building/scaffold.js");
      await scaffold(folder);
      console.log(nextSteps(folder));
      if (/[^\p{L}\p{N}_./\\:+@-]/u.test(path.resolve(folder))) {
        console.error(
          "warning: the Moddable SDK's makefiles cannot take blanks or punctuation in a path. The game plays in a browser here; move it before building for mcsim or a board.",
        );
      }
    });
}

function nextSteps(folder: string): string {
  const isHere = path.resolve(folder) === process.cwd();
  const steps = ["npm install", "npm start"];
  if (!isHere) steps.unshift(`cd ${shellWord(folder)}`);
  return [
    `Made a game in ${isHere ? "this folder" : `"${folder}"`}. To play it:`,
    ...steps,
  ]
    .map(printable)
    .join("\n  ");
}

/** A path as it must be typed, for a shell to take it as text. */
function shellWord(folder: string): string {
  const word = folder.startsWith("-") ? `./${folder}` : folder;
  if (/^[\w./-]+$/.test(word)) return word;
  if (process.platform === "win32") return `"${word}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}
