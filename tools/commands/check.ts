import fs from "node:fs";
import type { Command } from "commander";
import { type Gap, gapAbove, hasTrait, isGap } from "../../src/level/gaps.js";
import { isSeam } from "../../src/level/start.js";
import {
  CELL_TILE,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KIND,
  TRAIT_PARAPET,
} from "../../src/level/layout.js";
import type { Level } from "../../src/level/level.js";
import { ObjectKind } from "../../src/level/objects.js";
import { Role, TileKind } from "../../src/level/plan.js";
import {
  type BuiltLevel,
  findUnreachable,
} from "../reading/levels/unreachable.js";
import { printable } from "../reading/lines.js";
import type { Warn } from "../problem.js";
import { builtLevels } from "../building/project/built.js";
import {
  type ProjectOptions,
  packOf,
  readSources,
} from "../building/project/sources.js";
import { TARGET_HELP, addLevelOptions, printWarning } from "./options.js";
import { stanceOf } from "./target.js";
import { counted, describeStance } from "./wording.js";

interface CheckFlags extends ProjectOptions {
  json?: boolean;
  strict?: boolean;
}

export function registerCheck(program: Command): void {
  const command = program
    .command("check")
    .description(
      "read a level, say what it holds, and report an exit or key that cannot be reached",
    )
    .argument("[LEVEL]", TARGET_HELP)
    .option("--json", "print the result as JSON")
    .option("--strict", "exit 1 if there is any warning")
    .addHelpText(
      "after",
      `
It plays the level by the engine's own rules, with a player of the usual size
and speed. So it knows about storeys, locks, lifts, push walls, one-way drops,
and pits that a running player can cross. A place that takes a jump has a
warning, since a board's own controls have no Jump.

It does not run your game, so it knows nothing of a key that the game hands out.
A way that opens only once a named area has moved has a warning, unless the
project's game calls moveFloor or moveCeiling.
In a large level it tries only a few of the orders for pushing the push walls.`,
    );
  addLevelOptions(command).action(check);
}

async function check(target: string | undefined, flags: CheckFlags) {
  const warn: Warn = (place, message) => {
    printWarning(place, message);
    if (flags.strict) process.exitCode = 1;
  };
  const sources = await readSources(target, flags, warn);
  const isLone = sources.kind === "level";
  // Names can clash only between the parts of a project.
  if (!isLone) await packOf(sources);
  const movesNothing = !(sources.game && (await mayMoveAreas(sources.game)));
  const levels = builtLevels(sources).map((built) =>
    summarise(built, warn, movesNothing),
  );
  if (flags.json) {
    console.log(JSON.stringify(isLone ? levels[0] : { ...levels[0], levels }));
  } else {
    console.log(
      levels.map(describe).join("\n") || "The project lists no level.",
    );
  }
}

/** Whether a game's code names a method that moves an area. One that cannot be read is given the benefit of the doubt. */
async function mayMoveAreas(game: string): Promise<boolean> {
  const { filesOf } = await import("../building/imports.js");
  try {
    return (await filesOf([game])).some((file) =>
      /\bmove(Floor|Ceiling)\b/.test(fs.readFileSync(file, "utf8")),
    );
  } catch {
    return true;
  }
}

type Summary = ReturnType<typeof summarise>;

function summarise(built: BuiltLevel, warn: Warn, movesNothing: boolean) {
  const { name, level } = built;
  const kinds = countKinds(level);
  const things = Array.from({ length: level.thingCount }, (_, i) =>
    level.thing(i),
  );
  const objects = Array.from({ length: level.objectCount }, (_, i) =>
    level.object(i),
  );
  const withRole = (role: Role) => things.filter((t) => t.role === role).length;
  return {
    name,
    width: level.width,
    height: level.height,
    walls:
      kinds[TileKind.Wall] +
      kinds[TileKind.PushWall] +
      kinds[TileKind.WeakWall],
    spawn: stanceOf(level.spawn),
    doors: kinds[TileKind.Door],
    grates: kinds[TileKind.Grate],
    pushWalls: kinds[TileKind.PushWall],
    weakWalls: kinds[TileKind.WeakWall],
    lifts: objects.filter(({ kind }) => kind === ObjectKind.Lift).length,
    things: things.length,
    keys: withRole(Role.Key),
    exits: withRole(Role.Exit),
    lights: things.filter((thing) => thing.light > 0).length,
    names: [...new Set(objects.map(({ name }) => name).filter(Boolean))],
    ...findUnreachable(built, warn, movesNothing),
  };
}

/** By `TileKind`, on all storeys. A wall with no texture is the blank round a .cub map, and is not counted. */
function countKinds(level: Level): number[] {
  const counts = Object.values(TileKind).map(() => 0);
  const fieldsOf = (gap: Gap) => (gap & CELL_TILE) * TILE_FIELDS;
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      const cell = level.cells[level.indexOf(x, y)];
      let gap = cell;
      while (isGap(gap) && isSeam(level, gap)) gap = gapAbove(level, gap);
      const isWall = !isGap(gap) || hasTrait(level, gap, TRAIT_PARAPET);
      if (isWall && level.tiles[fieldsOf(cell)]) counts[TileKind.Wall]++;
      for (; isGap(gap); gap = gapAbove(level, gap)) {
        const kind = level.tiles[fieldsOf(gap) + TILE_TRAITS] & TRAIT_KIND;
        if (kind > TileKind.Wall) counts[kind]++;
      }
    }
  }
  return counts;
}

const MOST_LISTED = 8;

function listed(items: string[]): string {
  const more = items.length > MOST_LISTED ? ["…"] : [];
  return [...items.slice(0, MOST_LISTED), ...more].join(", ");
}

function describe(level: Summary): string {
  const contents = Object.entries({
    door: level.doors,
    grate: level.grates,
    "push wall": level.pushWalls,
    "weak wall": level.weakWalls,
    lift: level.lifts,
    key: level.keys,
    exit: level.exits,
    "other thing": level.things - level.keys - level.exits,
  })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  const lines = [
    `${printable(level.name)}: ${level.width}×${level.height} cells, ${counted(level.walls, "wall")}`,
    `  start: ${describeStance(level.spawn)}`,
  ];
  if (contents.length) lines.push(`  holds: ${contents.join(", ")}`);
  if (level.names.length)
    lines.push(`  names: ${printable(listed(level.names))}`);
  if (level.keys + level.exits > 0) {
    const lost = level.unreachable.map(
      (t) => `${t.role} (${t.cell.join(", ")})`,
    );
    if (lost.length) lines.push(`  out of reach: ${listed(lost)}`);
    for (const { role, cell, area } of level.dependent.slice(0, MOST_LISTED)) {
      lines.push(
        `  the ${role} at (${cell.join(", ")}) depends on the game's moving the area "${printable(area)}"`,
      );
    }
    if (lost.length + level.dependent.length === 0)
      lines.push("  every key and exit can be reached");
  }
  return lines.join("\n");
}
