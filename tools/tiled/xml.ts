/** Reads TMX, TSX and TX through fast-xml-parser, once they are known to be within limits. */
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { type Locate, locator } from "../lines.js";
import { type Place, Problem } from "../problem.js";
import type { Element } from "./element.js";
import { type Charge, checkDepth } from "./limits.js";

/** The library's time is the square of a run of blanks in a tag. */
const LONG_BLANK = /(?<!\s)\s{1024}/;
const MAX_TAG_LENGTH = 1 << 18;

/** The start of a comment, of CDATA, or of a declaration, and how each ends. */
const ASIDES = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
  ["<!", ">"],
];

/** A node of the parser's ordered output: its tag's children, and ":@", its attributes. */
type ParsedNode = Record<string, unknown>;
const METADATA = XMLParser.getMetaDataSymbol() as symbol;

export function parseXml(file: string, text: string, charge: Charge): Element {
  const locate = locator(file, text);
  // Tile data is kept as text: a node for each cell would take a kilobyte.
  const bulk = /<chunk\s[^<>]{0,200}=/.test(text) ? "chunk" : "data";
  survey(text, bulk, locate, charge);

  const verdict = XMLValidator.validate(
    // A declaration after blank lines is not well formed, but is plainly meant.
    text.replace(/^(\s+<\?)xml/, "$1XML"),
  );
  if (verdict !== true) {
    const { line, col: column, msg } = verdict.err;
    throw malformed({ file, line, column }, msg);
  }
  const convert = (nodes: ParsedNode[]): Element[] =>
    nodes.flatMap((node) => {
      const tag = Object.keys(node)[0];
      if (tag === "#text") return [];
      const { startIndex, endIndex } = Reflect.get(node, METADATA);
      const element: Element = {
        tag,
        attributes: (node[":@"] ?? {}) as Element["attributes"],
        children: [],
        place: locate(startIndex),
      };
      if (tag === bulk) {
        // The parser's copy has other line endings, and so other offsets.
        const start = tagEnd(text, startIndex);
        element.body = {
          text: text.slice(start, text.lastIndexOf("<", endIndex - 1)),
          placeAt: (offset) => locate(start + offset),
        };
      } else {
        element.children = convert(node[tag] as ParsedNode[]);
      }
      return [element];
    });
  const roots = convert(parse(file, text, bulk));
  if (roots.length !== 1) {
    throw malformed(roots[1]?.place ?? { file }, "it must have one root");
  }
  return roots[0];
}

function parse(file: string, text: string, bulk: string): ParsedNode[] {
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignoreDeclaration: true,
    ignorePiTags: true,
    parseTagValue: false,
    htmlEntities: true,
    stopNodes: [`*.${bulk}`],
  });
  try {
    return parser.parse(text);
  } catch (error) {
    throw malformed({ file }, (error as Error).message);
  }
}

function malformed(place: Place, cause: string): Problem {
  const brief = cause.replace(/\s+/g, " ").slice(0, 160);
  return new Problem(place, `the XML is not well formed: ${brief}`);
}

/** Goes from tag to tag, and refuses what would make the library slow or large. */
function survey(text: string, bulk: string, locate: Locate, charge: Charge) {
  const open: number[] = [];
  let bulkDepth = Infinity;
  let end = 0;
  for (let at; (at = text.indexOf("<", end)) >= 0;) {
    const previousEnd = end;
    const aside = ASIDES.find(([opener]) => text.startsWith(opener, at));
    end = aside ? asideEnd(text, at, aside) : tagEnd(text, at);
    if (end < 0) throw malformed(locate(at), "this tag never ends");
    const tag = text.slice(at, end);
    if (aside?.[0] === "<!" && tag.includes("[")) {
      throw new Problem(locate(at), "a map may not define XML entities");
    }
    if (!aside && (tag.length > MAX_TAG_LENGTH || LONG_BLANK.test(tag))) {
      throw new Problem(locate(at), "this tag is too long");
    }

    const isMarkup = open.length < bulkDepth;
    if (isMarkup) charge("markup", end - previousEnd, locate(at));
    if (aside) continue;
    if (tag[1] === "/") {
      open.pop();
      if (open.length < bulkDepth) bulkDepth = Infinity;
      continue;
    }
    if (isMarkup) charge("elements", 1, locate(at));
    if (tag.endsWith("/>")) continue;
    checkDepth(open.push(at), locate(at));
    if (isMarkup && /^<([^\s>]*)/.exec(tag)?.[1] === bulk) {
      bulkDepth = open.length;
    }
  }
  charge("markup", open.length ? 0 : text.length - end, locate(end));
  if (open.length && !/<\/(map|tileset|template)>\s*$/.test(text.slice(-256))) {
    throw malformed(
      locate(open[open.length - 1]),
      "the file ends before this element is closed",
    );
  }
}

function asideEnd(text: string, at: number, [opener, closer]: string[]) {
  const found = text.indexOf(closer, at + opener.length);
  return found < 0 ? -1 : found + closer.length;
}

/** The offset after the tag that starts at `at`, or −1. A `>` in quotes is text. */
function tagEnd(text: string, at: number): number {
  for (let i = at + 1; i < text.length; i++) {
    const character = text[i];
    if (character === ">") return i + 1;
    if (character === "<") break;
    if (character !== '"' && character !== "'") continue;
    i = text.indexOf(character, i + 1);
    if (i < 0) break;
  }
  return -1;
}
