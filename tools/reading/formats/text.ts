/** Reads a level that is written as text: a .cub file, or else a grid. */
import type { Parser } from "../tilemap/tile-map.js";
import { MEGABYTE, extensionOf, readText } from "../files.js";
import { locator } from "../lines.js";
import { parseCub } from "./cub/parse.js";
import { parseGrid } from "./grid/parse.js";

const MAX_TEXT_BYTES = 2 * MEGABYTE;

/** A wall's header with a path, which tells a .cub file under any name. */
const CUB_HEADER = /^[ \t]*(NO|SO|WE|EA)[ \t]+\S*[./]\w/m;

export const parseText: Parser = (file, mapping, warn) => {
  const text = readText(file, MAX_TEXT_BYTES);
  const isCub = extensionOf(file) === ".cub" || CUB_HEADER.test(text);
  const parse = isCub ? parseCub : parseGrid;
  return [parse(text, mapping, locator(file, text), warn)];
};
