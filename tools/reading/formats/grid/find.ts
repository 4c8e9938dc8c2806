/** Finds every grid in a text, and tells which is the walls. */
import type { Legend } from "../../tilemap/legend.js";
import { type Locate, type Span, linesIn, quote } from "../../lines.js";
import { Problem, type Warn } from "../../../problem.js";
import { listingsIn } from "./arrays.js";
import { splitRows } from "./cells.js";
import { refold } from "./fold.js";
import { largest, weightOf } from "./listing.js";
import { type Section, sectionsIn } from "./sections.js";
import { constantsIn, scanProgram } from "./source.js";
import { readSymbols } from "./symbols.js";

export interface Grid {
  /** No other in the file has it. */
  name: string;
  at: number;
  isCode: boolean;
  /** How much it looks like a map of walls. */
  score: number;
  /** Whether it has the rows and columns to be worth naming. */
  isTable: boolean;
  /** Reports what is odd in it, or refuses it. */
  read(warn: Warn): Span[][];
}

const SOURCE_FILE =
  /\.(c|cc|cpp|cxx|h|hpp|ino|pde|cs|go|py|lua|java|kt|rs|[cm]?[jt]sx?|html?|json)$/i;

export function findGrids(text: string, given: Legend, locate: Locate): Grid[] {
  const program = scanProgram(text);
  const arrays = listingsIn(program, given);
  let loose = 0;
  if (arrays.length > 0) {
    for (const line of linesIn({ text: program.code, at: 0 })) {
      loose += weightOf(line.text, given);
    }
  }
  const held = arrays.reduce((sum, { weight }) => sum + weight, 0);
  const isProgram = SOURCE_FILE.test(locate(0).file);
  // A sheet may put each of its cells in quotes.
  const isSheet = /"[,;\t]"/.test(text) && !/[[{(=]/.test(text);
  const isCode = !isSheet && (held * 2 > loose || (isProgram && held > 0));
  const constants = isCode ? constantsIn(program) : new Map<string, string>();
  const listings: Section[] = isCode
    ? arrays
    : largest(sectionsIn(text, given));

  const uses = new Map<string, number>();
  return listings.map((listing) => {
    const read = (warn: Warn) => {
      if (listings.length === 1) warnOfSkipped(listing, locate, warn);
      return cellsOf(listing, constants, given, locate, warn);
    };
    const stem = listing.name || "grid";
    const count = (uses.get(stem.toLowerCase()) ?? 0) + 1;
    uses.set(stem.toLowerCase(), count);
    const name = count > 1 ? `${stem}:${count}` : stem;
    const rating = listings.length > 1 ? rate(listing, read, given) : ALONE;
    return { name, at: listing.at, isCode, read, ...rating };
  });
}

function warnOfSkipped({ before, after }: Section, locate: Locate, warn: Warn) {
  for (const line of [before, after]) {
    if (!line) continue;
    const side = line === before ? "above" : "below";
    warn(
      locate(line.at),
      `${quote(line.text.trim())} is not a row of cells: it and all ${side} it are skipped`,
    );
  }
}

function cellsOf(
  listing: Section,
  constants: ReadonlyMap<string, string>,
  given: Legend,
  locate: Locate,
  warn: Warn,
): Span[][] {
  if (listing.unclosed !== undefined) {
    throw new Problem(locate(listing.unclosed), "this bracket is never closed");
  }
  if (listing.stray) {
    throw new Problem(
      locate(listing.stray.at),
      `${quote(listing.stray.text.trim())} is in the middle of the map, and is not a row of cells: delete it, or put // before it`,
    );
  }
  const cells = splitRows(listing, constants, given, locate, warn);
  const folded = listing.isFlat && refold(cells, constants, given);
  if (!folded) return cells;
  warn(
    locate(listing.at),
    `the lines of this array are not its rows: it is read as ${folded[0].length}×${folded.length} cells`,
  );
  return folded;
}

const WALL_NAME =
  /map|level|world|wall|maze|grid|board|layout|dungeon|room|stage/i;
const OTHER_NAME =
  /floor|ceil|roof|sprite|tex(?!t[^u])|font|glyph|palette|colou?r|bitmap|image|img|icon|pixel|sky|light|height|object|entit|item|enem|thing|door|keymap|^(sin|cos|tan)/i;

/** The least score of a grid that is plainly a map: it is walled in, or is named as one. */
const EVIDENT = 3;
const ALONE = { score: EVIDENT, isTable: true };

/** Sprites have no wall round them, and textures no floor inside. */
function rate(
  { name, rows, stray }: Section,
  read: Grid["read"],
  given: Legend,
) {
  const isOther = OTHER_NAME.test(name);
  const named = isOther ? -3 : WALL_NAME.test(name) ? 3 : 0;
  try {
    const cells = read(() => {});
    const [width, height] = [cells[0]?.length ?? 0, cells.length];
    const isTable = Math.min(width, height) >= 2;
    if (!isTable) return { score: -Infinity, isTable };
    const { legend, closed, hasFloor } = readSymbols(cells, given);
    const isRoom =
      hasFloor && Math.min(width, height) >= 3 && legend.size <= 64;
    const shape = !isRoom ? -2 : closed >= 0.9 ? 4 : closed >= 0.6 ? 2 : 0;
    const bonus = /wall/i.test(name) && !isOther ? 0.5 : 0;
    return { score: named + shape + bonus, isTable };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { score: stray ? Infinity : named, isTable: rows.length >= 2 };
  }
}

const MOST_LISTED = 12;

export function listGrids(grids: Grid[]): string {
  const names = grids.slice(0, MOST_LISTED).map(({ name }) => quote(name));
  const more = grids.length - names.length;
  return names.join(", ") + (more ? ` and ${more} more` : "");
}

/** A program's heights are used only if a setting names them, since they may be in any unit. */
export function adviceOnHeights(grids: Grid[]): string {
  const grid = grids.find(
    ({ name }) => /height|elevation/i.test(name) && !/ceil|roof/i.test(name),
  );
  return grid
    ? `. If ${quote(grid.name)} has the floors' heights, set "floorHeights" to that in a mapping file, with its "heightStep" in tiles and a "ceilingHeight"`
    : "";
}

function adviceOnStoreys(grids: Grid[]): string {
  const grid = grids.find(({ name }) =>
    /store?y|upper|upstairs|bridge|balcony/i.test(name),
  );
  if (!grid) return "";
  const cure = grid.isCode
    ? `put "storeys": { ${quote(grid.name)}: 1.5 } in a mapping file`
    : "end its heading with its height, as in [upstairs at 1.5]";
  return `. If ${quote(grid.name)} is an upper storey, ${cure}`;
}

/** The first of those that look most like walls. Refuses to pick among several that do not. */
export function evidentWalls(all: Grid[], locate: Locate, warn: Warn): Grid {
  const tables = all.filter(({ isTable }) => isTable);
  const grids = tables.length > 0 ? tables : all;
  const best = grids.reduce((a, b) => (b.score > a.score ? b : a));
  const others = grids.filter((grid) => grid !== best);
  const isPlain =
    others.every(({ score }) => score < best.score) && best.score >= 0;
  if (best.score < EVIDENT && others.length > 0 && !isPlain) {
    throw new Problem(
      locate(best.at),
      `cannot tell which of ${listGrids(grids)} holds the walls, since none is walled in or named as a map: pass --walls NAME, or set "walls" in a mapping file`,
    );
  }
  if (others.length > 0) {
    warn(
      locate(best.at),
      `${quote(best.name)} is read as the walls. The file also has ${listGrids(others)}: name one with --walls, --floors or --ceilings${adviceOnHeights(others)}${adviceOnStoreys(others)}`,
    );
  } else if (all.length > 1 && !best.isCode) {
    warn(
      locate(best.at),
      "the map starts here: the file's other lines are skipped",
    );
  }
  return best;
}
