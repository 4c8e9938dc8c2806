/** Reads a map as Tiled has it. What its parts mean is decided elsewhere. */
import { MAX_LEVEL_SIDE } from "../../../../src/level/plan.js";
import type {
  Rectangle,
  Chunk,
  TileMap,
  Layer,
  Parser,
} from "../../tilemap/tile-map.js";
import { stemOf } from "../../files.js";
import { quote } from "../../lines.js";
import { Problem } from "../../../problem.js";
import {
  type Element,
  childOf,
  childrenOf,
  numberOf,
  propertySetOf,
  placeOf,
  wholeOf,
} from "./element.js";
import { Loader } from "./loader.js";
import { readObject } from "./object.js";
import { decodeTiles } from "./tile-data.js";
import { mapTile, namedTiles, tileNamer } from "./tile.js";
import { GID_MASK, type TilesetList, readTilesets, tileOf } from "./tileset.js";

const LAYER_TYPES = new Map<string, Layer["type"]>([
  ["layer", "tiles"],
  ["objectgroup", "objects"],
  ["imagelayer", "image"],
  ["group", "group"],
]);

export const parseTiled: Parser = (file) => [readMap(file)];

export function readMap(file: string): TileMap {
  const loader = new Loader();
  const root = loader.open(file, "map");
  const { attributes, place } = root;
  const { orientation = "orthogonal", infinite = "0" } = attributes;
  if (orientation !== "orthogonal") {
    throw new Problem(
      placeOf(root, "orientation"),
      `the map's orientation is ${quote(orientation)}; only orthogonal maps can be read`,
    );
  }
  const map: TileMap = {
    name: stemOf(file),
    ...propertySetOf(root),
    place,
    area: /^(1|true)$/.test(infinite) ? undefined : areaOf(root),
    cellWidth: wholeOf(root, "tilewidth", 1),
    cellHeight: wholeOf(root, "tileheight", 1),
    layers: [],
    files: loader.files,
    charge: loader.charge,
  };
  const tilesets = readTilesets(root, loader);
  map.tileNamed = tileNamer(tilesets);
  map.namedTiles = namedTiles(tilesets);
  readLayers(root, undefined, map, tilesets, loader);
  return map;
}

function areaOf(element: Element, whole?: Rectangle): Rectangle {
  const { tag, place } = element;
  const width = wholeOf(element, "width", 1, whole?.width);
  const height = wholeOf(element, "height", 1, whole?.height);
  if (Math.max(width, height) > MAX_LEVEL_SIDE) {
    throw new Problem(
      place,
      `the ${tag} is ${width}×${height} cells; the limit is ${MAX_LEVEL_SIDE} a side`,
    );
  }
  const [x, y] = ["x", "y"].map((axis) => wholeOf(element, axis, -Infinity, 0));
  return { x, y, width, height };
}

function readLayers(
  parent: Element,
  group: Layer | undefined,
  map: TileMap,
  tilesets: TilesetList,
  loader: Loader,
): void {
  for (const element of parent.children) {
    const { tag, attributes, place } = element;
    const type = LAYER_TYPES.get(tag);
    if (!type) continue;
    loader.charge("layers", 1, place);
    const name = attributes.name ?? "";
    const [x, y] = group?.offset ?? [0, 0];
    const image = childOf(element, "image");
    const source = image?.attributes.source;
    const layer: Layer = {
      ...propertySetOf(element),
      type,
      name,
      path: group ? `${group.path}/${name}` : name,
      place,
      group,
      offset: [
        x + numberOf(element, "offsetx", 0),
        y + numberOf(element, "offsety", 0),
      ],
      chunks: tag === "layer" ? readChunks(element, map, loader) : [],
      objects: childrenOf(element, "object").map((object) =>
        readObject(object, tilesets, loader),
      ),
      image: source ? { source, place: image.place } : undefined,
      tileOf: (gid, at) => mapTile(tilesets, tileOf(tilesets, gid, at)),
    };
    if (tag === "group") readLayers(element, layer, map, tilesets, loader);
    else map.layers.push(layer);
  }
}

function readChunks(layer: Element, map: TileMap, loader: Loader): Chunk[] {
  const [data, second] = childrenOf(layer, "data");
  if (!data || second) {
    throw new Problem(layer.place, "a tile layer must have one set of data");
  }
  const read = (holder: Element, area: Rectangle): Chunk => {
    const count = area.width * area.height;
    const { place } = holder;
    loader.charge("cells", count, place);
    const { values, placeOf } = decodeTiles(data, holder, count);
    // An erased cell may keep its flips.
    for (let i = 0; i < count; i++) if (!(values[i] & GID_MASK)) values[i] = 0;
    return { ...area, values, placeOf, place };
  };
  const chunks = childrenOf(data, "chunk");
  return chunks.length || !(map.area || data.body?.text.trim())
    ? chunks.map((chunk) => read(chunk, areaOf(chunk)))
    : [read(data, areaOf(layer, map.area))];
}
