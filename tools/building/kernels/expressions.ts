/** Translates expressions. */
import ts from "typescript";
import { refuseText } from "./advice.js";
import { boundTo, call, construct, invoke, methodOf } from "./calls.js";
import { objectLiteral } from "./locals.js";
import {
  Effect,
  type Scope,
  type Value,
  checkType,
  condition,
  effectOf,
  inOrder,
  scalar,
  temporary,
  truthOf,
} from "./model.js";
import { COMPOUNDS, OPERATORS, bare, targetOf } from "./operators.js";
import {
  type Owner,
  type Place,
  effectOfReading,
  element,
  field,
  ownerOf,
  variable,
} from "./places.js";
import { integer, literal, reference } from "./references.js";
import { quote, refuse } from "./refusal.js";
import { BOOLEAN, NUMBER, OBJECT, type Type, isScalar } from "./types.js";

const Kind = ts.SyntaxKind;

/** With `wraps`, the result goes to a bitwise operator, so a sum may leave 32 bits. */
export function expression(
  scope: Scope,
  wrapped: ts.Expression,
  wraps = false,
): Value {
  const node = bare(wrapped);
  const target = targetOf(node);
  if (target) return assignment(scope, node, target);
  if (ts.isOptionalChain(node)) refuseText(node);
  const named = reference(scope, node);
  if (named) return named;

  if (ts.isNumericLiteral(node)) {
    const value = Number(node.text);
    // A bitwise operator takes 0xffffffff as −1.
    return integer(node, wraps && value >>> 0 === value ? value | 0 : value);
  }
  if (node.kind === Kind.TrueKeyword) return literal(1, BOOLEAN);
  if (node.kind === Kind.FalseKeyword) return literal(0, BOOLEAN);
  if (node.kind === Kind.ThisKeyword && scope.self) return scope.self;
  if (ts.isPrefixUnaryExpression(node)) return unary(scope, node, wraps);
  if (ts.isBinaryExpression(node)) return binary(scope, node, wraps);
  if (ts.isConditionalExpression(node)) return choice(scope, node, wraps);
  if (ts.isCallExpression(node)) return call(scope, node);
  if (ts.isNewExpression(node)) return construct(scope, node);
  if (ts.isObjectLiteralExpression(node)) return objectLiteral(scope, node);
  if (ts.isPropertyAccessExpression(node)) {
    return member(scope, ownerOf(scope, node.expression), node.name.text, node);
  }
  if (ts.isElementAccessExpression(node)) {
    return valueIn(scope, element(scope, node, false));
  }
  refuseText(node);
}

/** A field, what a getter gives, or a closure such as `world.isSolid`. */
export function member(scope: Scope, owner: Owner, name: string, at: ts.Node) {
  const method = methodOf(scope, owner, name, at);
  if (!method) return valueIn(scope, field(scope, owner, name, at));
  if (ts.isGetAccessor(method)) return invoke(scope, at, method, [], owner);
  if (!ts.isArrowFunction(method)) {
    refuse(at, `part the method ${name} from its object`, "Call it");
  }
  return boundTo(owner, method);
}

function valueIn(scope: Scope, place: Place): Value {
  const { operands, type, read } = place;
  return inOrder(scope, operands, type, effectOfReading(place), read);
}

function unary(scope: Scope, node: ts.PrefixUnaryExpression, wraps: boolean) {
  const { operator, operand } = node;
  if (operator === Kind.MinusToken && ts.isNumericLiteral(operand)) {
    return integer(node, -Number(operand.text));
  }
  if (operator === Kind.ExclamationToken) {
    const value = condition(scope, operand);
    return { ...value, code: `(!${value.code})`, type: BOOLEAN };
  }
  if (operator === Kind.PlusToken) refuseText(node);
  const value = scalar(scope, operand, wraps || operator === Kind.TildeToken);
  if (operator === Kind.TildeToken) {
    return { ...value, code: `(~${value.code})`, type: NUMBER };
  }
  if (!wraps) scope.unit.marks.set(node, "fit");
  const code = OPERATORS.get(Kind.MinusToken)!.write("0", value.code, wraps);
  return { ...value, code, type: NUMBER };
}

function binary(scope: Scope, node: ts.BinaryExpression, wraps: boolean) {
  const { kind } = node.operatorToken;
  const sides = [node.left, node.right];
  if (kind === Kind.AmpersandAmpersandToken || kind === Kind.BarBarToken) {
    return logical(scope, node, kind === Kind.BarBarToken);
  }
  if (kind === Kind.CommaToken) {
    const both = sides.map((each) => expression(scope, each));
    const code = `((void)${both[0].code}, ${both[1].code})`;
    return { code, type: both[1].type, effect: effectOf(both) };
  }
  const operator = OPERATORS.get(kind) ?? refuseText(node.operatorToken);
  const { wrapsOperands, type } = operator;
  const inner = wrapsOperands === "always" || (wraps && !!wrapsOperands);
  const isEquality =
    kind === Kind.EqualsEqualsEqualsToken ||
    kind === Kind.ExclamationEqualsEqualsToken;
  const operands = sides.map((each) =>
    isEquality ? expression(scope, each) : scalar(scope, each, inner),
  );
  if (!operands.every((each) => isScalar(each.type))) {
    for (const each of operands) checkType(scope, node, each, OBJECT);
    const not = kind === Kind.EqualsEqualsEqualsToken ? "" : "!";
    return inOrder(scope, operands, BOOLEAN, Effect.None, (left, right) => {
      return `(${not}pcIsSame(${left}, ${right}))`;
    });
  }
  if (!wraps) checkUnsigned(node, kind, operands[1]);
  if (operator.canLeave?.(wraps)) scope.unit.marks.set(node, "fit");
  return inOrder(scope, operands, type, Effect.None, (left, right) =>
    operator.write(left, right, wraps),
  );
}

