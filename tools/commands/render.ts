import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { Pack } from "../../src/pack/pack.js";
import { View } from "../../src/view/view.js";
import { statOf, writeWhole } from "../reading/files.js";
import { standIn } from "../reading/levels/build.js";
import type { Stance } from "../reading/levels/settings.js";
import { Problem } from "../problem.js";
import {
  type ProjectOptions,
  packOf,
  readSources,
} from "../building/project/sources.js";
import {
  TARGET_HELP,
  type ViewFlags,
  addLevelOptions,
  addViewOptions,
  checkOutputName,
  parseStance,
  printWarning,
} from "./options.js";
import { chosenLevel, stanceOf } from "./target.js";
import { describeStance } from "./wording.js";

export interface RenderFlags extends ProjectOptions, ViewFlags {
  output: string;
  pose?: Stance;
  map?: boolean;
  replay?: string;
  from?: number;
  to?: number;
  every?: number;
}

export function registerRender(program: Command): void {
  const command = program
    .command("render")
    .description(
      "draw a level's 3D view or its map as a PNG, or a replay as a GIF",
    )
    .argument("[LEVEL]", TARGET_HELP)
    .requiredOption("-o, --output <FILE>", "the .png or .gif to write")
    .option(
      "--pose <X,Y,DEG>",
      "where to look from; a fourth number is the height of a storey (default: the start)",
      parseStance,
    );
  addViewOptions(command)
    .option(
      "--map",
      "draw the map of the storey that the pose is on (default size: to fit the level)",
    )
    .addOption(
      new Option(
        "--replay <FILE>",
        "film the whole screen as a replay plays (default size: as recorded)",
      ).conflicts(["pose", "fov", "level", "map"]),
    )
    .option(
      "--from <TICK>",
      "where the film starts, at 30 ticks a second",
      ticks(0),
    )
    .option("--to <TICK>", "where the film ends", ticks(0))
    .option(
      "--every <TICKS>",
      "the ticks between its frames (default: 2)",
      ticks(1),
    );
  addLevelOptions(command).action(render);
}

function ticks(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && +text >= least) return +text;
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

async function render(target: string | undefined, flags: RenderFlags) {
  const { output, replay } = flags;
  if (!replay && (flags.from ?? flags.to ?? flags.every) !== undefined) {
    throw new Error("--from, --to and --every need --replay");
  }
  checkOutputName(output, replay ? ".gif" : ".png");
  if (!statOf(path.dirname(output))?.isDirectory()) {
    throw new Problem(
      { file: output },
      "the folder for this file does not exist",
    );
  }
  const sources = await readSources(target, flags, printWarning);
  if (replay) {
    const { renderReplay } = await import("./render-replay.js");
    return renderReplay(sources, replay, flags);
  }

  const { level: shape, place } = chosenLevel(sources);
  const pose = flags.pose ? standIn(shape, flags.pose, place) : shape.spawn;
  const { drawPlan, drawScene, encodePng } =
    await import("../running/render/still.js");
  const pack = new Pack(await packOf(sources));
  const level = pack.level(sources.chosen);
  const { size, fov } = flags;
  const frame = flags.map
    ? drawPlan(new View(pack, { fov }), level, pose, size)
    : drawScene(new View(pack, { ...size, fov }), level, pose);
  writeWhole(output, encodePng(frame), sources.files);
  console.log(
    `Wrote ${output}: ${frame.width}×${frame.height}, from ${describeStance(stanceOf(pose))}`,
  );
}
