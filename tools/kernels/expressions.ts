/** Translates expressions. */
import ts from "typescript";
import { integerLiteral } from "./constants.js";
import {
  Effect,
  type Scope,
  type Value,
  effectOf,
  inOrder,
  symbolOf,
  temporary,
} from "./model.js";
import { COMPOUNDS, OPERATORS, bare, targetOf } from "./operators.js";
import { member, reference } from "./references.js";
import { refuse, refuseText } from "./refusal.js";
import { BOOLEAN, NUMBER, type Type, VOID, isScalar, keyOf } from "./types.js";

const Kind = ts.SyntaxKind;

/** Functions that are not translated, with their names in C and their numbers of arguments. */
const BUILT_IN = new Map<string, [string, number]>([
  ["idiv", ["pcIdiv", 2]],
  ["imuldiv", ["pcImuldiv", 3]],
  ["Math.imul", ["pcWrapMul", 2]],
  ["Math.clz32", ["pcClz32", 1]],
]);

const ARRAY_METHODS = new Map([
  ["fill", "pcFill"],
  ["copyWithin", "pcCopyWithin"],
]);

function literal(value: number, type = NUMBER): Value {
  return { code: integerLiteral(value), type, effect: Effect.None };
}

/** With `wraps`, the result goes to a bitwise operator, so a sum may leave 32 bits. */
export function expression(
  scope: Scope,
  wrapped: ts.Expression,
  wraps = false,
): Value {
  const node = bare(wrapped);
  const target = targetOf(node);
  if (target) return assignment(scope, node, target);
  const named = reference(scope, node);
  if (named) return named;

  if (ts.isNumericLiteral(node)) return number(node, Number(node.text));
  if (node.kind === Kind.TrueKeyword) return literal(1, BOOLEAN);
  if (node.kind === Kind.FalseKeyword) return literal(0, BOOLEAN);
  if (ts.isPrefixUnaryExpression(node)) return unary(scope, node, wraps);
  if (ts.isBinaryExpression(node)) return binary(scope, node, wraps);
  if (ts.isConditionalExpression(node)) return choice(scope, node, wraps);
  if (ts.isOptionalChain(node)) refuseText(node);
  if (ts.isCallExpression(node)) return call(scope, node);
  if (ts.isPropertyAccessExpression(node)) {
    const owner = expression(scope, node.expression);
    return member(scope, owner, node.name.text, node);
  }
  if (ts.isElementAccessExpression(node)) {
    const { operands, read } = element(scope, node);
    return inOrder(scope, operands, NUMBER, Effect.ReadsMemory, read);
  }
  refuseText(node);
}

/** An expression that must be a number or a boolean. */
export function scalar(scope: Scope, node: ts.Expression, wraps = false) {
  const value = expression(scope, node, wraps);
  if (!isScalar(value.type)) {
    refuse(node, `use \`${node.getText()}\` as a number or a boolean`);
  }
  return value;
}

export function checkType(node: ts.Node, value: Value, wanted: Type): void {
  if (value.type.kind === "function") {
    refuse(node, "keep a function: it can only call it, or pass it on");
  }
  if (keyOf(value.type) !== keyOf(wanted)) {
    refuse(node, `mix the types ${keyOf(value.type)} and ${keyOf(wanted)}`);
  }
}

function number(node: ts.Node, value: number): Value {
  if (value !== (value | 0)) {
    refuse(node, `use ${node.getText()}, which is not a 32-bit integer`);
  }
  return literal(value | 0);
}

function unary(scope: Scope, node: ts.PrefixUnaryExpression, wraps: boolean) {
  const { operator, operand } = node;
  if (operator === Kind.MinusToken && ts.isNumericLiteral(operand)) {
    return number(node, -Number(operand.text));
  }
  if (operator === Kind.ExclamationToken) {
    const value = scalar(scope, operand);
    return { ...value, code: `(!${value.code})`, type: BOOLEAN };
  }
  if (operator === Kind.PlusToken) refuseText(node);
  const value = scalar(scope, operand, wraps || operator === Kind.TildeToken);
  const code =
    operator === Kind.TildeToken
      ? `(~${value.code})`
      : OPERATORS.get(Kind.MinusToken)!.write("0", value.code, wraps);
  return { ...value, code, type: NUMBER };
}

