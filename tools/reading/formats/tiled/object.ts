/** Reads an object, filling in what its template says. */
import type { MapObject, PropertySet } from "../../tilemap/tile-map.js";
import { quote } from "../../lines.js";
import { numberIn } from "../../notation.js";
import { Problem } from "../../../problem.js";
import {
  type Element,
  childOf,
  numberOf,
  propertySetOf,
  wholeOf,
} from "./element.js";
import type { Loader } from "./loader.js";
import { mapTile } from "./tile.js";
import {
  type TileUse,
  type TilesetList,
  readTilesets,
  tileOf,
} from "./tileset.js";

const SHAPES = ["ellipse", "capsule", "point", "polygon", "polyline", "text"];

/** An object as one file describes it. */
interface Description {
  element: Element;
  propertySet: PropertySet;
  tile?: TileUse;
  outline?: Outline;
}

interface Outline {
  shape: string;
  /** A polygon's left, top, width and height, from the object's position. */
  box?: number[];
  /** Its corners, from the same position. */
  corners?: number[][];
}

const templates = new WeakMap<Element, Description>();

export function readObject(
  element: Element,
  tilesets: TilesetList,
  loader: Loader,
): MapObject {
  const { place, attributes } = element;
  loader.charge("objects", 1, place);
  const own = describe(element, tilesets);
  const base = attributes.template
    ? readTemplate(
        loader.follow(attributes.template, place, "template"),
        loader,
      )
    : undefined;
  const number = (name: string, fallback = 0) =>
    numberOf(
      element,
      name,
      base ? numberOf(base.element, name, fallback) : fallback,
    );

  const tile = own.tile ?? base?.tile;
  const {
    shape = "rectangle",
    box,
    corners,
  } = own.outline ?? base?.outline ?? {};
  const [left, top, width, height] = tile
    ? tileBox(tile, number("width"), number("height"))
    : (box ?? [0, 0, number("width"), number("height")]);
  if (width < 0 || height < 0) {
    throw new Problem(place, "an object's size may not be negative");
  }

  // An object turns about its position, not about its centre.
  const rotation = number("rotation");
  const turn = (rotation * Math.PI) / 180;
  const [x, y] = [number("x"), number("y")];
  const placed = ([dx, dy]: number[]) => ({
    x: x + dx * Math.cos(turn) - dy * Math.sin(turn),
    y: y + dx * Math.sin(turn) + dy * Math.cos(turn),
  });
  return {
    place,
    name: attributes.name || base?.element.attributes.name || "",
    propertySets: base
      ? [own.propertySet, base.propertySet]
      : [own.propertySet],
    tile: tile && mapTile(tilesets, tile),
    shape,
    id: attributes.id,
    ...placed([left + width / 2, top + height / 2]),
    points: corners && (() => corners.map(placed)),
    width,
    height,
    rotation,
  };
}

function readTemplate(root: Element, loader: Loader): Description {
  const known = templates.get(root);
  if (known) return known;
  const element = childOf(root, "object");
  if (!element) throw new Problem(root.place, "the template has no object");
  if (element.attributes.template) {
    throw new Problem(element.place, "a template may not refer to another");
  }
  const description = describe(element, readTilesets(root, loader));
  templates.set(root, description);
  return description;
}

function describe(element: Element, tilesets: TilesetList): Description {
  const gid = wholeOf(element, "gid", 0, 0);
  const outline = element.children.find(({ tag }) => SHAPES.includes(tag));
  return {
    element,
    propertySet: propertySetOf(element),
    tile: gid ? tileOf(tilesets, gid, element.place) : undefined,
    outline: outline && { shape: outline.tag, ...polygonOf(outline) },
  };
}

/** Old maps give a tile object no size: it has its tile's. */
function tileBox({ tileset }: TileUse, width: number, height: number) {
  const { element, anchor, offset } = tileset;
  width ||= numberOf(element, "tilewidth");
  height ||= numberOf(element, "tileheight");
  const [left, top] = [anchor[0] * width, anchor[1] * height];
  return [offset[0] - left, offset[1] - top, width, height];
}

function polygonOf({ attributes, place }: Element): Partial<Outline> {
  if (!attributes.points?.trim()) return {};
  const corners: number[][] = [];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of attributes.points.trim().split(/\s+/)) {
    const [x, y] = point.split(",").map(numberIn);
    if (!Number.isFinite(x + y)) {
      throw new Problem(place, `${quote(point)} is not a point`);
    }
    corners.push([x, y]);
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { corners, box: [left, top, right - left, bottom - top] };
}
