/** The .cub files of cub3D projects: headers, and then a map that is closed by walls. */
import { type Locate, type Span, quote } from "../lines.js";
import { Problem, type Warn } from "../problem.js";
import { isWall } from "./build.js";
import { type Headers, WALL_IDS, surfacesOf, wantedBy } from "./cub-headers.js";
import { cellsOf, sortLines } from "./cub-rows.js";
import { checkClosed } from "./cub-walls.js";
import { flood } from "./flood.js";
import { COMMON_SYMBOLS, type Legend, type Meaning, kindOf } from "./legend.js";
import type { Settings } from "./settings.js";
import {
  type Mark,
  type TextLevel,
  type TextMap,
  writtenStart,
} from "./text-map.js";

const FLOOR: Meaning = { is: "floor" };

export function readCub(
  text: string,
  settings: Settings,
  locate: Locate,
  warn: Warn,
): TextLevel {
  const symbols = legendOf(new Map(), settings, locate);
  const { headers, rows } = sortLines(text, symbols, locate, warn);
  const surfaces = surfacesOf(headers, locate);
  if (rows.length === 0) {
    throw new Problem(
      locate(text.trimEnd().length),
      "there is no map: rows of 1 for wall and 0 for floor must follow the headers",
    );
  }
  const legend = legendOf(headers, settings, locate);
  const map = mapOf(cellsOf(rows, locate, warn), legend, locate, warn);
  const written = writtenStart(map, locate);
  const start = settings.start ?? written;
  if (!start) {
    throw new Problem(
      locate(rows[0].at),
      "the map has no start: write N, S, E or W in one cell, or pass --spawn X,Y,DEG",
    );
  }

  checkClosed(map, start, rows, locate, warn);

  // A plain colour or a sky from a mapping replaces the file's own picture.
  if (settings.floorColour !== undefined) delete surfaces.floorTexture;
  if ((settings.ceilingColour ?? settings.sky) !== undefined) {
    delete surfaces.ceilingTexture;
  }
  const given = Object.entries(settings).filter(([, v]) => v !== undefined);
  const merged = { ...surfaces, ...Object.fromEntries(given) };
  for (const id of missingHeaders(headers, merged)) {
    warn(locate(0), `the header ${id} is missing: a built-in stands in`);
  }
  warnOfIdleHeaders(headers, map, locate, warn);
  return { map, start, settings: merged };
}

function legendOf(headers: Headers, settings: Settings, locate: Locate) {
  const wanted = (id: string) => wantedBy(headers.get(id), locate);
  const legend = new Map<string, Meaning>([
    ...COMMON_SYMBOLS,
    ["1", { is: "wall", texture: WALL_IDS.map(wanted) }],
    ["2", { is: "sprite", texture: wanted("S") }],
    ["D", { is: "door", texture: wanted("DO") }],
  ]);
  // Other walls and doors look like the map's own, which is what hides a secret.
  const [wall, door] = [legend.get("1")!, legend.get("D")!];
  for (const [symbol, meaning] of settings.legend ?? []) {
    const like = isWall(kindOf(meaning))
      ? wall
      : meaning.is === "door"
        ? door
        : undefined;
    legend.set(symbol, {
      ...meaning,
      texture: meaning.texture ?? like?.texture,
    });
  }
  return legend;
}

function missingHeaders(headers: Headers, settings: Settings): string[] {
  const { legend, floorColour, floorTexture } = settings;
  const { ceilingColour, ceilingTexture, sky } = settings;
  const walls = legend?.get("1")?.texture ? [] : WALL_IDS.toReversed();
  return [
    ...walls.filter((id) => !headers.has(id)),
    ...((floorColour ?? floorTexture) === undefined ? ["F"] : []),
    ...((ceilingColour ?? ceilingTexture ?? sky) === undefined ? ["C"] : []),
  ];
}

function warnOfIdleHeaders(
  headers: Headers,
  map: TextMap,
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
  const map: TextMap = rows.map((row) =>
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
