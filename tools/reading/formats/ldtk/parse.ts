/** Reads an LDtk project: a tile map for each of its levels. */
import { MAX_LEVEL_SIDE } from "../../../../src/level/plan.js";
import type { TileMap, Parser } from "../../tilemap/tile-map.js";
import { newBudget } from "../../tilemap/limits.js";
import type { Mapping } from "../../tilemap/mapping.js";
import { kindOfLayerNamed } from "../../tilemap/vocabulary.js";
import { extensionOf } from "../../files.js";
import { findFile } from "../../find-file.js";
import { quote } from "../../lines.js";
import { Problem, type Warn } from "../../../problem.js";
import { readLdtkFile } from "./file.js";
import { type Context, layerOf, propertiesOf } from "./layers.js";
import {
  type LdtkLayer,
  type LdtkLevel,
  levelSchema,
  projectSchema,
  rectangle,
} from "./schema.js";
import { readTilesets } from "./tiles.js";

/** The JSON of a field that holds a tile. */
const TILE_FIELD = /^\{"tilesetUid":(0|[1-9]\d*)(,"[xywh]":(0|[1-9]\d*)){4}\}$/;

export const parseLdtk: Parser = function* (file, mapping, warn) {
  if (extensionOf(file) === ".ldtkl") {
    throw new Problem(
      { file },
      "this is one level of an LDtk project: name the .ldtk file, which has its tilesets",
    );
  }
  const { value: project, placeOf } = readLdtkFile(file, projectSchema);
  const { defs: definitions, worlds } = project;
  const shared = { definitions, tilesets: readTilesets(definitions, placeOf) };
  const levels = [
    { identifier: "", levels: project.levels },
    ...worlds,
  ].flatMap(({ identifier, levels }) =>
    levels.map((level) => ({
      level,
      name: (worlds.length > 1 ? `${identifier}/` : "") + level.identifier,
    })),
  );
  if (levels.length === 0)
    throw new Problem({ file }, "the LDtk project has no level");

  for (const { level, name } of levels) {
    const written = level.layerInstances ? undefined : level.externalRelPath;
    const apart = written && findFile(written, file);
    if (written && !apart) {
      throw new Problem(
        placeOf(written),
        `the level file ${quote(written)} was not found`,
      );
    }
    const own = apart
      ? readLdtkFile(apart, levelSchema)
      : { value: level, placeOf };
    const context = { ...shared, placeOf: own.placeOf, charge: newBudget() };
    const map = tileMapOf(own.value, context, mapping, warn);
    yield { ...map, name, files: apart ? [file, apart] : [file] };
  }
};

function tileMapOf(
  level: LdtkLevel,
  context: Context,
  mapping: Mapping,
  warn: Warn,
): Omit<TileMap, "name" | "files"> {
  const place = context.placeOf(level.iid);
  const layers = level.layerInstances ?? [];
  const main = mainLayer(layers, mapping);
  if (!main) {
    throw new Problem(
      place,
      `the level ${quote(level.identifier)} has no layer of cells`,
    );
  }
  const { __cWid: width, __cHei: height, __gridSize: side } = main;
  if (Math.max(width, height) > MAX_LEVEL_SIDE) {
    throw new Problem(
      place,
      `the level is ${width}×${height} cells; the limit is ${MAX_LEVEL_SIDE} a side`,
    );
  }
  const fits = (layer: LdtkLayer) => {
    if (layer.__type === "Entities" || layer.__gridSize === side) return true;
    warn(
      context.placeOf(layer.iid),
      `the layer ${quote(layer.__identifier)} is left out: its grid is not that of ${quote(main.__identifier)}`,
    );
    return false;
  };
  return {
    place,
    className: "",
    properties: propertiesOf(level.fieldInstances, place),
    area: { x: 0, y: 0, width, height },
    cellWidth: side,
    cellHeight: side,
    layers: layers
      .filter(fits)
      .toReversed()
      .map((layer) => layerOf(layer, context)),
    charge: context.charge,
    tileNamed(text) {
      const tile =
        TILE_FIELD.test(text) && rectangle.safeParse(JSON.parse(text)).data;
      return tile ? context.tilesets.ofRectangle(tile) : undefined;
    },
  };
}

/** Each layer has a grid of its own. The level's is that of its walls, or else the coarsest. */
function mainLayer(
  layers: LdtkLayer[],
  { walls }: Mapping,
): LdtkLayer | undefined {
  const drawn = layers
    .filter(({ __type }) => __type !== "Entities")
    .sort((a, b) => b.__gridSize - a.__gridSize);
  return (
    drawn.find(
      ({ __identifier }) => __identifier.toLowerCase() === walls?.toLowerCase(),
    ) ??
    drawn.find(
      ({ __identifier }) => kindOfLayerNamed(__identifier) === "wall",
    ) ??
    drawn.find(({ __type }) => __type === "IntGrid") ??
    drawn[0]
  );
}
