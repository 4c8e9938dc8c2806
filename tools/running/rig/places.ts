/** From a line of a module's JavaScript, which is all that XS knows, to its statement in the source. */
import { SourceMap } from "node:module";
import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";
import type { Place } from "../../problem.js";
import type { Module } from "./modules.js";

interface Outline {
  map: SourceMap;
  /** The statements and functions, in the order in which they start. */
  parts: AnyNode[];
  loops: AnyNode[];
}

const outlines = new WeakMap<Module, Outline>();

const PART =
  /^(?!Block).*(Statement|Declaration|FunctionExpression|PropertyDefinition)$/;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
/** The methods of an array that are loops. */
const LOOPING = /^(forEach|map|filter|reduce|some|every|find|findIndex|sort)$/;

function outlineOf(module: Module): Outline {
  let outline = outlines.get(module);
  if (outline) return outline;
  const nodes: AnyNode[] = [];
  const program = parse(module.code, {
    ecmaVersion: "latest",
    sourceType: "module",
    locations: true,
  });
  full(program, (node) => nodes.push(node as AnyNode));
  nodes.sort((a, b) => a.start - b.start || b.end - a.end);
  outline = {
    map: new SourceMap(JSON.parse(module.sourceMap)),
    parts: nodes.filter(({ type }) => PART.test(type)),
    loops: nodes.filter(isLoop),
  };
  outlines.set(module, outline);
  return outline;
}

function isLoop(node: AnyNode): boolean {
  if (node.type !== "CallExpression") return LOOP.test(node.type);
  const { callee } = node;
  return (
    callee.type === "MemberExpression" &&
    callee.property.type === "Identifier" &&
    LOOPING.test(callee.property.name)
  );
}

function holds({ loc }: AnyNode, line: number): boolean {
  return loc!.start.line <= line && line <= loc!.end.line;
}

/** The place of the first statement or function that starts on a line; or else of the one that the line goes on with. */
export function placeOf(module: Module, line: number): Required<Place> {
  const { map, parts } = outlineOf(module);
  const part =
    parts.find(({ loc }) => loc!.start.line === line) ??
    parts.filter((each) => holds(each, line)).at(-1);
  const { start } = part?.loc ?? { start: { line, column: 0 } };
  const entry = map.findEntry(start.line - 1, start.column);
  const file = module.path;
  if (!("originalLine" in entry)) return { file, line, column: 1 };
  return {
    file,
    line: entry.originalLine + 1,
    column: entry.originalColumn + 1,
  };
}

/** The first line of the outermost loop that holds a line, if any does. */
export function loopAround(module: Module, line: number): number | undefined {
  return outlineOf(module).loops.find((loop) => holds(loop, line))?.loc!.start
    .line;
}
