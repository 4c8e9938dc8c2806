/** Tiled's tiles as a tile map has them. */
import type { TileMap, MapTile } from "../../tilemap/tile-map.js";
import { quote } from "../../lines.js";
import { givenName, pictureOf } from "./tile-image.js";
import {
  type TileUse,
  type Tileset,
  type TilesetList,
  facingOf,
  findTile,
  flipsOf,
  gidOf,
  hasTile,
} from "./tileset.js";

interface TiledTile extends MapTile {
  tileset: Tileset;
}

export function mapTile(list: TilesetList, use: TileUse): TiledTile {
  const { tileset, id, flips } = use;
  const own = tileset.tiles.get(id);
  return {
    tileset,
    tilesetName: tileset.name,
    propertySets: own ? [own, tileset] : [tileset],
    gid: gidOf(list, use),
    id,
    facing: facingOf(flips),
    flips: flipsOf(flips),
    picture: () => pictureOf(use),
  };
}

export function namedTiles(list: TilesetList): MapTile[] {
  return list.flatMap(({ tileset }) =>
    [...tileset.tiles]
      .filter(([id, tile]) => givenName(tile) && hasTile(tileset, id))
      .map(([id]) => mapTile(list, { tileset, id, flips: 0 })),
  );
}

/** `dungeon:3` is an id in that tileset. A bare `3` is one in its owner's, or a gid in a rule. */
export function tileNamer(list: TilesetList): TileMap["tileNamed"] {
  return (text, owner, isFromRule) => {
    const [, name, digits] = /^(?:(.*):)?(\d+)$/.exec(text) ?? [];
    if (!digits) return undefined;
    const id = Number(digits);
    if (!name && isFromRule) {
      const use = findTile(list, id);
      return use ? mapTile(list, use) : `no tileset has a tile with gid ${id}`;
    }
    const tileset = name
      ? list.find((entry) => entry.tileset.name === name)?.tileset
      : ((owner as TiledTile | undefined) ?? list[0])?.tileset;
    if (!tileset) return "the map has no such tileset";
    return hasTile(tileset, id)
      ? mapTile(list, { tileset, id, flips: 0 })
      : `the tileset ${quote(tileset.name)} has no tile ${id}`;
  };
}
