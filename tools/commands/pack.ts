import { type Command, Option } from "commander";
import { writeWhole } from "../reading/files.js";
import { printable } from "../reading/lines.js";
import { TEXTURE_SIZES } from "../building/pack/sizes.js";
import type { Usage } from "../building/pack/usage.js";
import { Problem } from "../problem.js";
import {
  type ProjectOptions,
  type Sources,
  packOf,
  readSources,
} from "../building/project/sources.js";
import { addLevelOptions, checkOutputName, printWarning } from "./options.js";
import { counted, grouped, tabulate } from "./wording.js";

interface PackFlags extends ProjectOptions {
  output?: string;
  textureSize?: string;
  json?: boolean;
}

export function registerPack(program: Command): void {
  const command = program
    .command("pack")
    .description(
      "compile levels and art for a device, and report the flash that they take and the RAM of their buffers",
    )
    .argument(
      "[LEVEL]",
      "a level, or a project's folder (default: this folder)",
    )
    .option(
      "-o, --output <FILE>",
      "the .pack file to write (default: the project's own, or LEVEL.pack)",
    )
    .addOption(
      new Option(
        "--texture-size <N>",
        "the side of every texture (default: to suit the art, up to 64)",
      ).choices(TEXTURE_SIZES.map(String)),
    )
    .option("--json", "print the report as JSON");
  addLevelOptions(command).action(pack);
}

async function pack(target: string | undefined, flags: PackFlags) {
  const sources = await readSources(target, flags, printWarning);
  const { contents, files } = sources;
  if (contents instanceof Uint8Array) {
    throw new Problem({ file: sources.file }, "this is a pack already");
  }
  const file = flags.output ?? sources.output;
  checkOutputName(file, ".pack");
  if (flags.textureSize) contents.textureSize = +flags.textureSize;
  contents.warn = printWarning;
  const bytes = await packOf(sources);
  writeWhole(file, bytes, files);
  // Plain mcconfig comes next, and can make nothing of ours.
  await (await import("../building/kernels/built.js")).prepareEngineForXs();
  if (sources.game && file === sources.output) {
    const { writeForMcconfig } = await import("../boards/sdk/app.js");
    (await import("../building/project/identity.js")).ensureId(sources);
    await writeForMcconfig(file, sources, printWarning);
  }

  await warnIfTooLarge(bytes, sources);

  const { measure } = await import("../building/pack/usage.js");
  const report = measure(
    bytes,
    contents.levels.map(({ name }) => name),
    contents.fonts?.map(({ name }) => name),
  );
  console.log(
    flags.json ? JSON.stringify({ file, ...report }) : describe(file, report),
  );
}

/** Only a warning: a pack of any size plays in a browser. */
async function warnIfTooLarge(bytes: Uint8Array, { kind, file }: Sources) {
  const { BOARDS } = await import("../../boards/table.js");
  const { boardIfRemembered } = await import("../boards/firmware/board.js");
  const { describeExcess, roomForPack } =
    await import("../boards/firmware/room.js");
  const board = kind === "project" ? boardIfRemembered(file) : undefined;
  const room = Math.min(...(board ? [board] : BOARDS).map(roomForPack));
  if (bytes.length <= room) return;
  const name = board?.name ?? "smallest boards";
  printWarning({ file }, describeExcess(bytes, name, room));
}

function describe(file: string, report: Usage): string {
  const { textures, images, fonts, sounds, levels, view } = report;
  const row = (what: string, flash: number, ram: number) => [
    what,
    ...[flash, ram].map((bytes) => grouped(bytes)),
  ];
  const table = [
    ["bytes", "flash", "RAM"],
    row(
      `${counted(textures.count, "texture")} of ${textures.size}×${textures.size}`,
      textures.flash,
      0,
    ),
    ...Object.entries({ image: images, font: fonts, sound: sounds })
      .filter(([, { count }]) => count > 0)
      .map(([what, { count, flash }]) => row(counted(count, what), flash, 0)),
    ...levels.map(({ name, flash, ram }) =>
      row(`level ${printable(name)}`, flash, ram),
    ),
    row("draw list of a 320×200 view", 0, view.ram),
    row("in all, with one level in play", report.flash, report.ram),
  ];
  const note = `A game needs more RAM than this. "pococaster bench" measures all of it.`;
  return `Wrote ${file}\n${tabulate(table, [1, 2])}\n${note}`;
}
