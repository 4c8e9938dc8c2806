/** What the translator builds up as it goes, and its parts pass to each other. */
import ts from "typescript";
import type { Constant } from "./constants.js";
import type { Names } from "./names.js";
import { type Field, type Type, type Types, declare } from "./types.js";

/** All the C of one translation. */
export interface Unit {
  checker: ts.TypeChecker;
  types: Types;
  names: Names;
  constants: Map<string, Constant>;
  routines: Map<string, Routine>;
  /** Gives a function's translation for these types of argument, which it makes if need be. */
  routineFor(declaration: ts.FunctionDeclaration, parameters: Type[]): Routine;
}

/** One C function. A TypeScript function has one for each set of argument types, callbacks included. */
export interface Routine {
  name: string;
  declaration: ts.FunctionDeclaration;
  parameters: Type[];
  result: Type;
  /** Its C, which is empty while it is being translated. */
  prototype: string;
  definition: string;
  callees: Set<Routine>;
  /** The fields that it uses itself, and those of them that it assigns. */
  fields: Set<Field>;
  assigned: Set<Field>;
  /** Whether it, or anything that it calls, may write a field or an array. */
  writes: boolean;
  isRecursive: boolean;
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
}

/** The function that is being translated. */
export interface Scope {
  unit: Unit;
  routine: Routine;
  variables: Map<ts.Symbol, Value>;
  names: Set<string>;
  /** The declarations of the variables that the translator has added. */
  temporaries: string[];
  /** In a loop whose arrays were checked before it: for each such element, its pointer and that pointer's index. */
  checked: Map<ts.Node, { pointer: string; first: string }>;
}

export function hasTag(declaration: ts.Node, name: string): boolean {
  return ts.getJSDocTags(declaration).some((tag) => tag.tagName.text === name);
}

/** What a name stands for, through any imports. */
export function symbolOf(unit: Unit, name: ts.Node): ts.Symbol | undefined {
  const symbol = unit.checker.getSymbolAtLocation(name);
  return symbol && symbol.flags & ts.SymbolFlags.Alias
    ? unit.checker.getAliasedSymbol(symbol)
    : symbol;
}

/** Gives a variable of the source its place in the C. */
export function addVariable(scope: Scope, name: ts.Identifier, type: Type) {
  const symbol = symbolOf(scope.unit, name)!;
  let variable = scope.variables.get(symbol);
  if (!variable) {
    const code = scope.unit.names.local(name.text, scope.names);
    variable = { code, type, effect: Effect.ReadsVariable };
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
