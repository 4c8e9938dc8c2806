/** One tree for both of Tiled's syntaxes. Its tags and attributes are those of TMX. */
import type { Property, PropertySet } from "../../tilemap/tile-map.js";
import { type Locate, quote } from "../../lines.js";
import { numberIn } from "../../notation.js";
import { type Place, Problem } from "../../../problem.js";

export interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  place: Place;
  /** The tile data inside a `data` or `chunk`, as written. */
  body?: Body;
  /** Where it starts in its file's text, and how to find an attribute from there. */
  offset?: number;
  findAttribute?: FindAttribute;
}

/** One serves a whole file, and looks only when there is a fault to place. */
export type FindAttribute = (offset: number, name: string) => Place | undefined;

/** The place of an attribute, or of its element if it is not written there. */
export function placeOf(element: Element, name: string): Place {
  return element.findAttribute?.(element.offset!, name) ?? element.place;
}

export interface Body {
  text: string;
  placeAt(offset: number): Place;
}

/** Made here and not in a parser, whose whole tree `placeAt` would then keep alive. */
export function bodyOf(text: string, start: number, locate: Locate): Body {
  return { text, placeAt: (offset) => locate(start + offset) };
}

export function childrenOf(element: Element, tag: string): Element[] {
  return element.children.filter((child) => child.tag === tag);
}

export function childOf(element: Element, tag: string): Element | undefined {
  return element.children.find((child) => child.tag === tag);
}

const MAX_NUMBER = 2 ** 32 - 1;

/** Without a fallback, the attribute must be there. */
export function numberOf(
  element: Element,
  name: string,
  fallback?: number,
): number {
  const { tag, attributes, place } = element;
  const text = attributes[name];
  if (text === undefined) {
    if (fallback !== undefined) return fallback;
    throw new Problem(place, `this ${tag} has no ${name}`);
  }
  const value = numberIn(text);
  if (Math.abs(value) <= MAX_NUMBER) return value;
  const cause = Number.isNaN(value) ? "not a number" : "too large";
  throw new Problem(
    placeOf(element, name),
    `this ${tag}'s ${name}, ${quote(text)}, is ${cause}`,
  );
}

export function wholeOf(
  element: Element,
  name: string,
  least: number,
  fallback?: number,
): number {
  const value = numberOf(element, name, fallback);
  if (Number.isInteger(value) && value >= least) return value;
  const bound = least === -Infinity ? "" : ` of at least ${least}`;
  throw new Problem(
    placeOf(element, name),
    `this ${element.tag}'s ${name} must be a whole number${bound}, not ${value}`,
  );
}

/** A reference to object 0 is one that has not been set. */
function dataOf(type = "string", text: string): Property["data"] {
  if (type === "class" || type === "list") return undefined;
  if (type === "bool") return /^(true|1)$/i.test(text.trim());
  if (type === "object") return +text > 0 ? { id: String(+text) } : undefined;
  const isNumber = type === "int" || type === "float";
  return isNumber && Number.isFinite(+text)
    ? +text
    : text.replace(/\r\n?/g, "\n");
}

/** Tiled called a class a type before version 1.9, and in places still does. */
export function propertySetOf(element: Element): PropertySet {
  const properties = childrenOf(element, "properties")
    .flatMap((list) => childrenOf(list, "property"))
    .map(({ attributes, place }) => ({
      name: attributes.name ?? "",
      value: (attributes.value ?? "").trim(),
      data: dataOf(attributes.type, attributes.value ?? ""),
      place,
    }));
  const { attributes } = element;
  return { className: attributes.class || attributes.type || "", properties };
}
