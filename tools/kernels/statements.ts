/** Translates statements, each to lines of C. */
import ts from "typescript";
import { checkType, expression, scalar } from "./expressions.js";
import {
  Effect,
  type Scope,
  type Value,
  addVariable,
  hasTag,
  temporary,
} from "./model.js";
import { bare } from "./operators.js";
import { member } from "./references.js";
import { placeOf, refuse, refuseText } from "./refusal.js";
import { type CountedLoop, countedLoop } from "./runs.js";
import { NUMBER, declare, isScalar } from "./types.js";

/** Tells the C compiler, and so a debugger, where the next line came from. */
export function lineMark(node: ts.Node): string {
  const { file, line } = placeOf(node);
  const isFirst = ts.isFunctionDeclaration(node);
  return isFirst ? `#line ${line} ${JSON.stringify(file)}` : `#line ${line}`;
}

export function indent(lines: string[]): string[] {
  return lines.map((line) => (line.startsWith("#") ? line : `  ${line}`));
}

/** A block's statements, or one that stands alone. */
export function block(scope: Scope, node: ts.Statement): string[] {
  return sequence(scope, ts.isBlock(node) ? node.statements : [node]);
}

function sequence(scope: Scope, nodes: readonly ts.Statement[]): string[] {
  return indent(
    nodes.flatMap((node) => [lineMark(node), ...statement(scope, node)]),
  );
}

function statement(scope: Scope, node: ts.Statement): string[] {
  const test = (condition: ts.Expression) => scalar(scope, condition).code;
  if (ts.isBlock(node)) return ["{", ...block(scope, node), "}"];
  if (ts.isEmptyStatement(node)) return [];
  if (ts.isVariableStatement(node)) {
    return [declarations(scope, node.declarationList)];
  }
  if (ts.isExpressionStatement(node)) {
    return [`${discard(scope, node.expression)};`];
  }
  if (ts.isIfStatement(node)) {
    const { thenStatement, elseStatement } = node;
    return [
      `if (${test(node.expression)}) {`,
      ...block(scope, thenStatement),
      ...(elseStatement ? ["} else {", ...block(scope, elseStatement)] : []),
      "}",
    ];
  }
  if (ts.isWhileStatement(node)) {
    const head = `while (${test(node.expression)}) {`;
    return [head, ...block(scope, node.statement), "}"];
  }
  if (ts.isDoStatement(node)) {
    const body = block(scope, node.statement);
    const { expression: condition } = node;
    const tail = `} while (${test(condition)});`;
    return ["do {", ...body, lineMark(condition), tail];
  }
  if (ts.isForStatement(node)) {
    const isHot = hasTag(scope.routine.declaration, "hot");
    const counted = isHot && countedLoop(scope, node);
    return counted ? hotLoop(scope, node, counted) : forLoop(scope, node);
  }
  if (ts.isSwitchStatement(node)) return cases(scope, node);
  if (ts.isBreakOrContinueStatement(node) && !node.label) {
    return [ts.isBreakStatement(node) ? "break;" : "continue;"];
  }
  if (ts.isReturnStatement(node)) {
    if (!node.expression) return ["return;"];
    const value = expression(scope, node.expression);
    checkType(node, value, scope.routine.result);
    const isVoid = value.type.kind === "void";
    return [isVoid ? `${value.code}; return;` : `return ${value.code};`];
  }
  refuseText(node);
}

function discard(scope: Scope, node: ts.Expression): string {
  const { code, type } = expression(scope, node);
  if (type.kind === "function") refuseText(node);
  return type.kind === "void" ? code : `(void)${code}`;
}

function declarations(scope: Scope, list: ts.VariableDeclarationList): string {
  const flags = list.flags & ts.NodeFlags.BlockScoped;
  const isConst = flags === ts.NodeFlags.Const;
  if (!isConst && flags !== ts.NodeFlags.Let) refuseText(list);
  const define = (name: ts.Node, value: Value) => {
    if (!ts.isIdentifier(name) || value.type.kind === "void") refuseText(name);
    checkType(name, value, value.type);
    // A variable that starts as `false` may still be declared to take numbers.
    const type = isScalar(value.type) ? scalarType(scope, name) : value.type;
    const { code } = addVariable(scope, name, type);
    return `${declare(type, code)} = ${value.code};`;
  };

  const lines = list.declarations.flatMap(({ name, initializer }) => {
    if (!initializer) {
      return define(name, { code: "0", type: NUMBER, effect: Effect.None });
    }
    const value =
      (isConst && item(scope, initializer)) || expression(scope, initializer);
    if (!ts.isObjectBindingPattern(name)) return define(name, value);

    const record = temporary(scope, value.type);
    const fields = name.elements.map((each) => {
      if (each.initializer || each.dotDotDotToken) refuseText(each);
      const field = (each.propertyName ?? each.name).getText();
      return define(each.name, member(scope, record, field, each));
    });
    return [`${record.code} = ${value.code};`, ...fields];
  });
  return lines.join(" ");
}

