import path from "node:path";
import type { Command } from "commander";
import { writeWhole } from "../files.js";
import { printable } from "../lines.js";
import { packOf, readSources } from "../project/sources.js";
import {
  type LevelOptions,
  TARGET_HELP,
  addLevelOptions,
  checkOutputName,
  printWarning,
} from "./options.js";
import { counted } from "./wording.js";

interface ExportFlags extends LevelOptions {
  output?: string;
}

export function registerExport(program: Command): void {
  const command = program
    .command("export")
    .description("write a game or level as one HTML file that plays anywhere")
    .argument("[LEVEL]", TARGET_HELP)
    .option(
      "-o, --output <FILE>",
      "the .html file to write (default: NAME.html, where the pack goes)",
    );
  addLevelOptions(command).action(exportGame);
}

async function exportGame(target: string | undefined, flags: ExportFlags) {
  const sources = await readSources(target, flags, printWarning);
  const { name, game } = sources;
  const file =
    flags.output ?? path.join(path.dirname(sources.output), `${name}.html`);
  checkOutputName(file, ".html");
  const { exportPage } = await import("../export.js");
  const { bundlePlayer } = await import("../project/page.js");
  const pack = await packOf(sources);
  const bundle = await bundlePlayer(game);
  (await import("../project/identity.js")).ensureId(sources);
  const html = await exportPage(sources.identity, bundle, pack);
  writeWhole(file, html, [...sources.files, ...bundle.files]);
  const size = counted(Buffer.byteLength(html), "byte");
  console.log(printable(`Wrote ${file}: ${size}`));
}
