/** Grids: rows of symbols, typed bare, kept in a sheet or held in a program. */
import { MAX_LEVEL_SIDE } from "../../../../src/level/plan.js";
import type { TileMap, Layer } from "../../tilemap/tile-map.js";
import {
  FLOOR,
  type Legend,
  type Meaning,
  legendOf,
  picturesOf,
} from "../../tilemap/legend.js";
import type { Mapping } from "../../tilemap/mapping.js";
import {
  type SymbolMap,
  tileMapOfSymbols,
  layerOfStart,
  layerOfSymbols,
  tooLarge,
  warnOfGap,
  writtenStart,
} from "../../tilemap/symbol-map.js";
import { type Locate, type Span, quote } from "../../lines.js";
import { Problem, type Warn } from "../../../problem.js";
import {
  type Grid,
  adviceOnHeights,
  evidentWalls,
  findGrids,
  listGrids,
} from "./find.js";
import { HEIGHT_GRIDS, heightsOf, lowestOf, terraced } from "./heights.js";
import {
  checkHeadings,
  isStorey,
  mayHaveStoreys,
  withUncovered,
} from "./storeys.js";
import { readSymbols, wallPicture } from "./symbols.js";

/** What fills out a short row. */
const FILLING: Meaning = { is: "wall" };

export function parseGrid(
  text: string,
  mapping: Mapping,
  locate: Locate,
  warn: Warn,
): TileMap {
  const given = legendOf(mapping);
  const found = findGrids(
    text,
    mayHaveStoreys(text, mapping) ? withUncovered(given) : given,
    locate,
  );
  const upper = found.filter((grid) => isStorey(grid, mapping));
  if (!found[0]?.isCode && !mapping.walls) checkHeadings(text, upper, locate);
  const grids = found.filter((grid) => !upper.includes(grid));
  if (grids.length === 0 && upper.length > 0) {
    throw new Problem(
      locate(upper[0].at),
      `${quote(upper[0].name)} is an upper storey, and the file has no grid for the ground`,
    );
  }
  for (const name of Object.keys(mapping.storeys ?? {}))
    gridNamed(found, mapping, "storeys", name, locate, warn);
  if (grids.length === 0) {
    throw new Problem(
      locate(0),
      "there is no map: a grid is rows of cells, with 0 or . for floor and a number or # for a wall; other symbols need a legend in a mapping file",
    );
  }
  const [named, floors, ceilings] = (
    ["walls", "floors", "ceilings"] as const
  ).map((setting) =>
    gridNamed(grids, mapping, setting, mapping[setting], locate, warn),
  );
  const heights = (["floorHeights", "ceilingHeights"] as const).map(
    (setting) =>
      gridNamed(grids, mapping, setting, mapping[setting], locate, warn) ??
      grids.find(
        (grid) =>
          grids.length > 1 &&
          !grid.isCode &&
          grid !== named &&
          HEIGHT_GRIDS[setting].test(grid.name),
      ),
  );
  const rest = grids.filter(
    (grid) => ![floors, ceilings, ...heights].includes(grid),
  );
  const walls = named ?? evidentWalls(rest.length ? rest : grids, locate, warn);

  const rows = checkedRows(walls, locate, warn);
  const { map: drawn, legend } = mapOf(rows, given, locate, warn);
  const isSolid = drawn.flat().every(({ meaning }) => meaning?.is === "wall");
  const advice =
    isSolid &&
    !heights[0] &&
    upper.length === 0 &&
    adviceOnHeights(rest.filter((grid) => grid !== walls));
  if (advice) {
    throw new Problem(
      locate(walls.at),
      `the map has no open cell: write 0 for floor${advice}`,
    );
  }
  const map = isSolid && heights[0] ? terraced(drawn) : drawn;
  let starts = map;
  checkShape(text, rows, walls.isCode, locate, warn);
  const layers: Layer[] = [layerOfSymbols(walls.name, map, locate)];
  for (const [part, grid] of [
    ["floor", floors],
    ["ceiling", ceilings],
  ] as const) {
    if (!grid) continue;
    const cells = rowsLike(map, grid, `${part}s`, locate, warn);
    layers.push(
      layerOfSymbols(grid.name, surfacesOf(part, cells, given), locate),
    );
  }
  for (const [i, part] of (
    ["floorHeight", "ceilingHeight"] as const
  ).entries()) {
    const grid = heights[i];
    if (!grid) continue;
    const cells = rowsLike(map, grid, "heights", locate, warn);
    const marks = heightsOf(part, cells, rows, locate, mapping.heightStep);
    if (isSolid && part === "floorHeight") starts = lowestOf(marks);
    layers.push(layerOfSymbols(grid.name, marks, locate));
  }
  const storeys = upper.map((grid) => {
    const cells = rowsLike(map, grid, "storey", locate, warn);
    const symbols = withUncovered(new Map([...given, ...legend]));
    const storey = mapOf(cells, symbols, locate, warn).map;
    layers.push(layerOfSymbols(grid.name, storey, locate));
    return storey;
  });
  if (!writtenStart(map, locate, storeys) && !mapping.start) {
    layers.push(layerOfStart(starts, locate));
  }
  return tileMapOfSymbols(layers);
}

