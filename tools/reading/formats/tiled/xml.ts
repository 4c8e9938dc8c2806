/** Reads TMX, TSX and TX through saxes, a piece at a time, so that a limit stops it at once. */
import { SaxesParser } from "saxes";
import { type Charge, checkDepth } from "../../tilemap/limits.js";
import { type Locate, locator } from "../../lines.js";
import { type Place, Problem } from "../../../problem.js";
import { type Element, type FindAttribute, bodyOf } from "./element.js";

const PIECE = 1 << 16;

export function parseXml(file: string, text: string, charge: Charge): Element {
  const locate = locator(file, text);
  const findAttribute = attributeFinder(text, locate);
  const parser = new SaxesParser({ position: false, xmlns: false });
  const tagStart = () => text.lastIndexOf("<", parser.position - 1);
  const top: Element = {
    tag: "",
    attributes: {},
    children: [],
    place: { file },
  };
  const open = [top];
  const innermost = () => open[open.length - 1];
  // Tile data is kept as text, since an element for each cell would take a kilobyte.
  const isInData = () => /^(data|chunk)$/.test(innermost().tag);
  let [start, bodyStart, depthInData] = [0, 0, 0];

  parser.on("opentagstart", () => (start = tagStart()));
  parser.on("opentag", ({ name: tag, attributes }) => {
    if (isInData() && (depthInData > 0 || tag !== "chunk")) {
      return checkDepth(open.length + depthInData++, innermost().place);
    }
    const place = locate(start);
    // The parser's own attributes are a hash table, several times as large as this copy.
    const element: Element = {
      tag,
      attributes: { ...attributes },
      children: [],
      place,
      offset: start,
      findAttribute,
    };
    charge("elements", 1, place);
    checkDepth(open.length, place);
    innermost().children.push(element);
    open.push(element);
    bodyStart = parser.position;
    if (tag !== "property" || "value" in attributes) return;
    element.attributes.value = "";
    for (const event of ["text", "cdata"] as const) {
      parser.on(event, (lines) => (element.attributes.value += lines));
    }
  });
  parser.on("closetag", () => {
    if (depthInData > 0) return void depthInData--;
    if (isInData() && innermost().children.length === 0) {
      const body = text.slice(bodyStart, Math.max(bodyStart, tagStart()));
      innermost().body = bodyOf(body, bodyStart, locate);
    }
    open.pop();
    parser.off("text");
    parser.off("cdata");
  });
  parser.on("doctype", (doctype) => {
    if (!doctype.includes("[")) return;
    throw new Problem(locate(tagStart()), "a map may not define XML entities");
  });
  parser.on("error", ({ message }) => {
    throw malformed(locate(Math.max(0, parser.position - 1)), message);
  });

  // A declaration after blank lines is not well formed, but is plainly meant.
  const source = text.replace(/^(\s+<\?)xml/, "$1any");
  for (let at = 0; at < source.length; at += PIECE) {
    const piece = source.slice(at, at + PIECE);
    if (!isInData()) charge("markup", piece.length, locate(at));
    parser.write(piece);
  }
  if (open.length > 1) {
    throw malformed(
      innermost().place,
      "the file ends before this element is closed",
    );
  }
  parser.close();
  return top.children[0];
}

/** Made apart from the parser, which it would otherwise keep alive. */
function attributeFinder(text: string, locate: Locate): FindAttribute {
  return (offset, name) => {
    const next = /(?:<\S+)?\s+([^\s=>]+)\s*=\s*("[^"]*"|'[^']*')/dy;
    next.lastIndex = offset;
    for (let found; (found = next.exec(text));) {
      if (found[1] === name) return locate(found.indices![2]![0]);
    }
  };
}

function malformed(place: Place, cause: string): Problem {
  const brief = cause.replace(/\s+/g, " ").replace(/\.$/, "").slice(0, 160);
  return new Problem(place, `the XML is not well formed: ${brief}`);
}
