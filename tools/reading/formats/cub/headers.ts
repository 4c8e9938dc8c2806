/** The headers of a .cub file: textures and colours. */
import { type Property, propertiesAt } from "../../tilemap/tile-map.js";
import { type Locate, type Span, matchesIn, quote } from "../../lines.js";
import { Problem, type Warn } from "../../../problem.js";

export interface Header {
  /** As it was written, in capitals. */
  id: string;
  at: number;
  value: Span;
}

/** By the usual id of each. */
export type Headers = Map<string, Header>;

/** In the order of `Side`. */
export const WALL_IDS = ["EA", "SO", "WE", "NO"];

const USUAL_IDS = new Map([
  ...[...WALL_IDS, "F", "C", "FT", "CT", "R", "S", "DO"].map(
    (id) => [id, id] as const,
  ),
  ["SP", "S"],
  ["D", "DO"],
  ["DOOR", "DO"],
]);

/** An id, and then a blank, a path, or the first number of a colour. */
const ID = /^([FC](?=\d+\s*,)|\w+(?=[\s:=./\\]|$))\s*[:=]?\s*/i;

/** Reads a line as a header. Whether it is one is for the caller to judge. */
export function parseHeader(line: Span): Header | undefined {
  const text = line.text.trimStart();
  const at = line.at + line.text.length - text.length;
  const match = ID.exec(text);
  if (!match) return undefined;
  const rest = text.slice(match[0].length);
  const value = rest.split(/\s(?:#\s|\/\/)/, 1)[0].trimEnd();
  return {
    id: match[1].toUpperCase(),
    at,
    value: { text: value, at: at + match[0].length },
  };
}

export function isKnown(header: Header): boolean {
  return USUAL_IDS.has(header.id);
}

/** Adds a header, or reports why not. Unknown ones are kept too, so that each is reported once. */
export function addHeader(
  headers: Headers,
  header: Header,
  locate: Locate,
  warn: Warn,
): void {
  const id = USUAL_IDS.get(header.id) ?? header.id;
  const first = headers.get(id);
  if (!first) {
    headers.set(id, header);
    if (isKnown(header)) return;
    warn(locate(header.at), `the header ${quote(id)} is unknown, and skipped`);
  } else if (isKnown(header)) {
    const twice = `the header ${id} is given twice: first on line ${locate(first.at).line}`;
    if (first.value.text !== header.value.text) {
      throw new Problem(locate(header.at), `${twice}, with another value`);
    }
    warn(locate(header.at), twice);
  }
}

/** The picture that a header names, as the property `name`. */
export function pictureOf(
  name: string,
  header: Header | undefined,
  locate: Locate,
): Property[] {
  if (!header) return [];
  const value = header.value.text.replace(/^(["'])(.*)\1$/, "$2");
  return [{ name, value, place: locate(header.value.at), header: header.id }];
}

/** The colour and picture of the floor or the ceiling. */
export function surfaceOf(
  part: "floor" | "ceiling",
  headers: Headers,
  locate: Locate,
): Property[] {
  const id = part === "floor" ? "F" : "C";
  const header = headers.get(id);
  const isImage = header && /[\\/]|\.[a-z]/i.test(header.value.text);
  const image = headers.get(`${id}T`) ?? (isImage ? header : undefined);
  const picture = pictureOf(`${part}Texture`, image, locate);
  if (!header || isImage) return picture;
  const colour = { [`${part}Colour`]: colourOf(header, locate) };
  return [...picture, ...propertiesAt(locate(header.at), colour)];
}

/** As six hex digits. */
function colourOf({ id, value }: Header, locate: Locate) {
  const hex = /^(?:#|0x)([\da-f]{6})$/i.exec(value.text);
  if (hex) return hex[1];
  const [red, green, blue, extra] = matchesIn(value, /[^\s,;]+/g);
  if (!blue || extra || /[,;]\s*[,;]|^[,;]/.test(value.text)) {
    throw new Problem(
      locate((extra ?? value).at),
      `the colour of ${id} must be three numbers, as in "${id} 220,100,0", not ${quote(value.text)}`,
    );
  }
  const channel = ({ text, at }: Span) => {
    if (/^\+?\d+$/.test(text) && +text <= 255) return +text;
    throw new Problem(
      locate(at),
      `each part of a colour is a whole number from 0 to 255, not ${quote(text)}`,
    );
  };
  return Buffer.from([red, green, blue].map(channel)).toString("hex");
}
