/** Names and fields: variables, a module's functions and constants, and the fields of records. */
import ts from "typescript";
import { Effect, type Scope, type Value, effectOf, symbolOf } from "./model.js";
import { refuse } from "./refusal.js";
import { NUMBER, type Type, isScalar } from "./types.js";

/** The value of a name, or of a member of a module's constant. Undefined for any other expression. */
export function reference(scope: Scope, node: ts.Node): Value | undefined {
  const members: string[] = [];
  let root = node;
  for (; ts.isPropertyAccessExpression(root); root = root.expression) {
    members.unshift(root.name.text);
  }
  if (!ts.isIdentifier(root)) return undefined;
  const symbol = symbolOf(scope.unit, root);
  const variable = symbol && scope.variables.get(symbol);
  if (variable) return root === node ? variable : undefined;

  const declaration = symbol?.valueDeclaration;
  if (!declaration || declaration.getSourceFile().isDeclarationFile) {
    refuse(node, `use ${node.getText()}`);
  }
  if (ts.isFunctionDeclaration(declaration) && root === node) {
    const type: Type = { kind: "function", declaration };
    return { code: "", type, effect: Effect.None };
  }
  if (!(ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const)) {
    refuse(node, `use ${root.text}, which is not a constant`);
  }
  if (members.at(-1) === "length") return undefined;
  return constant(scope, node, declaration, [symbol.name, ...members]);
}

function constant(
  { unit }: Scope,
  firstUse: ts.Node,
  declaration: ts.Node,
  path: string[],
): Value {
  const { checker, constants } = unit;
  const file = declaration.getSourceFile().fileName;
  const key = [file, ...path].join();
  if (!constants.has(key)) {
    const source = checker.getTypeAtLocation(firstUse);
    const isTable =
      (checker.isArrayType(source) || checker.isTupleType(source)) &&
      isScalar(unit.types.of(source.getNumberIndexType()!, firstUse));
    const type: Type = isTable
      ? { kind: "array", element: "Int32" }
      : unit.types.of(source, firstUse);
    if (!isScalar(type) && type.kind !== "array") {
      refuse(firstUse, `use the constant ${path[0]} whole: name one member`);
    }
    const name = unit.names.global(path.join("_"));
    constants.set(key, { name, type, file, path, firstUse });
  }
  const { name, type } = constants.get(key)!;
  return { code: name, type, effect: Effect.None };
}

/** A record's field, or the length of an array or a list. */
export function member(
  scope: Scope,
  owner: Value,
  name: string,
  at: ts.Node,
): Value {
  const { kind } = owner.type;
  if ((kind === "array" || kind === "list") && name === "length") {
    return { ...owner, code: `(int32_t)${owner.code}.length`, type: NUMBER };
  }
  if (kind !== "record") refuse(at, `use .${name} here`);
  const field = scope.unit.types.field(owner.type, name, at);
  scope.routine.fields.add(field);
  return {
    code: `${owner.code}->${field.member}`,
    type: field.type,
    // Only numbers and booleans can be assigned, so no other field ever changes.
    effect: effectOf(
      [owner],
      isScalar(field.type) ? Effect.ReadsMemory : Effect.None,
    ),
  };
}
