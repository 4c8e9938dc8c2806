import type { Command } from "commander";
import { printable } from "../reading/lines.js";

export function registerLint(program: Command): void {
  program
    .command("lint")
    .description("report code in a game that would fail on a board")
    .argument("[PROJECT]", "a project's folder (default: this folder)")
    .action(async (target: string | undefined) => {
      const { readSources } = await import("../building/project/sources.js");
      const { lintGame } = await import("../building/lint/lint.js");
      const { game } = await readSources(target, {}, () => {});
      const problems = game ? await lintGame(game) : [];
      const lines = problems.flatMap(({ message }) => message.split("\n"));
      for (const line of lines) console.error(printable(line));
      if (problems.length > 0) process.exitCode = 1;
    });
}
