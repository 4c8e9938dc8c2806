/** Names: variables, and a module's functions and constants. */
import ts from "typescript";
import { PASS_IT_IN, refuseText } from "./advice.js";
import { integerLiteral } from "./constants.js";
import { callableOf, isStatic } from "./declarations.js";
import { Effect, type Scope, type Value, symbolOf } from "./model.js";
import { refuse } from "./refusal.js";
import { NUMBER, OBJECT, type Type, isScalar } from "./types.js";

export const UNDEFINED: Value = {
  code: "(PcObject)NULL",
  type: OBJECT,
  effect: Effect.None,
};

export function literal(value: number, type = NUMBER): Value {
  return { code: integerLiteral(value), type, effect: Effect.None };
}

export function integer(node: ts.Node, value: number): Value {
  if (value !== (value | 0)) {
    refuse(
      node,
      `use ${node.getText()}, which is not a 32-bit integer`,
      Number.isInteger(value) && value >>> 0 === value
        ? `Write ${value | 0}, which has the same bits`
        : "Work in a smaller unit, as Fixed does, or write imuldiv(a, numerator, denominator)",
    );
  }
  return literal(value | 0);
}

/** The value of a name, or of a member of a module's constant. Undefined for any other expression. */
export function reference(scope: Scope, node: ts.Node): Value | undefined {
  const { unit } = scope;
  const members: string[] = [];
  let root = node;
  // `all.ONE` is a name too, after `import * as all`.
  while (
    ts.isPropertyAccessExpression(root) &&
    !isModule(scope, root.expression)
  ) {
    members.unshift(root.name.text);
    root = root.expression;
  }
  if (!ts.isIdentifier(root) && !ts.isPropertyAccessExpression(root)) return;
  const symbol = symbolOf(unit, root);
  const variable = symbol && scope.variables.get(symbol);
  if (variable) return root === node ? variable : undefined;
  if (symbol && unit.checker.isUndefinedSymbol(symbol)) return UNDEFINED;

  const declaration = symbol?.valueDeclaration;
  if (!declaration || declaration.getSourceFile().isDeclarationFile) {
    refuseText(node);
  }
  const named = symbolOf(unit, node)?.valueDeclaration;
  const callable = callableOf(named);
  if (callable && (root === node || isStatic(named!))) {
    const type: Type = { kind: "function", declaration: callable };
    return { code: "", type, effect: Effect.None };
  }
  if (named && isFixedMember(named)) {
    const type = unit.checker.getTypeAtLocation(node);
    if (type.isNumberLiteral()) return integer(node, type.value);
    if (members.length === 1 && isScalar(unit.types.of(type, node))) {
      // A class that is a default export has that word as its symbol's name.
      const owner = ts.getNameOfDeclaration(declaration)!.getText();
      return constant(scope, node, symbol, [owner, ...members]);
    }
  }
  const isConstant =
    ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration)
      ? ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const
      : false;
  if (!isConstant) {
    refuse(
      node,
      `use ${node.getText()}, which is not a constant`,
      "Keep it in a record, and pass that in",
    );
  }
  if (members.at(-1) === "length") return undefined;
  return constant(scope, node, symbol, [symbol.name, ...members]);
}

function isModule({ unit }: Scope, node: ts.Node): boolean {
  const declaration =
    ts.isIdentifier(node) && symbolOf(unit, node)?.valueDeclaration;
  return !!declaration && ts.isSourceFile(declaration);
}

/** A member of an enum, or a class's `static readonly` field. */
function isFixedMember(declaration: ts.Declaration): boolean {
  const flags = ts.getCombinedModifierFlags(declaration);
  return (
    ts.isEnumMember(declaration) ||
    (isStatic(declaration) && !!(flags & ts.ModifierFlags.Readonly))
  );
}

function constant(
  { unit }: Scope,
  firstUse: ts.Node,
  symbol: ts.Symbol,
  path: string[],
): Value {
  const { checker, constants } = unit;
  const file = symbol.valueDeclaration!.getSourceFile().fileName;
  const key = [file, ...path].join();
  if (!constants.has(key)) {
    const source = checker.getTypeAtLocation(firstUse);
    const isArray =
      (checker.isArrayType(source) || checker.isTupleType(source)) &&
      isScalar(unit.types.of(source.getNumberIndexType()!, firstUse));
    let type: Type = isArray
      ? { kind: "array", element: "Int32" }
      : unit.types.of(source, firstUse);
    if (type.kind === "array") type = { ...type, isTable: true };
    else if (!isScalar(type)) {
      refuse(firstUse, `use ${path[0]}, a module's object, whole`, PASS_IT_IN);
    }
    const name = unit.names.global(path.join("_"));
    constants.set(key, { name, type, symbol, file, path, firstUse });
  }
  const { name, type } = constants.get(key)!;
  return { code: name, type, effect: Effect.None };
}