/** `x >>> 0` is there only to make a number that a kernel does not have. */
function checkUnsigned(node: ts.Node, operator: ts.SyntaxKind, by: Value) {
  const isUnsigned = operator === Kind.GreaterThanGreaterThanGreaterThanToken;
  if (isUnsigned && Number(by.code) % 32 === 0) {
    refuse(
      node,
      `use ${quote(node)}, which can leave 32 bits`,
      "Write `x >>> 1` or `x & 0x7fffffff` for a number that is not negative, or `x >= 0 && x < n` to test a range",
    );
  }
}

/** `&&` and `||` give one of their operands, and C's give only 0 or 1. */
function logical(scope: Scope, node: ts.BinaryExpression, isOr: boolean) {
  const [left, right] = [node.left, node.right].map((each) => {
    const value = expression(scope, each);
    if (isScalar(value.type) || isTested(node))
      return truthOf(scope, each, value);
    refuse(
      each,
      `use ${quote(each)} as a value of && or ||`,
      "Write it with `if`",
    );
  });
  const effect = effectOf([left, right]);
  if (left.type === BOOLEAN && right.type === BOOLEAN) {
    const code = `(${left.code} ${isOr ? "||" : "&&"} ${right.code})`;
    return { code, type: BOOLEAN, effect };
  }
  // `false` and 0 are one value in C, and `===` would tell them apart in script.
  if (left.type !== right.type && !isTested(node)) {
    refuse(
      node,
      "use a value that may be a number or a boolean",
      "Write it with `?:`",
    );
  }
  if (!isOr) {
    return { code: `(${left.code} ? ${right.code} : 0)`, type: NUMBER, effect };
  }
  const kept = temporary(scope, NUMBER).code;
  const code = `((${kept} = ${left.code}) ? ${kept} : ${right.code})`;
  return { code, type: NUMBER, effect };
}

/** Whether all that matters of an expression is whether it is true. */
function isTested(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent)) return isTested(parent);
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    const isLogical =
      kind === Kind.AmpersandAmpersandToken || kind === Kind.BarBarToken;
    return isLogical && isTested(parent);
  }
  if (ts.isPrefixUnaryExpression(parent)) {
    return parent.operator === Kind.ExclamationToken;
  }
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  return ts.isIfStatement(parent) || ts.isIterationStatement(parent, false);
}

function choice(scope: Scope, node: ts.ConditionalExpression, wraps: boolean) {
  const test = condition(scope, node.condition);
  const yes = expression(scope, node.whenTrue, wraps);
  const no = expression(scope, node.whenFalse, wraps);
  checkType(scope, node, no, yes.type);
  return {
    code: `(${test.code} ? ${yes.code} : ${no.code})`,
    type: no.type === BOOLEAN || isTable(yes.type) ? yes.type : no.type,
    effect: effectOf([test, yes, no]),
    isOwn: yes.isOwn && no.isOwn,
  };
}

function isTable(type: Type): boolean {
  return type.kind === "array" && !!type.isTable;
}

function placeOf(scope: Scope, node: ts.Expression): Place {
  if (ts.isIdentifier(node)) return variable(scope, node);
  if (ts.isElementAccessExpression(node)) return element(scope, node, true);
  if (!ts.isPropertyAccessExpression(node)) refuseText(node);
  const owner = ownerOf(scope, node.expression);
  const name = node.name.text;
  if (methodOf(scope, owner, name, node)) {
    refuse(node, `assign to ${name}, which is not a plain field`);
  }
  return field(scope, owner, name, node, true);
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
  checkType(scope, node, given, place.type);
  if (isTable(given.type) && !isTable(place.type)) {
    refuse(
      node,
      "put a module's table in an array's place",
      "Choose with `?:`",
    );
  }
  checkUnsigned(node, COMPOUNDS.get(sign)!, given);
  if (operator?.canLeave?.(false)) scope.unit.marks.set(node, "fit");

  const steps: string[] = [];
  const keep = (code: string, type: Type) => {
    const kept = temporary(scope, type).code;
    steps.push(`${kept} = ${code}`);
    return kept;
  };
  const changes = effectOf([...place.operands, given]) >= Effect.WritesMemory;
  // The place is used twice, and must be worked out once.
  const where = place.operands.map(({ code, type }) =>
    changes || code.includes("(") ? keep(code, type) : code,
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

export function isDiscarded(node: ts.Node): boolean {
  const { parent } = node;
  return (
    ts.isExpressionStatement(parent) ||
    (ts.isForStatement(parent) && parent.incrementor === node)
  );
}
