/** Records that are not objects in C: those that a kernel makes, and those that lie in a `Records`. */
import ts from "typescript";
import { PASS_IT_IN, refuseText } from "./advice.js";
import { isStatic } from "./declarations.js";
import {
  Effect,
  type Scope,
  type Value,
  checkType,
  inOrder,
  roomFor,
} from "./model.js";
import { legalName } from "./names.js";
import { quote, refuse } from "./refusal.js";
import { type RecordType, type Type, isScalar } from "./types.js";

/** A record on C's stack, with these fields; any others are 0. */
export function makeRecord(
  scope: Scope,
  type: RecordType,
  values: Map<string, Value>,
): Value {
  const room = roomFor(scope, type);
  const members = [...values.keys()].map(legalName);
  const combine = (...codes: string[]) => {
    const list = codes.map((code, i) => `.${members[i]} = ${code}`).join(", ");
    return `(${room} = (${type.name}){${list || 0}}, &${room})`;
  };
  const operands = [...values.values()];
  // It counts as a read, so that it is worked out once.
  const made = inOrder(scope, operands, type, Effect.ReadsMemory, combine);
  return { ...made, isOwn: true };
}

export function objectLiteral(scope: Scope, node: ts.ObjectLiteralExpression) {
  const values = new Map(
    node.properties.map((each) => {
      const isShort = ts.isShorthandPropertyAssignment(each);
      if (!isShort && !ts.isPropertyAssignment(each)) refuseText(each);
      if (!ts.isIdentifier(each.name)) refuseText(each);
      const source = isShort ? each.name : each.initializer;
      const value = scope.unit.expression(scope, source);
      checkType(scope, each, value, value.type);
      if (value.type.kind === "void") refuseText(each);
      return [each.name.text, value];
    }),
  );
  const types = new Map([...values].map(([name, { type }]) => [name, type]));
  return makeRecord(scope, scope.unit.types.made("stack", types), values);
}

/**
 * A class whose objects can be records of a kernel's own. It has only numbers and
 * booleans, but for those fields whose type `typeOf` gives. With `typeOf` and no
 * constructor, it may also add fields to a base that has nothing but fields.
 */
export function plainClass(
  scope: Scope,
  source: ts.Type,
  at: ts.Node,
  typeOf?: (
    field: ts.ParameterDeclaration | ts.PropertyDeclaration,
  ) => Type | undefined,
) {
  const { checker, types } = scope.unit;
  const declaration = source.symbol?.valueDeclaration;
  if (
    !declaration ||
    !ts.isClassDeclaration(declaration) ||
    declaration.getSourceFile().isDeclarationFile
  ) {
    refuse(at, `use ${quote(at)}`, PASS_IT_IN);
  }
  const misfit = (why: string): never =>
    refuse(at, `keep a ${source.symbol.name} by itself, ${why}`, PASS_IT_IN);
  const maker = declaration.members.find(ts.isConstructorDeclaration);
  const inherited = (source.getBaseTypes() ?? []).flatMap((base) => {
    const parent = base.symbol.valueDeclaration;
    const isPlain =
      typeOf &&
      !maker &&
      parent &&
      ts.isClassDeclaration(parent) &&
      !parent.heritageClauses &&
      !parent.getSourceFile().isDeclarationFile &&
      parent.members.every(
        (each) =>
          ts.isPropertyDeclaration(each) &&
          source.getProperty(each.name.getText())?.valueDeclaration === each,
      );
    return isPlain
      ? parent.members.filter(ts.isPropertyDeclaration)
      : misfit("since it extends a class");
  });
  const declared = [
    ...inherited,
    ...(maker?.parameters ?? []).filter((each) =>
      ts.isParameterPropertyDeclaration(each, maker!),
    ),
    ...declaration.members.filter(ts.isPropertyDeclaration),
  ].filter((each) => !isStatic(each));
  const fields = new Map<string, Type>();
  for (const each of declared) {
    const name = each.name.getText();
    const known = typeOf?.(each);
    const type = known ?? types.of(checker.getTypeAtLocation(each), at);
    if (!known && !isScalar(type))
      misfit(`since ${name} is not a number or a boolean`);
    fields.set(name, type);
  }
  return { maker, declared, fields };
}

/** The type of the items of a `Records`. Its words are in the order of their names, as in src/numbers/records.ts. */
export function typeInWords(scope: Scope, source: ts.Type, at: ts.Node) {
  const { declared, fields } = plainClass(scope, source, at);
  if (fields.size === 0)
    refuse(at, "use a `Records` whose class has no fields");
  // `Records` sees only plain fields, and would lay its words out in another way.
  const odd = declared.find(({ name }) => !ts.isIdentifier(name));
  if (odd) {
    refuse(
      odd,
      `keep the field ${odd.name.getText()} in a \`Records\``,
      "Name it with letters, digits and _",
    );
  }
  const unset = declared.find(({ initializer }) => !initializer);
  if (unset) {
    refuse(
      unset,
      "keep a field with no first value in a `Records`",
      "Give it one",
    );
  }
  return scope.unit.types.made("words", fields, source);
}
