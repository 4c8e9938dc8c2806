/** LDtk's tiles as a tile map has them. */
import type {
  MapTile,
  Property,
  TileImage,
  PropertySet,
} from "../../tilemap/tile-map.js";
import { quote } from "../../lines.js";
import { type Place, Problem } from "../../../problem.js";
import type { PlaceOfText } from "./file.js";
import type { Definitions, LdtkTile, Rectangle } from "./schema.js";

const FLIP_ACROSS = 1;
const FLIP_DOWN = 2;

export type Tilesets = ReturnType<typeof readTilesets>;

export function readTilesets({ tilesets }: Definitions, placeOf: PlaceOfText) {
  const byUid = new Map(
    tilesets.map((tileset) => {
      const place = placeOf(tileset.relPath);
      const propertySets = new Map<number, PropertySet[]>();
      const add = (id: number, className: string, properties: Property[]) =>
        propertySets.set(id, [
          ...(propertySets.get(id) ?? []),
          { className, properties },
        ]);
      for (const { tileId, data } of tileset.customData) {
        add(tileId, "", propertiesIn(data, place));
      }
      for (const { enumValueId, tileIds } of tileset.enumTags) {
        for (const id of tileIds) add(id, enumValueId, []);
      }
      return [tileset.uid, { ...tileset, place, propertySets }];
    }),
  );

  /** The editor's own icons are no part of a game, so they have no picture. */
  function ofRectangle(
    { tilesetUid, x, y, w, h }: Rectangle,
    bits = 0,
    id?: number,
  ): MapTile {
    const tileset = byUid.get(tilesetUid);
    if (!tileset?.relPath) return { propertySets: [] };
    const { identifier, relPath, place } = tileset;
    const flips = {
      transpose: false,
      flipAcross: (bits & FLIP_ACROSS) !== 0,
      flipDown: (bits & FLIP_DOWN) !== 0,
    };
    const picture: TileImage = {
      name: `${identifier}:${id ?? `${x},${y}`}${bits ? `/${bits}` : ""}`,
      source: relPath,
      place,
      size: () => ({ width: w, height: h }),
      cutFrom({ width, height }) {
        if (x + w > width || y + h > height) {
          throw new Problem(
            place,
            `a tile of ${quote(identifier)} lies outside its image, which is ${width}×${height} pixels`,
          );
        }
        return { x, y, width: w, height: h, ...flips };
      },
    };
    return {
      propertySets: [],
      id,
      flips,
      tilesetName: identifier,
      picture: () => picture,
    };
  }

  /** A tile that a layer has. A rule's `gid` is its id plus one, as in Tiled. */
  function ofTile(
    tilesetUid: number,
    { src: [x, y], f, t }: LdtkTile,
  ): MapTile {
    const { tileGridSize: side = 1, propertySets } =
      byUid.get(tilesetUid) ?? {};
    return {
      ...ofRectangle({ tilesetUid, x, y, w: side, h: side }, f & 3, t),
      propertySets: propertySets?.get(t) ?? [],
      gid: t + 1,
    };
  }
  return { ofRectangle, ofTile };
}

/** A tile's custom data is free text. Each `name: value` or `name=value` in it is a property. */
function propertiesIn(data: string, place: Place): Property[] {
  const settings = data.matchAll(/\b(\w+)"?\s*[:=]\s*"?([^",;\r\n}]*)/g);
  return Array.from(settings, ([, name, value]) => ({
    name,
    value: value.trim(),
    place,
  }));
}