function binary(scope: Scope, node: ts.BinaryExpression, wraps: boolean) {
  const { kind } = node.operatorToken;
  if (kind === Kind.AmpersandAmpersandToken || kind === Kind.BarBarToken) {
    return logical(scope, node, kind === Kind.BarBarToken);
  }
  if (kind === Kind.CommaToken) {
    const both = [node.left, node.right].map((each) => expression(scope, each));
    const code = `((void)${both[0].code}, ${both[1].code})`;
    return { code, type: both[1].type, effect: effectOf(both) };
  }
  const operator = OPERATORS.get(kind) ?? refuseText(node.operatorToken);
  const { wrapsOperands, type } = operator;
  const inner = wrapsOperands === "always" || (wraps && !!wrapsOperands);
  const operands = [node.left, node.right].map((each) =>
    scalar(scope, each, inner),
  );
  return inOrder(scope, operands, type, Effect.None, (left, right) =>
    operator.write(left, right, wraps),
  );
}

/** `&&` and `||` give one of their operands, and C's give only 0 or 1. */
function logical(scope: Scope, node: ts.BinaryExpression, isOr: boolean) {
  const left = scalar(scope, node.left);
  const right = scalar(scope, node.right);
  const effect = effectOf([left, right]);
  if (left.type === BOOLEAN && right.type === BOOLEAN) {
    const code = `(${left.code} ${isOr ? "||" : "&&"} ${right.code})`;
    return { code, type: BOOLEAN, effect };
  }
  if (!isOr) {
    return { code: `(${left.code} ? ${right.code} : 0)`, type: NUMBER, effect };
  }
  const kept = temporary(scope, NUMBER).code;
  const code = `((${kept} = ${left.code}) ? ${kept} : ${right.code})`;
  return { code, type: NUMBER, effect };
}

function choice(scope: Scope, node: ts.ConditionalExpression, wraps: boolean) {
  const test = scalar(scope, node.condition);
  const yes = expression(scope, node.whenTrue, wraps);
  const no = expression(scope, node.whenFalse, wraps);
  checkType(node, no, yes.type);
  return {
    code: `(${test.code} ? ${yes.code} : ${no.code})`,
    type: no.type === BOOLEAN ? yes.type : no.type,
    effect: effectOf([test, yes, no]),
  };
}

/** Something that can be assigned: the values that say where it is, and its C given theirs. */
interface Place {
  operands: Value[];
  type: Type;
  read(...operands: string[]): string;
  write(value: string, ...operands: string[]): string;
}

function element(scope: Scope, node: ts.ElementAccessExpression): Place {
  const array = expression(scope, node.expression);
  if (array.type.kind === "list") {
    refuse(node, "use an item of a list, except as `const item = list[i]`");
  }
  if (array.type.kind !== "array") refuseText(node);
  const { element } = array.type;
  const operands = [array, scalar(scope, node.argumentExpression)];
  const run = scope.checked.get(node);
  const read = (array: string, index: string) =>
    run
      ? `pcPeek${element}(${run.pointer}, ${run.first}, ${index})`
      : `pcGet(${element}, ${array}, ${index})`;
  const write = (value: string, array: string, index: string) =>
    run
      ? `pcPoke${element}(${run.pointer}, ${run.first}, ${index}, ${value})`
      : `pcSet(${element}, ${array}, ${index}, ${value})`;
  return { operands, type: NUMBER, read, write };
}

function placeOf(scope: Scope, node: ts.Expression): Place {
  if (ts.isIdentifier(node)) {
    const { code, type } = expression(scope, node);
    const write = (value: string) => `(${code} = ${value})`;
    return { operands: [], type, read: () => code, write };
  }
  scope.routine.writes = true;
  if (ts.isElementAccessExpression(node)) {
    if (reference(scope, node.expression)?.effect === Effect.None) {
      refuse(node, "write to a module's table");
    }
    return element(scope, node);
  }
  if (!ts.isPropertyAccessExpression(node)) refuseText(node);
  const owner = expression(scope, node.expression);
  const { type } = member(scope, owner, node.name.text, node);
  if (owner.type.kind !== "record" || owner.type.isItem || !isScalar(type)) {
    refuse(node, `assign to ${node.getText()}`);
  }
  const field = owner.type.fields.get(node.name.text)!;
  scope.routine.assigned.add(field);
  const read = (record: string) => `${record}->${field.member}`;
  const write = (value: string, record: string) =>
    `(${read(record)} = ${value})`;
  return { operands: [owner], type, read, write };
}

