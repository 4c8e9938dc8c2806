import fs from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import type { Carried } from "../../sim/install/main.js";
import { writeWhole } from "../reading/files.js";
import { printable } from "../reading/lines.js";
import {
  type Sources,
  packOf,
  readSources,
} from "../building/project/sources.js";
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
  board?: string[];
}

export function registerExport(program: Command): void {
  const command = program
    .command("export")
    .description("write a game or level as one HTML file that plays anywhere")
    .argument("[LEVEL]", TARGET_HELP)
    .option(
      "-o, --output <FILE>",
      "the .html file to write (default: NAME.html, where the pack goes)",
    )
    .option(
      "--board <NAME>",
      'add "Put it on my board" for this board; give it once for each',
      (name, names: string[] = []) => [...names, name],
    );
  addLevelOptions(command).action(exportGame);
}

async function exportGame(target: string | undefined, flags: ExportFlags) {
  const sources = await readSources(target, flags, printWarning);
  const { name, game } = sources;
  const file =
    flags.output ?? path.join(path.dirname(sources.output), `${name}.html`);
  checkOutputName(file, ".html");
  const { exportPage } = await import("../building/export.js");
  const { bundlePlayer } = await import("../building/project/page.js");
  const pack = await packOf(sources);
  const bundle = await bundlePlayer(game);
  (await import("../building/project/identity.js")).ensureId(sources);
  const firmware = await firmwareFor(flags.board ?? [], sources, pack);
  const html = await exportPage(sources.identity, bundle, pack, firmware);
  writeWhole(file, html, [...sources.files, ...bundle.files]);
  const size = counted(Buffer.byteLength(html), "byte");
  console.log(printable(`Wrote ${file}: ${size}`));
}

/** The game as whole firmware, which needs no player and has its kernels compiled. */
async function firmwareFor(
  names: string[],
  sources: Sources,
  pack: Uint8Array<ArrayBuffer>,
): Promise<Carried[]> {
  if (names.length === 0) return [];
  const { boardNamed } = await import("../boards/firmware/board.js");
  const { findToolchain } = await import("../boards/firmware/toolchain.js");
  const { buildFirmware } = await import("../boards/firmware/build.js");
  const boards = new Set(names.map(boardNamed));
  const sdk = findToolchain();
  const { game, kind, root } = sources;
  const project = { ...sources, pack, game: game && path.resolve(game) };
  const output = path.resolve(
    kind === "project" ? root : ".",
    "build",
    "firmware",
  );
  const carried = [];
  for (const board of boards) {
    console.error(`Building for the ${board.name}.`);
    const { chip, parts } = await buildFirmware(sdk, project, board, {
      output,
      kind: "release",
    });
    carried.push({
      name: board.name,
      chip,
      parts: parts.map(({ offset, file }) => ({
        address: offset,
        base64: fs.readFileSync(file, "base64"),
      })),
    });
  }
  return carried;
}
