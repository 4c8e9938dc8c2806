/** JavaScript's operators on 32-bit integers, in terms of host/kernels/arithmetic.h. */
import ts from "typescript";
import { BOOLEAN, NUMBER, type Type } from "./types.js";

const Kind = ts.SyntaxKind;

export interface Operator {
  /** `wraps` says that the result goes straight to a bitwise operator, so it may leave 32 bits. */
  write(left: string, right: string, wraps: boolean): string;
  type: Type;
  /** Whether its operands may leave 32 bits: always, or if its own result may. */
  wrapsOperands?: "always" | "if wrapped";
  /** Whether its result can be other than a 32-bit integer, in script. */
  canLeave?(wraps: boolean): boolean;
}

const comparison = (sign: string): Operator => ({
  write: (left, right) => `(${left} ${sign} ${right})`,
  type: BOOLEAN,
});

const bitwise = (sign: string): Operator => ({
  ...comparison(sign),
  type: NUMBER,
  wrapsOperands: "always",
});

const call = (
  name: string,
  wrapping: string,
  wrapsOperands?: Operator["wrapsOperands"],
): Operator => ({
  write: (left, right, wraps) =>
    `${wraps ? wrapping : name}(${left}, ${right})`,
  type: NUMBER,
  wrapsOperands,
  canLeave: (wraps) =>
    /^pc(Add|Sub|Mul|Mod|Ushr)$/.test(wraps ? wrapping : name),
});

export const OPERATORS = new Map<ts.SyntaxKind, Operator>([
  [Kind.PlusToken, call("pcAdd", "pcWrapAdd", "if wrapped")],
  [Kind.MinusToken, call("pcSub", "pcWrapSub", "if wrapped")],
  // A double loses the low bits of a large product, so `| 0` does not make it safe.
  [Kind.AsteriskToken, call("pcMul", "pcMul")],
  [Kind.PercentToken, call("pcMod", "pcMod")],
  [Kind.LessThanLessThanToken, call("pcShl", "pcShl", "always")],
  [Kind.GreaterThanGreaterThanToken, call("pcShr", "pcShr", "always")],
  [
    Kind.GreaterThanGreaterThanGreaterThanToken,
    call("pcUshr", "pcWrapUshr", "always"),
  ],
  [Kind.AmpersandToken, bitwise("&")],
  [Kind.BarToken, bitwise("|")],
  [Kind.CaretToken, bitwise("^")],
  [Kind.LessThanToken, comparison("<")],
  [Kind.LessThanEqualsToken, comparison("<=")],
  [Kind.GreaterThanToken, comparison(">")],
  [Kind.GreaterThanEqualsToken, comparison(">=")],
  [Kind.EqualsEqualsEqualsToken, comparison("==")],
  [Kind.ExclamationEqualsEqualsToken, comparison("!=")],
]);

/** The operator that each assignment applies first. */
export const COMPOUNDS = new Map<ts.SyntaxKind, ts.SyntaxKind>([
  [Kind.PlusEqualsToken, Kind.PlusToken],
  [Kind.MinusEqualsToken, Kind.MinusToken],
  [Kind.AsteriskEqualsToken, Kind.AsteriskToken],
  [Kind.PercentEqualsToken, Kind.PercentToken],
  [Kind.LessThanLessThanEqualsToken, Kind.LessThanLessThanToken],
  [Kind.GreaterThanGreaterThanEqualsToken, Kind.GreaterThanGreaterThanToken],
  [
    Kind.GreaterThanGreaterThanGreaterThanEqualsToken,
    Kind.GreaterThanGreaterThanGreaterThanToken,
  ],
  [Kind.AmpersandEqualsToken, Kind.AmpersandToken],
  [Kind.BarEqualsToken, Kind.BarToken],
  [Kind.CaretEqualsToken, Kind.CaretToken],
  [Kind.PlusPlusToken, Kind.PlusToken],
  [Kind.MinusMinusToken, Kind.MinusToken],
]);

/** What an expression assigns to, if it is an assignment, `++` or `--`. */
export function targetOf(node: ts.Node): ts.Expression | undefined {
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    const assigns = kind === Kind.EqualsToken || COMPOUNDS.has(kind);
    return assigns ? bare(node.left) : undefined;
  }
  const isUnary =
    ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node);
  return isUnary && COMPOUNDS.has(node.operator)
    ? bare(node.operand)
    : undefined;
}

/** An expression without the brackets and type assertions round it. */
export function bare(node: ts.Expression): ts.Expression {
  return ts.isParenthesizedExpression(node) ||
    ts.isAsExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node)
    ? bare(node.expression)
    : node;
}
