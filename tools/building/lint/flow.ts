/**
 * Follows the objects that a game's top level made through the code that runs
 * in play: into constants, into the arguments of its functions, and into `this`.
 * It starts from the real objects, so it does not matter how they were made.
 * What it cannot be sure of, such as a variable that is set twice, it drops.
 */
import type { AnyNode, CallExpression, MemberExpression } from "acorn";
import type { Variable } from "eslint-scope";
import type { Code } from "./code.js";

export interface Flow {
  /** The nodes that can run once the top level has finished. */
  inPlay: AnyNode[];
  /** The top level's objects that an expression may stand for. */
  valuesOf(node: AnyNode): object[];
}

const isObject = (value: unknown): value is object => Object(value) === value;
const isFunction = (node: AnyNode) => node.type.includes("Function");
const isClass = (node: AnyNode) => /^Class(Decl|Expr)/.test(node.type);
const hasOwnThis = (node: AnyNode) => node.type.startsWith("Function");

/** `topLevel` has the value of each of `code.topLevel`. */
export function followTopLevel(
  code: Code,
  topLevel: unknown[],
  game: unknown,
): Flow {
  const replaced = replacedProperties(code);
  const sources = sourcesOfFunctions(code);
  /** What each variable may hold, and what `this` may be in each function. */
  const held = new Map<Variable | AnyNode, Set<object>>();
  /** The functions and classes that play can reach. */
  const reached = new Set<AnyNode>();
  let isGrowing = true;

  function hold(holder: Variable | AnyNode, values: unknown[]): void {
    const set = held.get(holder) ?? new Set();
    const { size } = set;
    for (const value of values) if (isObject(value)) set.add(value);
    held.set(holder, set);
    isGrowing ||= set.size > size;
  }

  function reach(value: unknown): void {
    const node = sourceOf(value);
    if (!node || reached.has(node)) return;
    reached.add(node);
    isGrowing = true;
    // Inside itself, a class has a name of its own.
    if ("id" in node) bind(node.id, [value as object]);
    reach(Object.getPrototypeOf(value));
  }

  function sourceOf(value: unknown): AnyNode | undefined {
    if (typeof value !== "function") return undefined;
    return sources.get(Function.prototype.toString.call(value));
  }

  function propertyOf(owners: object[], key: string | undefined): object[] {
    if (key !== undefined && replaced.has(key)) return [];
    return owners
      .flatMap((owner) => {
        if (key !== undefined) return [dataProperty(owner, key)];
        return ArrayBuffer.isView(owner) ? [] : Object.values(owner);
      })
      .filter(isObject);
  }

  function valuesOf(node: AnyNode): object[] {
    switch (node.type) {
      case "Identifier":
        return [...(held.get(code.variableOf(node)!) ?? [])];
      case "ThisExpression":
        return [
          ...(held.get(code.nodes.get(node)!.findLast(hasOwnThis)!) ?? []),
        ];
      case "MemberExpression":
        return propertyOf(valuesOf(node.object), code.keyOf(node));
      case "ChainExpression":
        return valuesOf(node.expression);
      case "CallExpression":
        return node.callee.type === "MemberExpression"
          ? resultOf(node.callee)
          : [];
      default:
        return [];
    }
  }

  /** The two methods that give out a part of their object. */
  function resultOf(method: MemberExpression): object[] {
    const owners = valuesOf(method.object);
    const key = code.keyOf(method);
    if (key === "subarray") return owners;
    if (key !== "get") return [];
    return owners
      .flatMap((owner) => (owner instanceof Map ? [...owner.values()] : []))
      .filter(isObject);
  }

  function bind(pattern: AnyNode | null | undefined, values: object[]): void {
    if (pattern?.type === "Identifier") {
      const variable = code.variableOf(pattern);
      if (variable && !isReassigned(code, variable)) hold(variable, values);
    } else if (pattern?.type === "ArrayPattern") {
      pattern.elements.forEach((it, i) => bind(it, propertyOf(values, `${i}`)));
    } else if (pattern?.type === "ObjectPattern") {
      for (const it of pattern.properties) {
        if (it.type !== "Property" || it.computed) continue;
        if (it.key.type !== "Identifier") continue;
        bind(it.value, propertyOf(values, it.key.name));
      }
    }
  }

  function call({ callee, arguments: passed }: CallExpression): void {
    const local = code.variableOf(callee)?.defs[0]?.node as AnyNode | undefined;
    const declared = local?.type === "VariableDeclarator" ? local.init : local;
    for (const target of [declared, ...valuesOf(callee).map(sourceOf)]) {
      if (!target || !("params" in target)) continue;
      passed.forEach((it, i) => bind(target.params[i], valuesOf(it)));
      if (callee.type === "MemberExpression") {
        hold(target, valuesOf(callee.object));
      }
    }
  }

  function visit(node: AnyNode): void {
    valuesOf(node).forEach(reach);
    if (node.type === "CallExpression") call(node);
    if (node.type === "VariableDeclarator" && node.init) {
      bind(node.id, valuesOf(node.init));
    }
    if (node.type === "ForOfStatement" && "declarations" in node.left) {
      const items = propertyOf(valuesOf(node.right), undefined);
      bind(node.left.declarations[0].id, items);
    }
  }

  /** Visits what play reaches until that finds nothing new, and returns it. */
  function spread(): AnyNode[] {
    isGrowing = false;
    const inPlay = [...code.nodes]
      .filter(([, outer]) => runsInPlay(outer, reached))
      .map(([node]) => node);
    inPlay.forEach(visit);
    return isGrowing ? spread() : inPlay;
  }

  code.topLevel.forEach((variable, i) => {
    if (!isReassigned(code, variable)) hold(variable, [topLevel[i]]);
  });
  reach(game);
  // A closure hides its variables, so one that the top level filled gets a stand-in.
  const inPlay = new Set(spread());
  for (const node of code.nodes.keys()) {
    if (node.type !== "VariableDeclarator" || inPlay.has(node)) continue;
    bind(node.id, standInFor(code, node.init));
  }
  return { inPlay: spread(), valuesOf };
}

