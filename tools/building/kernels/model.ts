/** What the translator builds up as it goes, and its parts pass to each other. */
import ts from "typescript";
import type { Constant } from "./constants.js";
import type { Callable } from "./declarations.js";
import type { Names } from "./names.js";
import { quote, refuse } from "./refusal.js";
import {
  BAND,
  BOOLEAN,
  OBJECT,
  isAt,
  isScalar,
  keyOf,
  type Element,
  type Field,
  type RecordType,
  type Type,
  type Types,
  declare,
} from "./types.js";

/** All the C of one translation. */
export interface Unit {
  checker: ts.TypeChecker;
  /** Every class of the modules that are translated, and of all that they import. */
  classes: ts.ClassLikeDeclaration[];
  /** What this unit's C names start with, if other files see them. */
  prefix: string;
  types: Types;
  names: Names;
  /** The name of each field that the glue is asked for. The C gives its place in this list. */
  fieldNames: string[];
  constants: Map<string, Constant>;
  routines: Map<string, Routine>;
  /** The C of the labels of each `switch`. */
  switches: Map<ts.Node, string>[];
  /** Where JavaScript needs help to mean what the C does: see script.ts. */
  marks: Map<ts.Node, Mark>;
  /** Translates an expression. It is here for the modules that expressions.ts itself imports. */
  expression(scope: Scope, node: ts.Expression, wraps?: boolean): Value;
  /** Gives a function's translation for these types of argument, which it makes if need be. */
  routineFor(declaration: Callable, parameters: Type[]): Routine;
}

/**
 * A field that is read as a number, a boolean or a kind of array; a result that
 * must fit 32 bits; an index that must be in range.
 */
export type Mark = "number" | "boolean" | `${Element}Array` | "fit" | "index";

/** One C function. A TypeScript function has one for each set of argument types, callbacks included. */
export interface Routine {
  name: string;
  declaration: Callable;
  /** A method's first is its `this`. */
  parameters: Type[];
  /** Anything but a number, a boolean or nothing is known only from its first `return`. */
  result: Type | undefined;
  /** Its C, which is empty while it is being translated. */
  prototype: string;
  definition: string;
  callees: Set<Routine>;
  /** Its own uses of the fields of script's objects. */
  accesses: Access[];
  /** Its own first write to anything but a variable or a record that a kernel has made. */
  lastingWrite?: ts.Node;
  /** Whether it, or anything that it calls, may write a field or an array. */
  writes: boolean;
  hasLoop: boolean;
  isRecursive: boolean;
  /** Whether it must give a result, and its last statement does not. */
  mayRunOut?: boolean;
}

export interface Access {
  name: string;
  /** The type of its object. */
  source: ts.Type;
  /** The field, if its object is a copy. */
  field?: Field;
  isWrite: boolean;
}

/** What a piece of C does, from least to most. It decides where order matters. */
export enum Effect {
  None,
  ReadsVariable,
  ReadsMemory,
  WritesMemory,
  WritesVariable,
}

/** A translated expression. Its code needs no brackets round it. */
export interface Value {
  code: string;
  type: Type;
  effect: Effect;
  /** Whether it is a record that this function has made, and so may return. */
  isOwn?: boolean;
}

/** The function that is being translated. */
export interface Scope {
  unit: Unit;
  routine: Routine;
  variables: Map<ts.Symbol, Value>;
  self?: Value;
  names: Set<string>;
  /** The declarations of the variables that the translator has added. */
  temporaries: string[];
  /** In a loop whose arrays were checked before it: for each such element, its pointer and that pointer's index. */
  checked: Map<ts.Node, { pointer: string; first: string }>;
}

/** A routine, and all that it calls. */
export function reachable(routine: Routine): Routine[] {
  const all = new Set([routine]);
  for (const each of all) each.callees.forEach((callee) => all.add(callee));
  return [...all];
}

export function placeIn<T>(list: T[], item: T): number {
  return list.includes(item) ? list.indexOf(item) : list.push(item) - 1;
}

/** Notes a write to a field or an element. */
export function noteWrite({ routine }: Scope, at: ts.Node, lasts = true): void {
  routine.writes = true;
  if (lasts) routine.lastingWrite ??= at;
}

/** What a name stands for, through any imports. */
export function symbolOf(
  unit: Pick<Unit, "checker">,
  name: ts.Node,
): ts.Symbol | undefined {
  const { parent } = name;
  const symbol =
    ts.isShorthandPropertyAssignment(parent) && parent.name === name
      ? unit.checker.getShorthandAssignmentValueSymbol(parent)
      : unit.checker.getSymbolAtLocation(name);
  return symbol && symbol.flags & ts.SymbolFlags.Alias
    ? unit.checker.getAliasedSymbol(symbol)
    : symbol;
}

