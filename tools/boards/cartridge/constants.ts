/**
 * Writes a bundle's constants into the code that reads them. In an app they are
 * in flash. In a cartridge each would take a slot of RAM, another for its name,
 * and another in every function that uses it.
 */
import vm from "node:vm";
import type { AnyNode, Identifier } from "acorn";
import type { Variable } from "eslint-scope";
import * as engine from "../../../src/index.js";
import { type Code, parseCode } from "../../building/lint/code.js";

/** A number, or a frozen object of numbers. */
type Constant = number | Readonly<Record<string, number>>;

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** `script` is one module that imports only the engine. What is no longer used is left for a minifier. */
export function inlineConstants(script: string): string {
  const code = parseCode(script);
  const known: Record<string, Constant> = Object.create(null);
  const edits: Edit[] = [];
  for (const variable of code.topLevel) {
    const { value, initialiser } = constantOf(variable, code, known) ?? {};
    if (value === undefined) continue;
    known[variable.name] = value;
    const reads = variable.references
      .filter((reference) => reference.isRead())
      .map(({ identifier }) => inline(identifier as Identifier, value, code));
    edits.push(...reads.filter((edit) => edit !== undefined));
    if (initialiser && !reads.includes(undefined)) {
      edits.push({ ...initialiser, text: "0" });
    }
  }
  return applyEdits(script, edits);
}

function constantOf(
  { defs, references }: Variable,
  { script, nodes }: Code,
  known: Record<string, Constant>,
) {
  const writes = references.filter((reference) => reference.isWrite());
  if (defs.length !== 1 || writes.some(({ init }) => !init)) return undefined;
  const node = defs[0].node as AnyNode;
  const parent = defs[0].parent as AnyNode | null;
  if (node.type === "ImportSpecifier" && parent?.type === "ImportDeclaration") {
    if (parent.source.value !== "pococaster") return undefined;
    const { name } = node.imported as Identifier;
    const value = engine[name as keyof typeof engine];
    return isConstant(value) ? { value } : undefined;
  }
  if (node.type !== "VariableDeclarator" || node.id.type !== "Identifier") {
    return undefined;
  }
  const { init } = node;
  // A `var` in a block belongs to the module too, and may never be reached.
  const isAtTop = nodes.get(parent!)?.length === 1;
  if (!init || !isAtTop || !isArithmetic(init, known)) return undefined;
  const { start, end } = init;
  const value = vm.runInNewContext(`(${script.slice(start, end)})`, {
    ...known,
  });
  return isConstant(value) ? { value, initialiser: { start, end } } : undefined;
}

function isConstant(value: unknown): value is Constant {
  const isNumber = (it: unknown) => Number.isFinite(it) && !Object.is(it, -0);
  if (typeof value !== "object" || !value) return isNumber(value);
  const isPlain = !Array.isArray(value) && Object.isFrozen(value);
  return isPlain && Object.values(value).every(isNumber);
}

/** Whether it is made only of numbers, constants, operators and `Object.freeze({ … })`. */
function isArithmetic(node: AnyNode, known: object): boolean {
  const is = (part: AnyNode) => isArithmetic(part, known);
  const isNumber = (part: AnyNode) =>
    part.type !== "CallExpression" && is(part);
  switch (node.type) {
    case "Literal":
      return typeof node.value === "number";
    case "Identifier":
      return typeof known[node.name as never] === "number";
    case "MemberExpression":
      return (
        !node.computed &&
        node.object.type === "Identifier" &&
        node.object.name in known
      );
    case "UnaryExpression":
      return "+-~".includes(node.operator) && isNumber(node.argument);
    case "BinaryExpression":
      return (
        !node.operator.startsWith("in") &&
        isNumber(node.left) &&
        isNumber(node.right)
      );
    case "CallExpression": {
      const { callee, arguments: given } = node;
      return (
        callee.type === "MemberExpression" &&
        !callee.computed &&
        (callee.object as Identifier).name === "Object" &&
        (callee.property as Identifier).name === "freeze" &&
        given.length === 1 &&
        given[0].type === "ObjectExpression" &&
        given[0].properties.every(
          (it) => it.type === "Property" && !it.computed && isNumber(it.value),
        )
      );
    }
    default:
      return false;
  }
}

/** The edit that replaces one read of a constant, if a number can stand there. */
function inline(
  name: Identifier,
  value: Constant,
  { parentOf }: Code,
): Edit | undefined {
  const parent = parentOf(name);
  if (!parent) return undefined;
  if (typeof value === "number") {
    const isShorthand = parent.type === "Property" && parent.shorthand;
    const key = isShorthand ? `${name.name}: ` : "";
    return { start: name.start, end: name.end, text: `${key}(${value})` };
  }
  if (parent.type !== "MemberExpression" || parent.computed) return undefined;
  const key = (parent.property as Identifier).name;
  if (!Object.hasOwn(value, key) || isTarget(parent, parentOf(parent)!)) {
    return undefined;
  }
  return { start: parent.start, end: parent.end, text: `(${value[key]})` };
}

/** Whether the code may try to change it, which must still throw. */
function isTarget(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "UnaryExpression") return parent.operator === "delete";
  if (/^(Assignment|ForIn|ForOf)/.test(parent.type)) {
    return (parent as { left: AnyNode }).left === node;
  }
  return /^(Update|Rest)|Pattern$/.test(parent.type);
}

/** An edit inside another is dropped. */
function applyEdits(script: string, edits: Edit[]): string {
  let [result, at] = ["", 0];
  edits.sort((a, b) => a.start - b.start || b.end - a.end);
  for (const { start, end, text } of edits) {
    if (start < at) continue;
    result += script.slice(at, start) + text;
    at = end;
  }
  return result + script.slice(at);
}