function scalarType({ unit }: Scope, name: ts.Identifier) {
  const type = unit.types.of(unit.checker.getTypeAtLocation(name), name);
  if (!isScalar(type)) refuse(name, `declare ${name.text} without its value`);
  return type;
}

/** `list[i]`, which copies the item's fields. Undefined for anything else. */
function item(scope: Scope, wrapped: ts.Expression): Value | undefined {
  const node = bare(wrapped);
  if (!ts.isElementAccessExpression(node)) return undefined;
  const list = expression(scope, node.expression);
  if (list.type.kind !== "list") return undefined;
  const index = scalar(scope, node.argumentExpression);
  const type = list.type.item;
  const copy = `_t${scope.temporaries.length + 1}`;
  scope.temporaries.push(`${type.name} ${copy};`);
  const code = `pcItem(${list.code}, ${index.code}, &${copy})`;
  return { code, type, effect: Effect.ReadsMemory };
}

function forLoop(scope: Scope, node: ts.ForStatement): string[] {
  const { initializer, condition, incrementor } = node;
  const start = !initializer
    ? ""
    : ts.isVariableDeclarationList(initializer)
      ? declarations(scope, initializer)
      : `${discard(scope, initializer)};`;
  const test = condition ? scalar(scope, condition).code : "";
  const step = incrementor ? discard(scope, incrementor) : "";
  return [
    `{ ${start} for (; ${test}; ${step}) {`,
    ...block(scope, node.statement),
    "} }",
  ];
}

/** The loop twice: without checks, and with them for when an index might be out of range. */
function hotLoop(scope: Scope, node: ts.ForStatement, loop: CountedLoop) {
  const from = temporary(scope, NUMBER).code;
  const to = temporary(scope, NUMBER).code;
  const bounds = `${from} = ${scalar(scope, loop.from).code}; ${to} = ${scalar(scope, loop.to).code};`;
  const i = addVariable(scope, loop.counter, NUMBER).code;
  const head = `for (int32_t ${i} = ${from}; ${i} < ${to}; ${i}++) {`;

  const fits = [`${from} < ${to}`];
  const pointers: string[] = [];
  for (const run of loop.runs(from, to)) {
    const first = temporary(scope, NUMBER).code;
    const pointer = `${first}_data`;
    const limit = `${run.array}.${run.isWritten ? "writable" : "length"}`;
    fits.push(`pcFits(${limit}, ${first} = ${run.first}, ${run.span})`);
    pointers.push(
      `Pc${run.element} *${pointer} = (Pc${run.element} *)${run.array}.data + ${first}; PC_KEEP(${pointer});`,
    );
    scope.checked.set(run.node, { pointer, first });
  }
  const unchecked = block(scope, node.statement);
  scope.checked.clear();
  return [
    bounds,
    `if (PC_LIKELY(${fits.join(" && ")})) {`,
    ...indent([...pointers, "PC_UNROLL", head, ...unchecked, "}"]),
    `} else ${head}`,
    ...block(scope, node.statement),
    "}",
  ];
}

function cases(scope: Scope, node: ts.SwitchStatement): string[] {
  const subject = scalar(scope, node.expression).code;
  const clauses = node.caseBlock.clauses.flatMap((clause) => {
    const declaration = clause.statements.find(ts.isVariableStatement);
    if (declaration) refuse(declaration, "declare in a case without braces");
    const label = ts.isCaseClause(clause) && scalar(scope, clause.expression);
    if (label && (label.effect !== Effect.None || label.code.includes("("))) {
      refuse(clause, "have a case that is not a number or a constant's name");
    }
    return [
      label ? `case ${label.code}:;` : "default:;",
      ...sequence(scope, clause.statements),
    ];
  });
  return [`switch (${subject}) {`, ...clauses, "}"];
}
