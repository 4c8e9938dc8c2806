/** The options that several commands share, and how warnings are shown. */
import { type Command, InvalidArgumentError } from "commander";
import { MAX_VIEW_SIDE } from "../../src/view/scene.js";
import { extensionOf } from "../reading/files.js";
import type { Stance } from "../reading/levels/settings.js";
import { printable } from "../reading/lines.js";
import { numberIn } from "../reading/notation.js";
import { Problem, type Warn, describeAt } from "../problem.js";

export type { LevelOptions } from "../reading/levels/settings.js";

export const TARGET_HELP =
  "a level (a grid, a source file, .cub, Tiled, LDtk or a picture), a .pack, or a project's folder (default: this folder)";

export const printWarning: Warn = (place, message) =>
  console.error(printable(describeAt(place, `warning: ${message}`)));

/** Adds the options of `LevelOptions`. */
export function addLevelOptions(command: Command): Command {
  return command
    .option(
      "--walls <NAME>",
      "the layer, array or section that holds the walls",
    )
    .option("--floors <NAME>", "the one that holds the floors")
    .option("--ceilings <NAME>", "the one that holds the ceilings")
    .option(
      "--spawn <X,Y,DEG>",
      "where the player starts; whole numbers name a cell, and a fourth is the height of a storey",
      parseStance,
    )
    .option(
      "--mapping <FILE>",
      "the mapping file, if it is not beside the level",
    );
}

export interface ViewFlags {
  size?: { width: number; height: number };
  fov?: number;
}

/** Adds the options of `ViewFlags`, and the choice of a level. */
export function addViewOptions(command: Command): Command {
  return command
    .option("--size <WxH>", "the size in pixels (default: 320x200)", parseSize)
    .option(
      "--fov <DEG>",
      "the field of view, from 10 to 160 (default: 60)",
      parseNumber,
    )
    .option(
      "--level <NAME>",
      "a level of a project or pack, by name or by number from 0",
    );
}

function isNumber(text: string): boolean {
  return Number.isFinite(numberIn(text));
}

export function parseNumber(text: string): number {
  if (isNumber(text)) return +text;
  throw new InvalidArgumentError("Give a number.");
}

export function parseStance(text: string): Stance {
  const parts = text.split(",");
  if (parts.length < 3 || parts.length > 4 || !parts.every(isNumber)) {
    throw new InvalidArgumentError(
      "Give x and y in tiles and an angle in degrees, as in 2.5,3.5,90. A fourth number is the height of an upper storey.",
    );
  }
  const [x, y, angle, z] = parts.map(Number);
  return z === undefined ? { x, y, angle } : { x, y, angle, z };
}

function parseSize(text: string): ViewFlags["size"] {
  const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1) ?? [];
  if ([+width, +height].every((side) => side >= 1 && side <= MAX_VIEW_SIDE)) {
    return { width: +width, height: +height };
  }
  throw new InvalidArgumentError(
    `Give a width and a height from 1 to ${MAX_VIEW_SIDE}, as in 320x200.`,
  );
}

/** Refuses an output that is named as another kind of file, which a slip could overwrite. */
export function checkOutputName(file: string, extension: string): void {
  if (/^-?$|[\\/]$/.test(file)) {
    throw new Error(`-o takes the name of a file, such as out${extension}`);
  }
  if ([extension, ""].includes(extensionOf(file))) return;
  throw new Problem({ file }, `this output's name must end in ${extension}`);
}
