/**
 * Checks a hot loop's arrays once. For each index, it works out the least value
 * and how far above that the index can go, from values that the loop does not
 * change. If all of that is inside the array, the loop needs no other check.
 */
import ts from "typescript";
import { descendants } from "./declarations.js";
import { expression } from "./expressions.js";
import { type Scope, scalar, symbolOf } from "./model.js";
import { OPERATORS, bare, targetOf } from "./operators.js";

const Kind = ts.SyntaxKind;

/** The elements of one array that one index can reach, in C. */
export interface Run {
  node: ts.ElementAccessExpression;
  array: string;
  element: string;
  isWritten: boolean;
  first: string;
  /** From the first to the last, unsigned. */
  span: string;
}

export interface CountedLoop {
  counter: ts.Identifier;
  from: ts.Expression;
  to: ts.Expression;
  /** Given the names of the counter's first value and its end. */
  runs(from: string, to: string): Run[];
}

interface Range {
  first: string;
  span: string;
}

/** Undefined unless it is `for (let i = from; i < to; i++)`, with no loop inside and `to` fixed. */
export function countedLoop(
  scope: Scope,
  loop: ts.ForStatement,
): CountedLoop | undefined {
  const { initializer, condition, incrementor } = loop;
  if (!initializer || !ts.isVariableDeclarationList(initializer)) return;
  const [{ name: counter, initializer: from }, other] =
    initializer.declarations;
  if (other || !from || !ts.isIdentifier(counter)) return;
  if (incrementor?.getText() !== `${counter.text}++`) return;
  if (!condition || !ts.isBinaryExpression(condition)) return;
  if (condition.operatorToken.kind !== Kind.LessThanToken) return;
  if (condition.left.getText() !== counter.text) return;

  const body = descendants(loop.statement);
  if (body.some((node) => ts.isIterationStatement(node, false))) return;
  const symbol = (node: ts.Node) => symbolOf(scope.unit, node);
  const targets = body.flatMap((node) => targetOf(node) ?? []);
  const declared = body.flatMap((node) =>
    ts.isVariableDeclaration(node) || ts.isBindingElement(node)
      ? node.name
      : [],
  );
  const changing = new Set([...targets, ...declared].map(symbol));
  if (changing.has(symbol(counter))) return;
  changing.add(symbol(counter));

  const isFixed = (wrapped: ts.Expression): boolean => {
    const node = bare(wrapped);
    if (ts.isIdentifier(node)) return !changing.has(symbol(node));
    if (ts.isPropertyAccessExpression(node)) {
      // A constant's member, or a length. A record's field may change.
      const isOwnerFixed = isFixed(node.expression);
      const isConstant = !scope.variables.has(symbol(node.getFirstToken()!)!);
      return isOwnerFixed && (isConstant || isLength(scope, node));
    }
    if (ts.isBinaryExpression(node)) {
      // A remainder can fail, so it must stay where the source has it.
      const { kind } = node.operatorToken;
      const isSafe = OPERATORS.has(kind) && kind !== Kind.PercentToken;
      return isSafe && isFixed(node.left) && isFixed(node.right);
    }
    if (ts.isPrefixUnaryExpression(node)) {
      return !targetOf(node) && isFixed(node.operand);
    }
    return ts.isNumericLiteral(node);
  };
  if (!isFixed(condition.right)) return;

  const fixed = (node: ts.Expression) => scalar(scope, node, true).code;

  /** A constant that the loop's body declares stands for its value. */
  const unfold = (wrapped: ts.Expression): ts.Expression => {
    const node = bare(wrapped);
    const made = ts.isIdentifier(node) && symbol(node)?.valueDeclaration;
    return made &&
      body.includes(made) &&
      ts.isVariableDeclaration(made) &&
      made.parent.flags & ts.NodeFlags.Const
      ? unfold(made.initializer!)
      : node;
  };

  /** The bits that can be set in a value. */
  const maskOf = (wrapped: ts.Expression): string | undefined => {
    const node = unfold(wrapped);
    if (isFixed(node)) return fixed(node);
    if (ts.isElementAccessExpression(node)) {
      const source = scope.unit.checker.getTypeAtLocation(node.expression);
      return source.symbol?.name === "Uint8Array" ? "0xff" : undefined;
    }
    if (!ts.isBinaryExpression(node)) return undefined;
    const left = maskOf(node.left);
    const right = maskOf(node.right);
    const by = isFixed(node.right) ? right : undefined;
    switch (node.operatorToken.kind) {
      case Kind.AmpersandToken:
        return left && right ? `(${left} & ${right})` : (left ?? right);
      case Kind.BarToken:
        return left && right && `(${left} | ${right})`;
      case Kind.LessThanLessThanToken:
        return left && by && `pcShl(${left}, ${by})`;
      case Kind.GreaterThanGreaterThanGreaterThanToken:
        return by && `pcWrapUshr(${left ?? -1}, ${by})`;
    }
    return undefined;
  };

  const runs = (from: string, to: string) => {
    const rangeOf = (wrapped: ts.Expression): Range | undefined => {
      const node = unfold(wrapped);
      if (isFixed(node)) return { first: fixed(node), span: "0" };
      if (ts.isIdentifier(node) && symbol(node) === symbol(counter)) {
        return { first: from, span: `pcWrapSub(${to} - 1, ${from})` };
      }
      const sign = ts.isBinaryExpression(node) && node.operatorToken.kind;
      if (sign !== Kind.PlusToken && sign !== Kind.MinusToken) {
        const mask = maskOf(node);
        return mask === undefined ? undefined : { first: "0", span: mask };
      }
      const left = rangeOf((node as ts.BinaryExpression).left);
      const right = rangeOf((node as ts.BinaryExpression).right);
      if (!left || !right) return undefined;
      const first =
        sign === Kind.PlusToken
          ? `pcWrapAdd(${left.first}, ${right.first})`
          : `pcWrapSub(${left.first}, pcWrapAdd(${right.first}, ${right.span}))`;
      return { first, span: `pcSpan(${left.span}, ${right.span})` };
    };

    return body.filter(ts.isElementAccessExpression).flatMap((node) => {
      if (!ts.isIdentifier(node.expression) || !isFixed(node.expression)) {
        return [];
      }
      const { code: array, type } = expression(scope, node.expression);
      const range = rangeOf(node.argumentExpression);
      if (!range || type.kind !== "array") return [];
      const isWritten = targets.includes(node);
      return { node, array, element: type.element, isWritten, ...range };
    });
  };
  return { counter, from, to: condition.right, runs };
}

function isLength(scope: Scope, node: ts.PropertyAccessExpression): boolean {
  return expression(scope, node.expression).type.kind === "array";
}
