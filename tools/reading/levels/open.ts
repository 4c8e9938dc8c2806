/** Reads a plain text level without loading the libraries that the other formats need. */
import { statOf } from "../files.js";
import { formatOf } from "../formats/recognise.js";
import { parseText } from "../formats/text.js";
import type { Warn } from "../../problem.js";
import { assemble, mappingsBeside } from "./assemble.js";
import type { LevelOptions } from "./settings.js";
import type { LevelSource } from "./source.js";

/** As `readLevels`, but quicker to start. */
export async function openLevels(
  file: string,
  options: LevelOptions,
  warn: Warn,
): Promise<LevelSource[]> {
  const hasMapping = options.mapping ?? mappingsBeside(file).some(statOf);
  if (!hasMapping && formatOf(file) === "text") {
    return assemble(file, parseText, {}, options, warn);
  }
  return (await import("./read.js")).readLevels(file, options, warn);
}