/** Gives a variable of the source its place in the C. */
export function addVariable(
  scope: Scope,
  name: ts.Identifier,
  { type, isOwn }: Pick<Value, "type" | "isOwn">,
): Value {
  const symbol = symbolOf(scope.unit, name)!;
  let variable = scope.variables.get(symbol);
  if (!variable) {
    const code = scope.unit.names.local(name.text, scope.names);
    variable = { code, type, effect: Effect.ReadsVariable, isOwn };
    scope.variables.set(symbol, variable);
  }
  return variable;
}

/** A variable of the translator's own. */
export function temporary(scope: Scope, type: Type): Value {
  const code = `_t${scope.temporaries.length + 1}`;
  scope.temporaries.push(`${declare(type, code)};`);
  return { code, type, effect: Effect.None };
}

/** Room on C's stack for a record. Gives the name of its struct. */
export function roomFor(scope: Scope, record: RecordType): string {
  const name = `_t${scope.temporaries.length + 1}`;
  scope.temporaries.push(`${record.name} ${name};`);
  return name;
}

export function effectOf(values: Value[], least = Effect.None): Effect {
  return Math.max(least, ...values.map((value) => value.effect));
}

/**
 * JavaScript works out operands from left to right, and C in any order. Where
 * one could change another, all but the last go into temporaries first.
 */
export function inOrder(
  scope: Scope,
  operands: Value[],
  type: Type,
  own: Effect,
  combine: (...codes: string[]) => string,
): Value {
  const most = effectOf(operands);
  const affected =
    most === Effect.WritesVariable ? Effect.ReadsVariable : Effect.ReadsMemory;
  const last = operands.findLastIndex(({ effect }) => effect >= affected);
  const steps: string[] = [];
  const codes = operands.map((operand, i) => {
    if (most < Effect.WritesMemory || operand.effect < affected || i === last) {
      return operand.code;
    }
    const { code } = temporary(scope, operand.type);
    steps.push(`${code} = ${operand.code}`);
    return code;
  });
  const code = combine(...codes);
  return {
    code: steps.length > 0 ? `(${steps.join(", ")}, ${code})` : code,
    type,
    effect: effectOf(operands, own),
  };
}

/** An expression that must be a number or a boolean. */
export function scalar(scope: Scope, node: ts.Expression, wraps = false) {
  const value = scope.unit.expression(scope, node, wraps);
  if (!isScalar(value.type)) {
    refuse(node, `use ${quote(node)} as a number or a boolean`);
  }
  return value;
}

/** An expression that is true or false, as `if` takes it. */
export function condition(scope: Scope, node: ts.Expression): Value {
  return truthOf(scope, node, scope.unit.expression(scope, node));
}

export function truthOf(scope: Scope, node: ts.Node, value: Value): Value {
  if (isScalar(value.type)) return value;
  checkType(scope, node, value, OBJECT);
  return { ...value, code: `(${value.code} != NULL)`, type: BOOLEAN };
}

/**
 * Refuses a value that cannot stand where a type is wanted. If only copying keeps
 * them apart, their objects are to be used in place, and the unit is translated again.
 */
export function checkType(
  { unit }: Scope,
  node: ts.Node,
  { type }: Pick<Value, "type">,
  wanted: Type,
): void {
  if (type.kind === "function") {
    refuse(node, "keep a function", "Call it, or pass it on");
  }
  if (keyOf(type) === keyOf(wanted)) return;
  const both = [type, wanted];
  if (both.every((each) => each.kind === "object" || isAt("copy", each))) {
    const copies = both.filter((each) => isAt("copy", each));
    if (copies.every(({ name }) => name !== BAND)) {
      return copies.forEach(({ source }) =>
        unit.types.inPlace.addType(source!),
      );
    }
  }
  refuse(
    node,
    `mix ${both.map(describe).join(" with ")}`,
    both.some((each) => isAt("words", each))
      ? "Keep the record's index"
      : "Use a variable for each",
  );
}

function describe(type: Type): string {
  if (isAt("stack", type)) return "a record that it has made";
  if (isAt("words", type)) return "one of a `Records`";
  if (type.kind === "array")
    return `${type.element[0] === "I" ? "an" : "a"} ${keyOf(type)}`;
  return type.kind === "object" || isAt("copy", type)
    ? "an object"
    : `a ${type.kind}`;
}
