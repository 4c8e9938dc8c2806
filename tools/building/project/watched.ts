/** Writes calls into a project's own code, so that a fault which has no stack can be placed, and a loss named. */
import { type AnyNode, type Identifier, parse } from "acorn";
import { findNodeAt, full } from "acorn-walk";
import type { Bundle } from "./bundle.js";
import {
  type Insertion,
  type Position,
  isPococasters,
  sourceFinder,
} from "./trace.js";

/** The part of a statement to wrap, and the text to put before and after it. */
type Wrapping = [part: AnyNode, before: string, after: string];

/** `nameOf` gives a variable's name as it was written, which the bundler may have changed. */
type Watch = (
  statement: AnyNode,
  nameOf: (variable: Identifier) => string,
) => Wrapping | undefined;

/** For sim/thrown.ts. What `new` makes is taken to be an Error. */
export const throws: Watch = (statement) =>
  statement.type === "ThrowStatement" &&
  statement.argument.type !== "NewExpression"
    ? [statement.argument, "$noteThrow((", "))"]
    : undefined;

/** For sim/page/watchdog.ts. */
export const loops: Watch = (statement) => {
  switch (statement.type) {
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return [statement.body, "{$turn();", "}"];
  }
};

/** For sim/page/variables.ts. Only a closure can keep a function's variables alive. */
export const variables: Watch = (node, nameOf) => {
  if (!isFunction(node) || node.body.type !== "BlockStatement") return;
  const hasClosure = findNodeAt(node.body, undefined, undefined, (_, it) =>
    isFunction(it as AnyNode),
  );
  const fields = node.body.body
    .flatMap((it) => (it.type === "VariableDeclaration" ? it.declarations : []))
    .flatMap(({ id }) => declaredBy(id))
    .map((variable) => `${JSON.stringify(nameOf(variable))}:${variable.name}`);
  if (!hasClosure || fields.length === 0) return;
  return [node.body.body[0], `$scope(()=>({${fields}}));`, ""];
};

const isFunction = (node: AnyNode) =>
  node.type === "FunctionDeclaration" ||
  node.type === "FunctionExpression" ||
  node.type === "ArrowFunctionExpression";

function declaredBy(pattern: AnyNode | null): Identifier[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "ArrayPattern":
      return pattern.elements.flatMap(declaredBy);
    case "ObjectPattern":
      return pattern.properties.flatMap(declaredBy);
    case "Property":
      return declaredBy(pattern.value);
    case "AssignmentPattern":
      return declaredBy(pattern.left);
    default:
      return [];
  }
}

/** Every line keeps its number. The source map is told what has moved along a line. */
export function watched(bundle: Bundle, ...watches: Watch[]): Bundle {
  const findSource = sourceFinder(bundle.sourceMap);
  const insertions: Insertion[] = [];
  const tree = parse(bundle.script, {
    ecmaVersion: "latest",
    sourceType: "module",
    locations: true,
  });
  const positionOf = ({ loc }: AnyNode): Position => [
    loc!.start.line,
    loc!.start.column + 1,
  ];
  const nameOf = (variable: Identifier) =>
    findSource.nameAt(positionOf(variable)) ?? variable.name;
  full(tree, (statement) => {
    for (const watch of watches) {
      const wrapping = watch(statement, nameOf);
      if (!wrapping) continue;
      const owner = positionOf(statement);
      const place = findSource(owner);
      if (!place || isPococasters(place)) continue;
      const [{ loc }, before, after] = wrapping;
      const { start, end } = loc!;
      insertions.push(
        { line: start.line, column: start.column + 1, text: before, owner },
        { line: end.line, column: end.column + 1, text: after, owner },
      );
    }
  });

  // The walk meets inner statements first, and the sort is stable, so they are closed first.
  insertions.sort((a, b) => a.line - b.line || a.column - b.column);
  const lines = bundle.script.split("\n");
  for (const { line, column, text } of insertions.toReversed()) {
    const old = lines[line - 1];
    lines[line - 1] = old.slice(0, column - 1) + text + old.slice(column - 1);
  }
  const map = { ...JSON.parse(bundle.sourceMap), x_insertions: insertions };
  return {
    ...bundle,
    script: lines.join("\n"),
    sourceMap: JSON.stringify(map),
  };
}
