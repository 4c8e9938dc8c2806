/**
 * Finds writes to what a board keeps in flash. The SDK runs a module's top level
 * as it builds. XS copies a plain object or array to RAM when it is first
 * written, but these other kinds, and a class's static fields, it leaves read-only.
 */
import { types } from "node:util";
import type { AnyNode, Node } from "acorn";
import type { Code } from "./code.js";
import type { Flow } from "./flow.js";

const KINDS: [isKind: (value: object) => boolean, writers: RegExp][] = [
  [types.isSet, /^(add|delete|clear)$/],
  [types.isMap, /^(set|delete|clear)$/],
  [types.isWeakSet, /^(add|delete)$/],
  [types.isWeakMap, /^(set|delete)$/],
  [types.isTypedArray, /^(set|fill|sort|reverse|copyWithin)$/],
  [types.isDataView, /^set/],
  [types.isDate, /^set/],
];

export function findReadOnlyWrites(code: Code, flow: Flow): [Node, string][] {
  return flow.inPlay.flatMap((node): [Node, string][] => {
    if (node.type !== "MemberExpression") return [];
    const parent = code.parentOf(node)!;
    const key = code.keyOf(node);
    const isCalled = parent.type === "CallExpression" && parent.callee === node;
    const isWritten = (value: object) =>
      isCalled
        ? KINDS.some(([is, writers]) => is(value) && writers.test(key ?? ""))
        : isTarget(node, parent) &&
          (types.isTypedArray(value) || typeof value === "function");
    const written = flow.valuesOf(node.object).find(isWritten);
    if (!written) return [];
    const kind =
      typeof written === "function"
        ? "class or function"
        : written.constructor.name;
    const message = `this writes to ${kind[0] === "I" ? "an" : "a"} ${kind} that was made at the top level of a module, which is read-only on a board: make it inside the game's function`;
    return [[node, message]];
  });
}

function isTarget(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "AssignmentExpression") return parent.left === node;
  return parent.type === "UpdateExpression" || parent.type === "ArrayPattern";
}
