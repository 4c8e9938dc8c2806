/** The .cub files of cub3D projects: headers, and then a map that is closed by walls. */
import type { TileMap, Property } from "../../tilemap/tile-map.js";
import { flood } from "./flood.js";
import { SIDE_NAMES, isWall } from "../../tilemap/kinds.js";
import {
  COMMON_SYMBOLS,
  FLOOR,
  type Legend,
  type Meaning,
  kindOf,
  legendOf,
  picturesOf,
} from "../../tilemap/legend.js";
import type { Mapping } from "../../tilemap/mapping.js";
import {
  type Mark,
  type SymbolMap,
  tileMapOfSymbols,
  layerOfSymbols,
  writtenStart,
} from "../../tilemap/symbol-map.js";
import { type Locate, type Span, quote } from "../../lines.js";
import { Problem, type Warn } from "../../../problem.js";
import { type Headers, WALL_IDS, pictureOf, surfaceOf } from "./headers.js";
import { cellsOf, sortLines } from "./rows.js";
import { checkClosed } from "./walls.js";

export function parseCub(
  text: string,
  mapping: Mapping,
  locate: Locate,
  warn: Warn,
): TileMap {
  const symbols = cubLegend(new Map(), mapping, locate);
  const { headers, rows } = sortLines(text, symbols, locate, warn);
  const surfaces = surfacesOf(headers, mapping, locate);
  if (rows.length === 0) {
    throw new Problem(
      locate(text.trimEnd().length),
      "there is no map: rows of 1 for wall and 0 for floor must follow the headers",
    );
  }
  const legend = cubLegend(headers, mapping, locate);
  const map = mapOf(cellsOf(rows, locate, warn), legend, locate, warn);
  const written = writtenStart(map, locate);
  const start = mapping.start ?? written;
  if (!start) {
    throw new Problem(
      locate(rows[0].at),
      "the map has no start: write N, S, E or W in one cell, or pass --spawn X,Y,DEG",
    );
  }
  checkClosed(map, start, rows, locate, warn);

  for (const id of missingHeaders(headers, mapping)) {
    warn(locate(0), `the header ${id} is missing: a built-in stands in`);
  }
  warnOfIdleHeaders(headers, map, locate, warn);
  return tileMapOfSymbols([layerOfSymbols("", map, locate)], surfaces);
}

/** A plain colour or a sky from a mapping replaces the file's own picture. */
function surfacesOf(headers: Headers, mapping: Mapping, locate: Locate) {
  const floor = surfaceOf("floor", headers, locate);
  const ceiling = surfaceOf("ceiling", headers, locate);
  const isColour = ({ header }: Property) => !header;
  return [
    ...(mapping.floorColour ? [] : floor),
    ...(mapping.ceilingColour || mapping.sky
      ? ceiling.filter(isColour)
      : ceiling),
  ];
}

function cubLegend(headers: Headers, mapping: Mapping, locate: Locate): Legend {
  const picture = (name: string, id: string) =>
    pictureOf(name, headers.get(id), locate);
  // The wall that one sees when looking north faces south.
  const turn = mapping.cubSides === "looking" ? 2 : 0;
  const sides = SIDE_NAMES.map((side, i) => {
    const named = (i + turn) % 4;
    const standIn = SIDE_NAMES[named];
    const [own] = picture(side, WALL_IDS[named]);
    return own
      ? { ...own, standIn }
      : { name: side, value: standIn, place: locate(0) };
  });
  const door = picture("texture", "DO");
  const sprite = picture("texture", "S");
  const legend = new Map<string, Meaning>([
    ...COMMON_SYMBOLS,
    ["1", { is: "wall", properties: sides }],
    ["2", { is: "sprite", properties: sprite, usual: { texture: "barrel" } }],
    ["D", { is: "door", properties: door }],
  ]);
  // Other walls and doors look like the map's own, which is what hides a secret.
  for (const [symbol, meaning] of legendOf(mapping)) {
    const { is, properties = [] } = meaning;
    const like = isWall(kindOf(meaning)) ? sides : is === "door" ? door : [];
    const taken = picturesOf(meaning).length > 0 ? [] : like;
    legend.set(symbol, { is, properties: [...properties, ...taken] });
  }
  return legend;
}

function missingHeaders(headers: Headers, mapping: Mapping): string[] {
  const { floorColour, floorTexture, ceilingColour, ceilingTexture } = mapping;
  const wall = legendOf(mapping).get("1");
  const hasWalls = wall && picturesOf(wall).length > 0;
  return [
    ...(hasWalls ? [] : WALL_IDS.toReversed()),
    ...(floorColour || floorTexture ? [] : ["F"]),
    ...(ceilingColour || ceilingTexture || mapping.sky ? [] : ["C"]),
  ].filter((id) => !headers.has(id) && !headers.has(`${id}T`));
}

function warnOfIdleHeaders(
  headers: Headers,
  map: SymbolMap,
  locate: Locate,
  warn: Warn,
): void {
  for (const [id, is] of Object.entries({ S: "sprite", DO: "door" })) {
    const header = headers.get(id);
    const isUsed = (row: Mark[]) => row.some((mark) => mark.meaning?.is === is);
    if (!header || map.some(isUsed)) continue;
    warn(
      locate(header.at),
      `the header ${header.id} is not used: the map has no ${is}`,
    );
  }
}

/** A blank is outside if other blanks join it to the edge, and floor if it is sealed in. */
function mapOf(rows: Span[][], legend: Legend, locate: Locate, warn: Warn) {
  const unknown = new Set<string>();
  const width = Math.max(...rows.map((row) => row.length));
  const blank = legend.get(" ") ?? { ...FLOOR };
  const map: SymbolMap = rows.map((row) =>
    Array.from({ length: width }, (_, x): Mark => {
      const { text, at } = row[x] ?? { text: " ", at: row[row.length - 1].at };
      const meaning = text === " " ? blank : legend.get(text);
      if (!meaning && !unknown.has(text)) {
        unknown.add(text);
        warn(
          locate(at),
          `${quote(text)} in the map is read as floor: a mapping file can give it a meaning`,
        );
      }
      return { meaning: meaning ?? FLOOR, at };
    }),
  );

  // The flood runs round a margin of one cell.
  const seen = new Uint8Array((width + 2) * (map.length + 2));
  flood(-1, -1, (x, y) => {
    if (x < -1 || y < -1 || x > width || y > map.length) return false;
    const index = (y + 1) * (width + 2) + x + 1;
    const mark = map[y]?.[x];
    if (seen[index] || (mark && mark.meaning !== blank)) return false;
    seen[index] = 1;
    if (mark) mark.meaning = undefined;
    return true;
  });
  return map;
}
