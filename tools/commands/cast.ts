import type { Command } from "commander";
import type { Pose } from "../../src/level/plan.js";
import { fromFixed } from "../../src/numbers/fixed.js";
import { MIN_TEXTURE_BITS, Pack } from "../../src/pack/pack.js";
import { ColumnHit } from "../../src/view/column.js";
import { SCALE_BITS } from "../../src/view/scene.js";
import { View } from "../../src/view/view.js";
import { World } from "../../src/world/world.js";
import { standIn } from "../reading/levels/build.js";
import type { Stance } from "../reading/levels/settings.js";
import { writePack } from "../building/pack/write.js";
import {
  type ProjectOptions,
  readSources,
} from "../building/project/sources.js";
import {
  TARGET_HELP,
  type ViewFlags,
  addLevelOptions,
  addViewOptions,
  parseStance,
  printWarning,
} from "./options.js";
import { chosenLevel, stanceOf } from "./target.js";
import { brief, describeStance, tabulate } from "./wording.js";

interface CastFlags extends ProjectOptions, ViewFlags {
  pose?: Stance[];
  json?: boolean;
}

export function registerCast(program: Command): void {
  const command = program
    .command("cast")
    .description("list the wall that each column of a view shows")
    .argument("[LEVEL]", TARGET_HELP)
    .option(
      "--pose <X,Y,DEG>",
      "where to look from; give it again for more views (default: the start)",
      (text, poses: Stance[] = []) => [...poses, parseStance(text)],
    )
    .option(
      "--json",
      "print every column as JSON: its hit point, cell and side, its ray's distance, its depth along the view, and the wall's height in pixels",
    );
  addLevelOptions(addViewOptions(command)).action(cast);
}

async function cast(target: string | undefined, flags: CastFlags) {
  const { level, place } = chosenLevel(
    await readSources(target, flags, printWarning),
  );
  const poses = flags.pose?.map((pose) => standIn(level, pose, place));
  // Casting reads no texture.
  const empty = {
    textureBits: MIN_TEXTURE_BITS,
    palette: [],
    textures: [],
    levels: [],
  };
  const { size, fov } = flags;
  const view = new View(new Pack(writePack(empty)), { ...size, fov });
  const world = new World(level);
  const casts = (poses ?? [level.spawn]).map((pose) =>
    castAt(view, world, pose),
  );
  console.log(
    flags.json ? JSON.stringify(casts) : casts.map(describe).join("\n\n"),
  );
}

type Cast = ReturnType<typeof castAt>;

function castAt(view: View, world: World, pose: Pose) {
  view.cast(world, pose);
  const hit = new ColumnHit();
  const columns = Array.from({ length: view.width }, (_, column) => {
    view.readColumn(column, hit);
    return {
      x: fromFixed(hit.x),
      y: fromFixed(hit.y),
      cell: [hit.cellX, hit.cellY],
      side: "ESWN"[hit.side],
      distance: fromFixed(hit.distance),
      depth: fromFixed(hit.depth),
      height: hit.height / (1 << SCALE_BITS),
    };
  });
  return { pose: stanceOf(pose), planeDistance: view.planeDistance, columns };
}

/** A line for each run of columns that shows one side of one cell. */
function describe({ pose, planeDistance, columns }: Cast): string {
  const faceOf = (i: number) => `${columns[i]?.cell} ${columns[i]?.side}`;
  const range = (from: string, to: string) =>
    from === to ? from : `${from} to ${to}`;
  const rows = [["columns", "cell", "side", "depth", "height"]];
  for (let from = 0, to = 0; from < columns.length; from = ++to) {
    while (faceOf(to + 1) === faceOf(from)) to++;
    const [first, last] = [columns[from], columns[to]];
    rows.push([
      range(`${from}`, `${to}`),
      first.cell.join(","),
      first.side,
      range(first.depth.toFixed(2), last.depth.toFixed(2)),
      range(first.height.toFixed(0), last.height.toFixed(0)),
    ]);
  }
  return [
    `From ${describeStance(pose)}, with the plane ${brief(planeDistance)} pixels away:`,
    tabulate(rows),
  ].join("\n");
}
