/** Writes Tiled maps for tests, and draws the levels that they give in ASCII. */
import { buildLevel, fromFixed, toDegrees } from "../../../src/index.js";
import { parseTiled } from "../../../tools/reading/formats/tiled/map.js";
import { assemble } from "../../../tools/reading/levels/assemble.js";
import { draw, png, refusal, save } from "../images/files.js";

/** With a mapping that is given, and not read from a file. */
export const readTiled = (file, mapping, warn) =>
  assemble(file, parseTiled, mapping, { art: mapping.art }, warn)[0];

export const ATLAS = png(draw(32, 4, (x) => (x >> 2) * 0x20000000 + 255));

/** Eight tiles of 4×4 pixels. Gid n is the picture "t:n−1". */
export const tileset = (inside = "", attributes = "") =>
  `<tileset firstgid="1" name="t" tilewidth="4" tileheight="4" tilecount="8" columns="8" ${attributes}><image source="t.png" width="32" height="4"/>${inside}</tileset>`;

export const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join("")}</properties>`;

/** A digit is a gid, and a dot is empty. */
export const gidsOf = (rows) =>
  [...rows.replace(/\s/g, "")].map((c) => Number(c) || 0);

export const layer = (name, rows, attributes = "") =>
  `<layer name="${name}" ${attributes}><data encoding="csv">${Array.isArray(rows) ? rows : gidsOf(rows)}</data></layer>`;

export const objects = (name, ...inside) =>
  `<objectgroup name="${name}">${inside.join("\n")}</objectgroup>`;

export const object = (attributes, values = {}, shape = "") =>
  `<object ${attributes}>${properties(values)}${shape}</object>`;

/** The attributes of a tile object that fills a cell. */
export const at = (x, y, gid = 1) =>
  `gid="${gid}" x="${x * 4}" y="${y * 4 + 4}" width="4" height="4"`;

/** Each part is on a line of its own, from line 2. A tileset is added if there is none. */
export function tmx(size, ...parts) {
  const [width, height] = size === "infinite" ? [1, 1] : size.split("x");
  const tiles = parts.some((part) => part.startsWith("<tileset"))
    ? ""
    : tileset();
  return `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="4" tileheight="4" infinite="${Number(size === "infinite")}">${tiles}\n${parts.join("\n")}\n</map>\n`;
}

/** Reads a map, which must also build. The warning of a missing start is left out. */
export function load(text, mapping = {}, files = {}) {
  const warnings = [];
  const file = save({ "a.tmx": text, "t.png": ATLAS, ...files });
  const level = readTiled(file, mapping, ({ line }, message) => {
    if (!message.includes("has no start")) warnings.push(`${line}: ${message}`);
  });
  buildLevel(level.plan);
  return inspect(level, warnings);
}

export const refuse = (...input) => refusal(() => load(...input));

export function inspect(level, warnings = []) {
  const { width, cells, tiles, spawn, things } = level.plan;
  const name = (texture) => level.pictures[texture - 1]?.name;
  const tileAt = (x, y) => tiles[cells[y * width + x]];
  const inTiles = ({ x, y, angle }) => [
    fromFixed(x),
    fromFixed(y),
    toDegrees(angle),
  ];
  return {
    ...level,
    warnings,
    name,
    tileAt,
    /** Floor, wall, door, grate, push wall and weak wall are ".#DGPW". */
    map: Array.from(
      cells,
      (tile, i) =>
        (i && i % width === 0 ? " " : "") + ".#DGPW"[tiles[tile].kind],
    ).join(""),
    start: inTiles(spawn),
    poses: things.map(inTiles),
    things,
    pictureAt: (x, y) => level.pictures[tileAt(x, y).texture - 1].picture,
  };
}