/** An object of the kind that `new Set(…)`, `new Int8Array(…)` or the like makes. */
function standInFor(code: Code, node: AnyNode | null | undefined): object[] {
  const callee = node?.type === "NewExpression" ? node.callee : undefined;
  if (callee?.type !== "Identifier" || code.variableOf(callee)) return [];
  const isPlain = /^(Set|Map|\w+\d+\w*Array)$/.test(callee.name);
  return isPlain ? [new (Reflect.get(globalThis, callee.name))()] : [];
}

/** A class's static fields and blocks run with the top level, whoever uses the class. */
function runsInPlay(outer: AnyNode[], reached: Set<AnyNode>): boolean {
  const isLater = (node: AnyNode) =>
    isFunction(node) || (node.type === "PropertyDefinition" && !node.static);
  return outer.some((node) => reached.has(node)) && outer.some(isLater);
}

/** The node of each function and class, by the text that `toString` gives for it. */
function sourcesOfFunctions(code: Code): Map<string, AnyNode> {
  const sources = new Map<string, AnyNode>();
  for (const node of code.nodes.keys()) {
    if (!isFunction(node) && !isClass(node)) continue;
    const parent = code.parentOf(node)!;
    const isMethod =
      parent.type === "MethodDefinition" ||
      (parent.type === "Property" && parent.method);
    const { start, end } = isMethod ? parent : node;
    sources.set(code.script.slice(start, end).replace(/^static /, ""), node);
  }
  return sources;
}

/** A board lets play give a variable a new object, which can then be written to. */
function isReassigned(code: Code, { references }: Variable): boolean {
  return references.some((use) => {
    if (!use.isWrite() || use.init) return false;
    const outer = code.nodes.get(use.identifier as AnyNode) ?? [];
    return (
      outer.at(-1)?.type !== "VariableDeclarator" && outer.some(isFunction)
    );
  });
}

/** The same holds for a property: these are the ones that some function, not a constructor, sets. */
function replacedProperties(code: Code): Set<string | undefined> {
  const keys = new Set<string | undefined>();
  for (const [node, outer] of code.nodes) {
    if (node.type !== "AssignmentExpression") continue;
    if (node.left.type !== "MemberExpression") continue;
    const isSetUp = outer.some(
      (it) => it.type === "MethodDefinition" && it.kind === "constructor",
    );
    if (!isSetUp && outer.some(isFunction)) keys.add(code.keyOf(node.left));
  }
  return keys;
}

/** Reads a property, own or inherited, without running a getter. */
function dataProperty(owner: object | null, key: string): unknown {
  if (!owner) return undefined;
  const found = Object.getOwnPropertyDescriptor(owner, key);
  return found ? found.value : dataProperty(Object.getPrototypeOf(owner), key);
}
