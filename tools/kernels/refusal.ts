import path from "node:path";
import type ts from "typescript";
import { PACKAGE_ROOT } from "../root.js";

/** Source that is outside the subset. The message starts with `file:line:column`. */
export class Refusal extends Error {}

export function placeOf(node: ts.Node) {
  const source = node.getSourceFile();
  const { line, character } = source.getLineAndCharacterOfPosition(
    node.getStart(),
  );
  const file = path.relative(PACKAGE_ROOT, source.fileName);
  return {
    file: file.replaceAll(path.sep, "/"),
    line: line + 1,
    column: character + 1,
  };
}

/** `what` finishes the sentence "a kernel cannot …". */
export function refuse(node: ts.Node, what: string): never {
  const { file, line, column } = placeOf(node);
  throw new Refusal(`${file}:${line}:${column}: a kernel cannot ${what}`);
}

/** Refuses a construct that has no better name than its own text. */
export function refuseText(node: ts.Node): never {
  const [text] = node.getText().split("\n");
  refuse(node, `use \`${text.length > 40 ? `${text.slice(0, 40)}…` : text}\``);
}
