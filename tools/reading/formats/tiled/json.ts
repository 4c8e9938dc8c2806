/** Reads Tiled's JSON into the elements that the same map would have in TMX. */
import { visit } from "jsonc-parser";
import { syntaxFault } from "../../json.js";
import { type Locate, locator } from "../../lines.js";
import { type Place, Problem } from "../../../problem.js";
import {
  type Body,
  type Element,
  type FindAttribute,
  bodyOf,
} from "./element.js";
import { type Charge, checkDepth } from "../../tilemap/limits.js";

/** An object or array. An array's keys are its indexes, and every scalar is text. */
interface Node extends Pick<Element, "place" | "offset" | "findAttribute"> {
  isArray: boolean;
  entries: Map<string, Node | string>;
  /** Where its "image" is written, if it has one. */
  imagePlace?: Place;
  /** An array of gids is left as text, which is CSV. */
  body?: Body;
}

const LAYER_TAGS = new Map([
  ["tilelayer", "layer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

/** The scanner spends 32 bytes on each character of these, so they are counted first. */
const BUILT_BY_CHARACTER = /\\.|(?<!\s)\s{256}\s*/g;

export function parseTiledJson(
  file: string,
  text: string,
  charge: Charge,
): Element {
  const root = parseNodes(file, text, charge);
  const has = (key: string) => root.entries.has(key);
  if (has("layers")) return mapOf(root);
  if (has("object")) return templateOf(root);
  if (has("tilewidth") && !has("orientation")) return tilesetOf(root);
  throw new Problem(root.place, 'this is not a Tiled map: it has no "layers"');
}

function parseNodes(file: string, text: string, charge: Charge): Node {
  const locate = locator(file, text);
  const findAttribute = attributeFinder(text, locate);
  const top: Node = { place: { file }, isArray: true, entries: new Map() };
  const open = [top];
  let key = "";
  /** Where the array of gids that is being passed over starts, or −1. */
  let dataStart = -1;
  let counted = 0;

  const count = (offset: number) => {
    charge("markup", offset - counted, locate(offset));
    counted = offset;
  };
  const add = (value: Node | string) => {
    const { entries, isArray } = open[open.length - 1];
    entries.set(isArray ? String(entries.size) : key, value);
  };
  const begin = (isArray: boolean) => (offset: number) => {
    const node = {
      place: locate(offset),
      offset,
      findAttribute,
      isArray,
      entries: new Map(),
    };
    if (dataStart >= 0) {
      throw new Problem(node.place, "tile data must be a flat list of gids");
    }
    count(offset);
    charge("elements", 1, node.place);
    checkDepth(open.length, node.place);
    if (isArray && key === "data") dataStart = offset + 1;
    add(node);
    open.push(node);
  };
  const end = (offset: number) => {
    const node = open.pop() as Node;
    key = "";
    if (dataStart < 0) return;
    node.body = bodyOf(text.slice(dataStart, offset), dataStart, locate);
    [dataStart, counted] = [-1, offset];
  };

  for (const { index, 0: costly } of text.matchAll(BUILT_BY_CHARACTER)) {
    charge("markup", costly.length, locate(index));
  }
  visit(
    text,
    {
      onObjectBegin: begin(false),
      onArrayBegin: begin(true),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (name) => void (key = name),
      onLiteralValue(value, offset) {
        if (dataStart >= 0) return;
        count(offset);
        charge("values", 1, locate(offset));
        if (key === "image") open[open.length - 1].imagePlace = locate(offset);
        if (key === "data") counted += String(value).length;
        if (value !== null) add(String(value));
      },
      onError(code, offset) {
        throw syntaxFault(locate(offset), code);
      },
    },
    { allowTrailingComma: true },
  );
  return top.entries.get("0") as Node;
}

function attributeFinder(text: string, locate: Locate): FindAttribute {
  return (offset, name) => {
    let found: number | undefined;
    visit(text.slice(offset), {
      onLiteralValue(_value, at, _length, _line, _column, pathOf) {
        const path = pathOf();
        if (path.length === 1 && path[0] === name) found = offset + at;
      },
    });
    return found === undefined ? undefined : locate(found);
  };
}

function nodeAt({ entries, place }: Node, key: string): Node | undefined {
  const value = entries.get(key);
  if (typeof value !== "string") return value;
  throw new Problem(place, `"${key}" must be an object or a list here`);
}

function listAt(node: Node, key: string): Node[] {
  const list = nodeAt(node, key);
  return [...(list?.entries.values() ?? [])].map((item) => {
    if (typeof item !== "string") return item;
    throw new Problem(node.place, `each of "${key}" must be an object`);
  });
}

/** The element with a node's scalars as attributes, its properties, and `children`. */
function elementOf(tag: string, node: Node, children: Element[] = []): Element {
  const attributes: Element["attributes"] = {};
  for (const [key, value] of node.entries) {
    // No attribute can be read from this, so a list in place of a number is refused.
    attributes[key] = typeof value === "string" ? value : "[…]";
  }
  const { place, offset, findAttribute } = node;
  const properties = propertiesOf(nodeAt(node, "properties"));
  children = [...properties, ...children];
  return { tag, attributes, place, children, offset, findAttribute };
}

function leaf(tag: string, { place }: Node, attributes = {}): Element {
  return { tag, attributes, place, children: [] };
}

/** A list of names and values; before Tiled 1.2, an object. */
function propertiesOf(node: Node | undefined): Element[] {
  if (!node) return [];
  const children = [...node.entries].map(([name, value]) =>
    typeof value === "string"
      ? leaf("property", node, { name, value })
      : elementOf("property", value),
  );
  return [{ ...leaf("properties", node), children }];
}

function imageOf(node: Node): Element[] {
  const { image, imagewidth, imageheight, transparentcolor } = elementOf(
    "image",
    node,
  ).attributes;
  const attributes = {
    source: image,
    width: imagewidth,
    height: imageheight,
    trans: transparentcolor,
  };
  const place = node.imagePlace ?? node.place;
  return image ? [{ ...leaf("image", node, attributes), place }] : [];
}

/** In JSON, the type of a map, tileset or layer is its tag and not its class. */
function untyped(element: Element): Element {
  delete element.attributes.type;
  return element;
}

function mapOf(node: Node): Element {
  const tilesets = listAt(node, "tilesets").map(tilesetOf);
  const layers = listAt(node, "layers").map(layerOf);
  return untyped(elementOf("map", node, [...tilesets, ...layers]));
}

function templateOf(node: Node): Element {
  const [tileset, object] = [nodeAt(node, "tileset"), nodeAt(node, "object")];
  return elementOf("template", node, [
    ...(tileset ? [tilesetOf(tileset)] : []),
    ...(object ? [objectOf(object)] : []),
  ]);
}

function tilesetOf(node: Node): Element {
  const keys = [...(nodeAt(node, "tiles")?.entries.keys() ?? [])];
  const tiles = listAt(node, "tiles").map((tile, i) => {
    const frames = listAt(tile, "animation").map((one) =>
      elementOf("frame", one),
    );
    const animation = { ...leaf("animation", tile), children: frames };
    const element = elementOf("tile", tile, [...imageOf(tile), animation]);
    element.attributes.id ??= keys[i];
    return element;
  });
  // Before Tiled 1.2, tiles were keyed by id and their properties stood apart.
  const apart = nodeAt(node, "tileproperties");
  for (const id of apart?.entries.keys() ?? []) {
    const children = propertiesOf(apart && nodeAt(apart, id));
    tiles.push({ ...leaf("tile", node, { id }), children });
  }
  const offset = nodeAt(node, "tileoffset");
  const offsets = offset ? [elementOf("tileoffset", offset)] : [];
  return untyped(
    elementOf("tileset", node, [...imageOf(node), ...offsets, ...tiles]),
  );
}

function layerOf(node: Node): Element {
  const tag = LAYER_TAGS.get(String(node.entries.get("type")));
  if (!tag) {
    const types = [...LAYER_TAGS.keys()].join(", ");
    throw new Problem(node.place, `a layer's type must be one of ${types}`);
  }
  const children = [
    ...listAt(node, "layers").map(layerOf),
    ...listAt(node, "objects").map(objectOf),
    ...imageOf(node),
  ];
  if (tag === "layer") {
    const chunks = listAt(node, "chunks").map((c) => dataOf("chunk", c));
    const data = { ...dataOf("data", node), children: chunks };
    data.attributes.encoding ??= "csv";
    children.push(data);
  }
  return untyped(elementOf(tag, node, children));
}

function dataOf(tag: string, node: Node): Element {
  const data = node.entries.get("data");
  const body =
    typeof data === "string"
      ? { text: data, placeAt: () => node.place }
      : data?.body;
  return { ...elementOf(tag, node), body };
}

function objectOf(node: Node): Element {
  const shapes = ["ellipse", "point", "capsule", "text", "polygon", "polyline"]
    .filter((shape) => (node.entries.get(shape) ?? "false") !== "false")
    .map((shape) => {
      if (!shape.startsWith("poly")) return leaf(shape, node);
      const points = listAt(node, shape)
        .map(({ entries }) => `${entries.get("x")},${entries.get("y")}`)
        .join(" ");
      return leaf(shape, node, { points });
    });
  const element = elementOf("object", node, shapes);
  // A map may have thousands, so both trees are not kept at once.
  node.entries.clear();
  return element;
}
