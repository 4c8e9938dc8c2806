/** Tells a level file's format, by its name and its contents. Refuses the known ones that are not read. */
import { MAX_FILE_BYTES } from "../tilemap/limits.js";
import { extensionOf, readInput } from "../files.js";
import { IMAGE_EXTENSIONS } from "../images/read.js";
import { Problem } from "../../problem.js";

export type LevelFormat = "text" | "tiled" | "world" | "ldtk" | "picture";

/** Those of tilesets and templates are here so that they are refused as what they are. */
const BY_EXTENSION: [RegExp, LevelFormat][] = [
  [/^\.(t[ms]?[xj]|xml)$/, "tiled"],
  [/^\.world$/, "world"],
  [/^\.ldtkl?$/, "ldtk"],
];

const BY_CONTENTS: [RegExp, LevelFormat][] = [
  [/^(\x89PNG|GIF8[79]a|\xff\xd8\xff|\/\* XPM \*\/)/, "picture"],
  [/"(jsonVersion|layerInstances)"\s*:/, "ldtk"],
  [/"type"\s*:\s*"world"/, "world"],
  [
    /<(map|tileset)\s[^<>]{0,999}tilewidth=|"(tilesets|tiledversion|tilecount)"\s*:/,
    "tiled",
  ],
];

const AS_TILED = "save the map itself, as TMX or JSON";
const AS_PICTURE = "export it as a PNG";
const AS_GRID = "export its map as CSV or as a Tiled map";

/** Each with its extensions, what its contents match, its name, and what to do. */
const UNREAD: [RegExp | undefined, RegExp | undefined, string, string][] = [
  [
    /^\.(jres|mkcd)$/,
    /\btiles\.createTilemap\(|\bscene\.setTileMap|\btilemap`|mkcd-tilemap/,
    "a MakeCode tilemap",
    AS_GRID,
  ],
  [/^\.xpm42$/, /^!XPM42/, "an XPM42 image", AS_PICTURE],
  [
    /^\.(wl[136]|sod|sd[1-3m])$/,
    /^(TED5v1\.0|\xcd\xab)/,
    "one of Wolfenstein 3D's data files",
    AS_GRID,
  ],
  [/^\.wad$/, /^[IP]WAD/, "a Doom WAD", AS_GRID],
  [undefined, /^"classname" "worldspawn"/m, "a Quake map", AS_GRID],
  [
    /^\.(p8|tic)$/,
    /^pico-8 cartridge/,
    "a PICO-8 or TIC-80 cartridge",
    AS_GRID,
  ],
  [/^\.(tscn|tres)$/, /^\[gd_(scene|resource)/, "a Godot scene", AS_GRID],
  [/^\.(ogmo|oel|oep)$/, /"ogmoVersion"\s*:/, "an Ogmo Editor file", AS_GRID],
  [
    /^\.tiled-(project|session)$/,
    undefined,
    "a Tiled project",
    "name one of its maps",
  ],
  [
    undefined,
    /^\s{0,9}(lua|tiled)version = "/m,
    "Tiled's Lua export",
    AS_TILED,
  ],
  [/^\.(xlsx?|ods|numbers)$/, undefined, "a workbook", "save its sheet as CSV"],
  [/^\.zip$/, /^PK\p{Cc}{2}/u, "a ZIP archive", "unpack it"],
];

export function formatOf(file: string): LevelFormat {
  const extension = extensionOf(file);
  if (IMAGE_EXTENSIONS.includes(extension)) return "picture";
  const named = BY_EXTENSION.find(([pattern]) => pattern.test(extension));
  if (named) return named[1];

  const contents = readInput(file, MAX_FILE_BYTES).toString("latin1");
  for (const [extensions, pattern, name, advice] of UNREAD) {
    if (!extensions?.test(extension) && !pattern?.test(contents)) continue;
    throw new Problem(
      { file },
      `this is ${name}, which is not read: ${advice}`,
    );
  }
  const known = BY_CONTENTS.find(([pattern]) => pattern.test(contents));
  return known?.[1] ?? "text";
}

/**
 * Whether a JavaScript or TypeScript file makes levels when it is run. One that only holds
 * a map, as a game's source or Tiled's export does, is read as text and never run.
 */
export function makesLevels(file: string): boolean {
  const text = readInput(file, MAX_FILE_BYTES).toString("latin1");
  const exports =
    /\bexport\s+default\b(?!\s+(async|class|function)\b)|\bas\s+default\b|\{\s*default\s*\}|\bmodule\.exports\s*=/;
  const hasPlan =
    /\bplan\b|(\bfrom|\b(import|require)\s*\()\s*["'](pococaster|\.)/;
  return exports.test(text) && hasPlan.test(text) && !/\bTileMaps\b/.test(text);
}