/** Goes in JavaScript's order: find the place, read it, work out the value, write it. */
function assignment(scope: Scope, node: ts.Node, target: ts.Expression): Value {
  const place = placeOf(scope, target);
  const isBinary = ts.isBinaryExpression(node);
  const sign = isBinary
    ? node.operatorToken.kind
    : (node as ts.PostfixUnaryExpression).operator;
  const operator = OPERATORS.get(COMPOUNDS.get(sign)!);
  const given = isBinary
    ? expression(scope, node.right, operator?.wrapsOperands === "always")
    : literal(1);
  checkType(node, given, place.type);
  if (place.type.kind === "record" && place.type.isItem) {
    refuse(node, "keep an item of a list: keep its index");
  }

  const steps: string[] = [];
  const keep = (code: string, type: Type) => {
    const kept = temporary(scope, type).code;
    steps.push(`${kept} = ${code}`);
    return kept;
  };
  const changes = effectOf([...place.operands, given]) >= Effect.WritesMemory;
  // The place is used twice, and must be worked out once.
  const where = place.operands.map(({ code, type }) =>
    changes || (operator && code.includes("(")) ? keep(code, type) : code,
  );
  const givesOld = ts.isPostfixUnaryExpression(node) && !isDiscarded(node);
  let old = place.read(...where);
  if (operator && (changes || givesOld)) old = keep(old, NUMBER);
  let value = operator?.write(old, given.code, false) ?? given.code;
  if (given.effect >= Effect.WritesMemory) value = keep(value, place.type);
  steps.push(place.write(value, ...where));
  if (givesOld) steps.push(old);

  const own = ts.isIdentifier(target)
    ? Effect.WritesVariable
    : Effect.WritesMemory;
  return {
    code: steps.length > 1 ? `(${steps.join(", ")})` : steps[0],
    type: place.type,
    effect: effectOf([...place.operands, given], own),
  };
}

function isDiscarded(node: ts.Node): boolean {
  const { parent } = node;
  return (
    ts.isExpressionStatement(parent) ||
    (ts.isForStatement(parent) && parent.incrementor === node)
  );
}

function call(scope: Scope, node: ts.CallExpression): Value {
  const callee = bare(node.expression);
  const numbers = (count: number, wraps: boolean) => {
    if (node.arguments.length !== count) {
      refuse(node, `call ${callee.getText()} without all ${count} arguments`);
    }
    return node.arguments.map((each) => scalar(scope, each, wraps));
  };

  const declaration = symbolOf(scope.unit, callee)?.valueDeclaration;
  const builtIn =
    declaration &&
    !ts.isFunctionDeclaration(declaration) &&
    !ts.isParameter(declaration) &&
    BUILT_IN.get(callee.getText());
  if (builtIn) {
    const [name, count] = builtIn;
    const operands = numbers(count, name === "pcWrapMul");
    return inOrder(scope, operands, NUMBER, Effect.None, (...codes) => {
      return `${name}(${codes.join(", ")})`;
    });
  }

  if (ts.isPropertyAccessExpression(callee)) {
    const method = ARRAY_METHODS.get(callee.name.text);
    const array = method && expression(scope, callee.expression);
    if (!array || array.type.kind !== "array") {
      refuse(node, `call ${callee.getText()}`);
    }
    const { element } = array.type;
    const operands = [array, ...numbers(3, false)];
    scope.routine.writes = true;
    return inOrder(scope, operands, VOID, Effect.WritesMemory, (...codes) => {
      return `${method}(${element}, ${codes.join(", ")})`;
    });
  }

  const { type } = expression(scope, callee);
  if (type.kind !== "function") refuseText(node);
  // A callback may leave out the parameters that it has no use for.
  const all = node.arguments.map((each) => expression(scope, each));
  const used = all.slice(0, type.declaration.parameters.length);
  if (effectOf(all.slice(used.length)) >= Effect.WritesMemory) {
    refuse(node, "pass an argument with an effect to a function that lacks it");
  }
  const routine = scope.unit.routineFor(
    type.declaration,
    used.map((each) => each.type),
  );
  const writes = routine.writes || routine.isRecursive;
  scope.routine.callees.add(routine);
  scope.routine.writes ||= writes;
  return inOrder(
    scope,
    used.filter((each) => each.type.kind !== "function"),
    routine.result,
    writes ? Effect.WritesMemory : Effect.ReadsMemory,
    (...codes) => `${routine.name}(${codes.join(", ")})`,
  );
}
