import path from "node:path";
import type ts from "typescript";
import { type Place, Problem, plainPath } from "../../problem.js";
import { isInEngine } from "./declarations.js";

/** Source that is outside the subset. */
export class Refusal extends Problem {
  readonly isInEngine: boolean;

  constructor(node: ts.Node, reason: string, at?: number) {
    super(placeOf(node, at), reason);
    this.isInEngine = isInEngine(node);
  }
}

/** All that one translation has refused, in order. It reads as the first, with the rest on further lines. */
export class Refusals extends Problem {
  constructor(refusals: Problem[]) {
    const all = [
      ...new Map(refusals.map((each) => [each.message, each])).values(),
    ];
    const [first, ...rest] = all;
    super(
      first.place,
      [first.reason, ...rest.map(({ message }) => message)].join("\n"),
    );
  }
}

export function placeOf(node: ts.Node, at = node.getStart()): Required<Place> {
  const source = node.getSourceFile();
  const { line, character } = source.getLineAndCharacterOfPosition(at);
  const file = plainPath(path.relative(".", source.fileName));
  return { file, line: line + 1, column: character + 1 };
}

/** `what` finishes the sentence "a kernel cannot …", and `instead` is another that says what to write. */
export function refuse(node: ts.Node, what: string, instead?: string): never {
  const reason = `a kernel cannot ${what}${instead ? `. ${instead}` : ""}`;
  throw new Refusal(node, reason);
}

/** The start of a piece of source, to be put in a message. */
export function quote(node: ts.Node): string {
  const [text] = node.getText().split(/\r?\n/);
  return `\`${text.length > 40 ? `${text.slice(0, 40)}…` : text}\``;
}
