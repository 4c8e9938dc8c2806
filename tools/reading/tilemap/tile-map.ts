/**
 * A level as its file draws it: layers of tiles and objects, with names and properties.
 * A format's parser makes a `TileMap`, and `compose` alone decides what it means.
 */
import type { Cut } from "../images/cut.js";
import type { Size } from "../images/picture.js";
import type { Place, Warn } from "../../problem.js";
import type { Charge } from "./limits.js";
import type { Mapping } from "./mapping.js";
import type { Flips } from "./shapes.js";

/** Reads the levels in a file. Most formats have one. */
export type Parser = (
  file: string,
  mapping: Mapping,
  warn: Warn,
) => Iterable<TileMap>;

/** A name and a value, as text. vocabulary.ts lists the names that mean something. */
export interface Property {
  name: string;
  value: string;
  place: Place;
  /** The .cub header that it comes from, whose picture is always a path. */
  header?: string;
  /** The built-in for its picture, if that is not found. */
  standIn?: string;
  /** If its picture is not found, the level is refused with this. */
  faultIfMissing?: string;
  /** Its value for a game, in its own type. A reference is an object's `id`, or its name. */
  data?: string | number | boolean | { id: string } | { object: string };
  /** It is only for the game, whatever its name. */
  isCustom?: boolean;
  /** It comes from a mapping file. There a texture's number is a gid, and not an id in a tileset. */
  isFromRule?: boolean;
}

/** The class and properties that are written on one map, layer, tileset, tile or object. */
export interface PropertySet {
  className: string;
  properties: Property[];
}

/** What a cell of a layer holds: a tile of a tileset, a symbol, a number or a colour. */
export interface MapTile {
  /** Nearest first: its own, and then its tileset's. */
  propertySets: PropertySet[];
  /** What a game finds its cells, or its thing, by. */
  name?: string;
  /** What a rule's `gid` tests. */
  gid?: number;
  /** Its number in its tileset, which picks the built-in for a missing image. */
  id?: number;
  tilesetName?: string;
  /** The degrees that its flips turn it by. */
  facing?: number;
  flips?: Flips;
  /** Called only for a tile that shows. */
  picture?(): TileImage | PlainColour;
}

/** A picture that is cut from an image. */
export interface TileImage {
  /** As it is drawn, in the map's pixels. */
  size(): Size;
  /** In a pack. */
  name: string;
  /** The image's path, and where that is written. */
  source: string | undefined;
  place: Place;
  cutFrom(image: Size, warn: Warn): Cut;
  /** The pictures that play in its place, over and over. */
  frames?: { image: TileImage; milliseconds: number }[];
}

/** The picture of a tile that has only a colour. */
export interface PlainColour {
  name: string;
  rgb: number;
}

/** A rectangle of cells, in the file's own coordinates. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Some or all of a layer's cells. */
export interface Chunk extends Rectangle {
  /** Row by row. 0 is an empty cell, and `Layer.tileOf` knows the rest. */
  values: Uint32Array;
  place: Place;
  placeOf(index: number): Place;
}

export interface MapObject {
  place: Place;
  name: string;
  /** What other objects' properties refer to it by. */
  id?: string;
  /** Nearest first: its own, and then its template's. */
  propertySets: PropertySet[];
  tile?: MapTile;
  /** "rectangle", "ellipse", "capsule", "point", "polygon", "polyline" or "text". */
  shape: string;
  /** The centre and size of its box in pixels, before its layer's offset. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** In degrees, clockwise. */
  rotation: number;
  /** The corners of a polygon or polyline, in pixels, before its layer's offset. */
  points?(): { x: number; y: number }[];
}

export interface Layer extends PropertySet {
  type: "tiles" | "objects" | "image" | "group";
  name: string;
  /** Its groups' names and its own, joined by slashes. */
  path: string;
  place: Place;
  group?: Layer;
  /** In pixels, with its groups'. */
  offset: [number, number];
  chunks: Chunk[];
  tileOf(value: number, place: Place): MapTile;
  objects: MapObject[];
  image?: { source: string; place: Place };
  /** It holds the walls, if no name or setting says that another does. */
  mayBeWalls?: boolean;
}

export interface TileMap extends PropertySet {
  /** The level's. */
  name: string;
  place: Place;
  /** Without one, the level is the box round its chunks. */
  area?: Rectangle;
  /** In pixels. */
  cellWidth: number;
  cellHeight: number;
  /** From the bottom up, without the groups themselves. */
  layers: Layer[];
  /** The parser has itself picked the layers that `walls`, `floors` and `ceilings` name. */
  hasChosenLayers?: boolean;
  /** Those that the parser read or looked for. */
  files: Iterable<string>;
  /** The tiles whose pictures have been given names, whether or not they are placed. */
  namedTiles?: MapTile[];
  /** What is left of the level's limits. */
  charge: Charge;
  /**
   * The tile that a property names by number, in a format that has tilesets; or else why
   * there is none. Undefined if the property is not such a number.
   */
  tileNamed?(
    text: string,
    owner: MapTile | undefined,
    isFromRule: boolean,
  ): MapTile | string | undefined;
}

/** A layer in no group and with no offset, and nothing in it but `contents`. */
export function newLayer(
  type: Layer["type"],
  name: string,
  place: Place,
  contents: Partial<Layer>,
): Layer {
  return {
    type,
    name,
    path: name,
    place,
    className: "",
    properties: [],
    offset: [0, 0],
    chunks: [],
    tileOf: () => ({ propertySets: [] }),
    objects: [],
    ...contents,
  };
}

/** Properties that a parser adds itself, all at one place. */
export function propertiesAt(
  place: Place,
  values: Record<string, string | number | undefined>,
): Property[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({ name, value: String(value), place }));
}
