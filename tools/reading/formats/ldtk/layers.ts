/** LDtk's layers as a tile map has them. */
import {
  type MapObject,
  type MapTile,
  type Layer,
  type Property,
  newLayer,
  propertiesAt,
} from "../../tilemap/tile-map.js";
import { kindNamed, plain } from "../../tilemap/kinds.js";
import type { Charge } from "../../tilemap/limits.js";
import { Problem, type Place } from "../../../problem.js";
import type { PlaceOfText } from "./file.js";
import {
  type Definitions,
  type Entity,
  type Field,
  type LdtkLayer,
  type LdtkTile,
  entityReference,
  gridPoints,
} from "./schema.js";
import type { Tilesets } from "./tiles.js";

/** What the layers of one level share. */
export interface Context {
  definitions: Definitions;
  tilesets: Tilesets;
  placeOf: PlaceOfText;
  charge: Charge;
}

/** IntGrid values that a layer of collisions has, and that one walks through. */
const NOT_SOLID = /^(water|lava|acid|ladder|grass|path)s?$/i;

/** An IntGrid value has no properties, so its name says which corner it fills. */
const DIAGONAL = /diagonal_?([ns][ew])$/i;

export function layerOf(layer: LdtkLayer, context: Context): Layer {
  const place = context.placeOf(layer.iid);
  context.charge("layers", 1, place);
  const offset: Layer["offset"] = [
    layer.__pxTotalOffsetX,
    layer.__pxTotalOffsetY,
  ];
  if (layer.__type !== "Entities") {
    const contents = cellsOf(layer, place, context);
    return newLayer("tiles", layer.__identifier, place, {
      offset,
      ...contents,
    });
  }
  context.charge("objects", layer.entityInstances.length, place);
  const objects = layer.entityInstances.flatMap((one, i) =>
    // Before version 1, LDtk gave an entity no id.
    objectsOf(
      { iid: `${layer.__identifier}/${i}`, ...one },
      layer.__gridSize,
      context,
    ),
  );
  return newLayer("objects", layer.__identifier, place, { offset, objects });
}

/** A field that holds a tile, a point or a list is its JSON. */
export function propertiesOf(fields: Field[], place: Place): Property[] {
  return fields
    .filter(({ __value }) => __value !== null && __value !== undefined)
    .map(({ __identifier: name, __value: value }) => ({
      name,
      data: dataOf(value),
      value: typeof value === "string" ? value.trim() : JSON.stringify(value),
      place,
    }));
}

function dataOf(value: unknown): Property["data"] {
  if (typeof value !== "object") return value as string | number | boolean;
  const id = entityReference.safeParse(value).data?.entityIid;
  return id === undefined ? undefined : { id };
}

/** An entity, and a route from it for each of its fields that holds points. */
function objectsOf(
  entity: Entity,
  side: number,
  context: Context,
): MapObject[] {
  const object = objectOf(entity, side, context);
  const { place, x, y, propertySets } = object;
  const routes = entity.fieldInstances.flatMap(
    ({ __identifier: name, __value }) => {
      const cells = gridPoints.safeParse([__value].flat()).data;
      if (!cells) return [];
      const id = `${entity.iid}/${name}`;
      propertySets[0].properties.unshift({
        name,
        value: "",
        data: { id },
        place,
      });
      const corners = cells.map(({ cx, cy }) => ({
        x: (cx + 0.5) * side,
        y: (cy + 0.5) * side,
      }));
      const points = () => [{ x, y }, ...corners];
      return {
        ...object,
        id,
        name: "",
        propertySets: [],
        tile: undefined,
        shape: "polyline",
        points,
      };
    },
  );
  return [object, ...routes];
}

