/** Writes calls into a project's own code, so that a fault which has no stack can be placed. */
import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";
import type { Bundle } from "./bundle.js";
import { type Insertion, isPococasters, sourceFinder } from "./trace.js";

/** The part of a statement to wrap, and the text to put before and after it. */
type Wrapping = [part: AnyNode, before: string, after: string];

type Watch = (statement: AnyNode) => Wrapping | undefined;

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

/** Every line keeps its number. The source map is told what has moved along a line. */
export function watched(bundle: Bundle, ...watches: Watch[]): Bundle {
  const findSource = sourceFinder(bundle.sourceMap);
  const insertions: Insertion[] = [];
  const tree = parse(bundle.script, {
    ecmaVersion: "latest",
    sourceType: "module",
    locations: true,
  });
  full(tree, (statement) => {
    for (const watch of watches) {
      const wrapping = watch(statement);
      if (!wrapping) continue;
      const { line, column } = statement.loc!.start;
      const place = findSource([line, column + 1]);
      if (!place || isPococasters(place)) continue;
      const [{ loc }, before, after] = wrapping;
      const { start, end } = loc!;
      const owner = statement.loc!.start;
      const at = [owner.line, owner.column + 1] as Insertion["owner"];
      insertions.push(
        { line: start.line, column: start.column + 1, text: before, owner: at },
        { line: end.line, column: end.column + 1, text: after, owner: at },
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
