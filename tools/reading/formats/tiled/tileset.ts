/** Tilesets, embedded or external, and which of them a gid belongs to. */
import type { PropertySet } from "../../tilemap/tile-map.js";
import { plain } from "../../tilemap/kinds.js";
import { stemOf } from "../../files.js";
import { quote } from "../../lines.js";
import { type Place, Problem } from "../../../problem.js";
import {
  type Element,
  childOf,
  childrenOf,
  numberOf,
  propertySetOf,
  wholeOf,
} from "./element.js";
import type { Loader } from "./loader.js";

// The top bits of a gid. The fourth turns hexagonal tiles only.
const FLIP_ACROSS = 4;
const FLIP_DOWN = 2;
export const FLIP_DIAGONAL = 1;
const FLIP_SHIFT = 29;
export const GID_MASK = 0x0fffffff;

export interface Tileset extends PropertySet {
  name: string;
  element: Element;
  /** The image that all its tiles are cut from, unless it is a collection. */
  atlas?: Element;
  /** The tiles that say something of their own. */
  tiles: Map<number, PropertySet & { element: Element }>;
  /** Where a tile object's position is in it, as shares of its width and height. */
  anchor: [number, number];
  /** How far its tiles are drawn from their position, in pixels. */
  offset: [number, number];
}

export interface TileUse {
  tileset: Tileset;
  id: number;
  flips: number;
}

/** The tilesets of a map or template, in order of their first gids. */
export type TilesetList = { firstGid: number; tileset: Tileset }[];

const ANCHORS = new Map<string, [number, number]>([
  ["unspecified", [0, 1]],
  ["topleft", [0, 0]],
  ["top", [0.5, 0]],
  ["topright", [1, 0]],
  ["left", [0, 0.5]],
  ["center", [0.5, 0.5]],
  ["right", [1, 0.5]],
  ["bottomleft", [0, 1]],
  ["bottom", [0.5, 1]],
  ["bottomright", [1, 1]],
]);

/** A file that a map and its templates share is one tileset. */
const known = new WeakMap<Element, Tileset>();

export function readTilesets(owner: Element, loader: Loader): TilesetList {
  const firsts = new Set<number>();
  return childrenOf(owner, "tileset")
    .map((entry) => {
      const firstGid = wholeOf(entry, "firstgid", 1);
      if (firsts.has(firstGid)) {
        throw new Problem(entry.place, `two tilesets start at gid ${firstGid}`);
      }
      firsts.add(firstGid);
      const { source } = entry.attributes;
      if (!source) loader.charge("files", 1, entry.place);
      const element = source
        ? loader.follow(source, entry.place, "tileset")
        : entry;
      const tileset = known.get(element) ?? readTileset(element);
      known.set(element, tileset);
      return { firstGid, tileset };
    })
    .sort((a, b) => a.firstGid - b.firstGid);
}

function readTileset(element: Element): Tileset {
  const { attributes, place } = element;
  if (attributes.source) {
    throw new Problem(place, "a tileset file may not refer to another");
  }
  const alignment = attributes.objectalignment ?? "unspecified";
  const anchor = ANCHORS.get(alignment);
  if (!anchor) {
    throw new Problem(place, `${quote(alignment)} is not an object alignment`);
  }
  const tiles: Tileset["tiles"] = new Map();
  for (const tile of childrenOf(element, "tile")) {
    const id = wholeOf(tile, "id", 0);
    const own = propertySetOf(tile);
    // This one names the tile's picture, and is not for the game.
    for (const one of own.properties)
      if (plain(one.name) === "name") delete one.data;
    const earlier = tiles.get(id);
    if (earlier) own.properties.forEach((p) => earlier.properties.push(p));
    else tiles.set(id, { ...own, element: tile });
  }
  const offset = childOf(element, "tileoffset");
  return {
    ...propertySetOf(element),
    name: attributes.name || stemOf(place.file),
    element,
    atlas: childOf(element, "image"),
    tiles,
    anchor,
    offset: offset
      ? [numberOf(offset, "x", 0), numberOf(offset, "y", 0)]
      : [0, 0],
  };
}

export function hasTile({ atlas, element, tiles }: Tileset, id: number) {
  if (!atlas) return tiles.has(id);
  return id < (wholeOf(element, "tilecount", 0, 0) || Infinity);
}

export function findTile(list: TilesetList, gid: number): TileUse | undefined {
  const bare = gid & GID_MASK;
  const owner = list.findLast(({ firstGid }) => firstGid <= bare);
  if (!owner || !hasTile(owner.tileset, bare - owner.firstGid))
    return undefined;
  const { tileset, firstGid } = owner;
  return { tileset, id: bare - firstGid, flips: gid >>> FLIP_SHIFT };
}

export function tileOf(list: TilesetList, gid: number, place: Place): TileUse {
  const tile = findTile(list, gid);
  if (tile) return tile;
  throw new Problem(place, `no tileset has a tile with gid ${gid & GID_MASK}`);
}

/** A tile's gid in a map, which a template's tile need not have. */
export function gidOf(list: TilesetList, tile: TileUse): number | undefined {
  const owner = list.find(({ tileset }) => tileset === tile.tileset);
  return owner && owner.firstGid + tile.id;
}

export function flipsOf(bits: number) {
  return {
    transpose: (bits & FLIP_DIAGONAL) !== 0,
    flipAcross: (bits & FLIP_ACROSS) !== 0,
    flipDown: (bits & FLIP_DOWN) !== 0,
  };
}

/** Where a tile that was drawn facing east faces after its flips, in degrees. */
export function facingOf(flips: number): number {
  if (flips & FLIP_DIAGONAL) return flips & FLIP_DOWN ? 270 : 90;
  return flips & FLIP_ACROSS ? 180 : 0;
}