function objectOf(
  entity: Entity,
  side: number,
  { tilesets, placeOf }: Context,
): MapObject {
  const { __identifier, __pivot, __tags, __tile, px, width, height } = entity;
  const place = placeOf(entity.iid);
  const properties = propertiesOf(entity.fieldInstances, place);
  const tags = __tags.filter(kindNamed);
  return {
    place,
    name: properties.find(({ name }) => plain(name) === "name")?.value ?? "",
    id: entity.iid,
    propertySets: [
      { className: __identifier, properties },
      ...tags.map((className) => ({ className, properties: [] })),
    ],
    tile: __tile ? tilesets.ofRectangle(__tile) : undefined,
    shape: Math.max(width, height) > side ? "rectangle" : "point",
    x: px[0] + (0.5 - __pivot[0]) * width,
    y: px[1] + (0.5 - __pivot[1]) * height,
    width,
    height,
    rotation: 0,
  };
}

/** An IntGrid's values say what its cells are, and its rules' tiles only how they look. */
function cellsOf(
  layer: LdtkLayer,
  place: Place,
  context: Context,
): Partial<Layer> {
  const { __cWid: width, __cHei: height, __gridSize: side, intGridCsv } = layer;
  const isIntGrid = layer.__type === "IntGrid";
  context.charge("cells", width * height, place);
  if (isIntGrid && intGridCsv.length !== width * height) {
    throw new Problem(
      place,
      `the layer's size calls for ${width * height} values in "intGridCsv", but it has ${intGridCsv.length}`,
    );
  }

  // Where tiles are stacked, a rule's lowest is the base, and the highest placed by hand is what shows.
  const shown = new Array<LdtkTile | undefined>(width * height);
  for (const tile of [
    ...layer.autoLayerTiles.toReversed(),
    ...layer.gridTiles,
  ]) {
    const [x, y] = tile.px.map((pixels) => Math.round(pixels / side));
    if (x >= 0 && y >= 0 && x < width && y < height)
      shown[y * width + x] = tile;
  }

  const tiles: MapTile[] = [];
  const numbers = new Map<string, number>();
  const values = Uint32Array.from(shown, (tile, i) => {
    const value = isIntGrid ? intGridCsv[i] : 0;
    if (isIntGrid ? !value : !tile) return 0;
    const key = `${value} ${tile?.t} ${tile?.src} ${tile?.f}`;
    if (!numbers.has(key)) {
      const drawn =
        tile && context.tilesets.ofTile(layer.__tilesetDefUid ?? -1, tile);
      const full = value
        ? intGridTile(layer, value, drawn, place, context)
        : drawn!;
      numbers.set(key, tiles.push(full));
    }
    return numbers.get(key)!;
  });
  return {
    chunks: [
      { x: 0, y: 0, width, height, values, place, placeOf: () => place },
    ],
    tileOf: (value) => tiles[value - 1],
    mayBeWalls: isIntGrid && values.includes(0),
  };
}

/** It looks like the tile that a rule put there, or else like the value's own tile or colour. */
function intGridTile(
  layer: LdtkLayer,
  value: number,
  drawn: MapTile | undefined,
  place: Place,
  { definitions, tilesets }: Context,
): MapTile {
  const { identifier, color, tile } =
    definitions.layers
      .find(({ uid }) => uid === layer.layerDefUid)
      ?.intGridValues.find((one) => one.value === value) ?? {};
  const className = identifier ?? "";
  const kind = NOT_SOLID.test(className) ? "floor" : undefined;
  const diagonal = DIAGONAL.exec(className)?.[1];
  const swatch = (hex: string) => () => ({
    name: className || `${layer.__identifier}:${value}`,
    rgb: parseInt(hex.slice(1), 16),
  });
  return {
    propertySets: [
      { className, properties: propertiesAt(place, { kind, diagonal }) },
    ],
    gid: value,
    id: value - 1,
    picture:
      drawn?.picture ??
      (tile ? tilesets.ofRectangle(tile).picture : undefined) ??
      (color && !isNearlyBlack(color) ? swatch(color) : undefined),
  };
}

/** A new IntGrid's value is black. Light and shade do nothing to that, so a wall of it would have no corners. */
function isNearlyBlack(colour: string): boolean {
  return Math.max(...Buffer.from(colour.slice(1), "hex")) < 64;
}
