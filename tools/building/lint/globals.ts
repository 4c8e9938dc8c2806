/** Finds the globals that a game uses and XS lacks. */
import type { Identifier, Node } from "acorn";
import type { Code } from "./code.js";

/** The language's own, which XS has but for `eval` and `Intl`; the two that a host adds; and the one that reading a module does. */
const ON_XS = new Set(
  `AggregateError Array ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array
  Boolean DataView Date Error EvalError FinalizationRegistry Float32Array
  Float64Array Function Infinity Int16Array Int32Array Int8Array Iterator JSON
  Map Math NaN Number Object Promise Proxy RangeError ReferenceError Reflect
  RegExp Set SharedArrayBuffer String Symbol SyntaxError TypeError URIError
  Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape globalThis
  isFinite isNaN parseFloat parseInt undefined unescape
  console trace $noteThrow`.split(/\s+/),
);

const COUNT_TICKS = "count ticks, which come 30 a second";
const INSTEAD = new Map([
  ["setTimeout", COUNT_TICKS],
  ["setInterval", COUNT_TICKS],
  ["requestAnimationFrame", COUNT_TICKS],
  ["performance", COUNT_TICKS],
  ["structuredClone", "copy with slice() or { ...object }"],
  ["localStorage", "use machine.save and machine.load"],
  ["crypto", "use the engine's Random"],
  ["screen", "use machine.screen"],
]);

/** A name that the game tests with `typeof` is taken to be used only where it exists. */
export function findMissingGlobals(code: Code): [Node, string][] {
  const uses = code.unbound.flatMap((node) => useOf(code, node));
  const isTest = (node: Node) => {
    const parent = code.parentOf(node);
    if (parent?.type === "UnaryExpression") return parent.operator === "typeof";
    return (
      node.type !== "Identifier" && "optional" in parent! && parent.optional
    );
  };
  const tested = new Set(
    uses.filter(([node]) => isTest(node)).map(([, name]) => name),
  );
  return uses
    .filter(([, name]) => !ON_XS.has(name) && !tested.has(name))
    .map(([node, name]) => {
      const advice = INSTEAD.has(name) ? `: ${INSTEAD.get(name)}` : "";
      return [node, `a board has no "${name}"${advice}`];
    });
}

/** `globalThis.name` counts too, if it is one of Node's and not the game's own. */
function useOf(code: Code, node: Identifier): [Node, string][] {
  const parent = code.parentOf(node);
  if (node.name !== "globalThis" || parent?.type !== "MemberExpression") {
    return [[node, node.name]];
  }
  const name = code.keyOf(parent);
  return name && name in globalThis ? [[parent, name]] : [];
}