function gridNamed(
  grids: Grid[],
  mapping: Mapping,
  setting:
    "walls" | "floors" | "ceilings" | "storeys" | keyof typeof HEIGHT_GRIDS,
  name: string | undefined,
  locate: Locate,
  warn: Warn,
): Grid | undefined {
  if (name === undefined) return undefined;
  const grid =
    grids.find((one) => one.name === name) ??
    grids.find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (grid) return grid;
  const tables = grids.filter(({ isTable }) => isTable);
  if (tables.length > 1) {
    throw new Problem(
      locate(0),
      `there is no array or section called ${quote(name)}: the file has ${listGrids(tables)}`,
    );
  }
  // The setting may be there for the Tiled maps of the same folder or project.
  if (!mapping.isShared) {
    warn(
      locate(0),
      `${quote(name)} is not used for the ${setting}: the file has one grid`,
    );
  }
  return undefined;
}

function checkedRows(grid: Grid, locate: Locate, warn: Warn): Span[][] {
  const rows = grid.read(warn);
  if (rows.length === 0)
    throw new Problem(locate(grid.at), "there is no map here");
  const extra = rows[MAX_LEVEL_SIDE];
  if (extra) throw tooLarge(locate(extra[0].at), "rows");
  const wide = rows.find((row) => row.length > MAX_LEVEL_SIDE);
  if (wide) throw tooLarge(locate(wide[MAX_LEVEL_SIDE].at), "columns");
  return rows;
}

function mapOf(
  rows: Span[][],
  given: Legend,
  locate: Locate,
  warn: Warn,
): { map: SymbolMap; legend: Legend } {
  const reading = readSymbols(rows, given);
  const legend = new Map([...reading.legend, ["", FILLING]]);
  const unknown = ({ text, at }: Span) => {
    if (!reading.isDrawn) {
      const others = reading.unknown.filter((symbol) => symbol !== text);
      const too = others.length
        ? `; and so for ${others.slice(0, 8).map(quote).join(", ")}`
        : "";
      throw new Problem(
        locate(at),
        `${quote(text)} is not a cell: use 0 for floor and a number for a wall, or add it to the legend of a mapping file${too}`,
      );
    }
    warn(
      locate(at),
      `${quote(text)} in the map is read as floor: the legend of a mapping file can give it a meaning`,
    );
    legend.set(text, FLOOR);
    return FLOOR;
  };
  const width = Math.max(...rows.map((row) => row.length));
  const map = rows.map((row) =>
    Array.from({ length: width }, (_, x) => {
      const cell = row[x] ?? { text: "", at: row.at(-1)!.at };
      return { meaning: legend.get(cell.text) ?? unknown(cell), at: cell.at };
    }),
  );
  return { map, legend };
}

/** The rows of a further grid, which must have the size of the walls'. */
function rowsLike(
  walls: SymbolMap,
  grid: Grid,
  what: string,
  locate: Locate,
  warn: Warn,
): Span[][] {
  const rows = checkedRows(grid, locate, warn);
  const [width, height] = [walls[0].length, walls.length];
  const odd = rows.find((row) => row.length !== width);
  if (odd || rows.length !== height) {
    const sizes = `${(odd ?? rows[0]).length}×${rows.length} cells, and the walls are ${width}×${height}`;
    throw new Problem(
      locate((odd ?? rows[0])[0].at),
      what === "storey"
        ? `this storey is ${sizes}: write - for each cell that it does not cover`
        : `the ${what} are ${sizes}`,
    );
  }
  return rows;
}

/** A number in a grid of floors or ceilings has the picture that it has as a wall. 0 has none. */
function surfacesOf(
  part: "floor" | "ceiling",
  rows: Span[][],
  given: Legend,
): SymbolMap {
  const meanings = new Map<string, Meaning>();
  const learn = (symbol: string): Meaning => {
    const entry = given.get(symbol) ?? FLOOR;
    const own = entry.properties?.find(({ name }) => name === `${part}Texture`);
    const [picture] = own ? [own] : picturesOf(entry);
    const name = `${part}Texture`;
    if (picture) return { is: "floor", properties: [{ ...picture, name }] };
    const isNumber = /^[1-9]\d*$/.test(symbol);
    return isNumber
      ? { is: "floor", usual: { [name]: wallPicture(+symbol) } }
      : FLOOR;
  };
  return rows.map((row) =>
    row.map(({ text, at }) => {
      if (!meanings.has(text)) meanings.set(text, learn(text));
      return { meaning: meanings.get(text), at };
    }),
  );
}

/** Warns of what loads, but is more likely a slip than a design. */
function checkShape(
  text: string,
  rows: Span[][],
  isCode: boolean,
  locate: Locate,
  warn: Warn,
): void {
  const lengths = rows.map((row) => row.filter((cell) => cell.text).length);
  const usual = lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
  const odd = lengths.findIndex((length) => length !== usual);
  if (odd >= 0) {
    warn(
      locate(rows[odd].at(-1)!.at),
      `this row has ${lengths[odd]} cells, and others have ${usual}: short rows are filled out with wall`,
    );
  }
  if (rows.length === 1) {
    warn(locate(rows[0][0].at), "the whole map is read as one row");
  }
  if (!isCode)
    warnOfGap(
      text,
      rows.map((row) => row[0].at),
      locate,
      warn,
    );
}
