/** Reads a map as Tiled has it. What its parts mean is decided elsewhere. */
import { MAX_LEVEL_SIDE } from "../../src/level/plan.js";
import { quote } from "../lines.js";
import { type Place, Problem } from "../problem.js";
import {
  type Element,
  type Traits,
  childOf,
  childrenOf,
  numberOf,
  traitsOf,
  wholeOf,
} from "./element.js";
import { Loader } from "./loader.js";
import { type MapObject, readObject } from "./object.js";
import { type TileData, decodeTiles } from "./tile-data.js";
import { type TilesetList, readTilesets } from "./tileset.js";

/** A rectangle of cells, in Tiled's coordinates. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A finite map's tile layer is one chunk. */
export interface Chunk extends Area, TileData {
  place: Place;
}

export interface Layer extends Traits {
  type: "layer" | "objectgroup" | "imagelayer" | "group";
  name: string;
  /** Its groups' names and its own, joined by slashes. */
  path: string;
  place: Place;
  group?: Layer;
  /** In pixels, with its groups'. */
  offset: [number, number];
  chunks: Chunk[];
  objects: MapObject[];
  image?: Element;
}

export interface TiledMap extends Traits {
  place: Place;
  /** An infinite map has none. */
  area?: Area;
  tileWidth: number;
  tileHeight: number;
  tilesets: TilesetList;
  /** From the bottom up, without the groups themselves. */
  layers: Layer[];
}

const LAYER_TYPES = ["layer", "objectgroup", "imagelayer", "group"];

export function readMap(file: string, loader = new Loader()): TiledMap {
  const root = loader.open(file, "map");
  const { attributes, place } = root;
  const { orientation = "orthogonal", infinite = "0" } = attributes;
  if (orientation !== "orthogonal") {
    throw new Problem(
      place,
      `the map's orientation is ${quote(orientation)}; only orthogonal maps can be read`,
    );
  }
  const map: TiledMap = {
    ...traitsOf(root),
    place,
    area: /^(1|true)$/.test(infinite) ? undefined : areaOf(root),
    tileWidth: wholeOf(root, "tilewidth", 1),
    tileHeight: wholeOf(root, "tileheight", 1),
    tilesets: readTilesets(root, loader),
    layers: [],
  };
  readLayers(root, undefined, map, loader);
  return map;
}

function areaOf(element: Element, whole?: Area): Area {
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
  map: TiledMap,
  loader: Loader,
): void {
  for (const element of parent.children) {
    const { tag, attributes, place } = element;
    if (!LAYER_TYPES.includes(tag)) continue;
    loader.charge("layers", 1, place);
    const name = attributes.name ?? "";
    const [x, y] = group?.offset ?? [0, 0];
    const layer: Layer = {
      ...traitsOf(element),
      type: tag as Layer["type"],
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
        readObject(object, map.tilesets, loader),
      ),
      image: childOf(element, "image"),
    };
    if (tag === "group") readLayers(element, layer, map, loader);
    else map.layers.push(layer);
  }
}

function readChunks(layer: Element, map: TiledMap, loader: Loader): Chunk[] {
  const [data, second] = childrenOf(layer, "data");
  if (!data || second) {
    throw new Problem(layer.place, "a tile layer must have one set of data");
  }
  const read = (holder: Element, area: Area): Chunk => {
    const count = area.width * area.height;
    const { place } = holder;
    loader.charge("cells", count, place);
    return { ...area, ...decodeTiles(data, holder, count), place };
  };
  const chunks = childrenOf(data, "chunk");
  return chunks.length || !(map.area || data.body?.text.trim())
    ? chunks.map((chunk) => read(chunk, areaOf(chunk)))
    : [read(data, areaOf(layer, map.area))];
}
