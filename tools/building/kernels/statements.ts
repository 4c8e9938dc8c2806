/** Translates statements, each to lines of C. */
import path from "node:path";
import ts from "typescript";
import { PACKAGE_ROOT } from "../../root.js";
import { refuseText } from "./advice.js";
import { isInEngine, isInModule, tagOf } from "./declarations.js";
import { expression, member } from "./expressions.js";
import { typeInWords } from "./locals.js";
import {
  Effect,
  type Scope,
  type Unit,
  type Value,
  addVariable,
  checkType,
  condition,
  scalar,
  temporary,
} from "./model.js";
import { field, ownerOf } from "./places.js";
import { UNDEFINED, literal } from "./references.js";
import { placeOf, quote, refuse } from "./refusal.js";
import { type CountedLoop, countedLoop } from "./runs.js";
import { throwing } from "./throws.js";
import { NUMBER, OBJECT, type Type, declare, isAt, isScalar } from "./types.js";

/** Tells the C compiler, and so a debugger, where the next line came from. */
export function lineMark(node: ts.Node): string {
  const { line } = placeOf(node);
  if (!ts.isFunctionLike(node)) return `#line ${line}`;
  const { fileName } = node.getSourceFile();
  const file = isInEngine(node)
    ? path.relative(PACKAGE_ROOT, fileName)
    : path.basename(fileName);
  return `#line ${line} "${file.replace(/[^\w. -]/g, "/")}"`;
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
  const test = (of: ts.Expression) => condition(scope, of).code;
  const { routine } = scope;
  if (ts.isIterationStatement(node, false))
    routine.hasLoop = !tagOf(routine.declaration, "brief");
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
    const tail = `} while (${test(node.expression)});`;
    return ["do {", ...body, lineMark(node.expression), tail];
  }
  if (ts.isForStatement(node)) {
    const isHot = tagOf(scope.routine.declaration, "hot");
    const counted = isHot && countedLoop(scope, node);
    return counted ? hotLoop(scope, node, counted) : forLoop(scope, node);
  }
  if (ts.isForOfStatement(node)) return forEach(scope, node);
  if (ts.isSwitchStatement(node)) return cases(scope, node);
  if (ts.isBreakOrContinueStatement(node) && !node.label) {
    return [ts.isBreakStatement(node) ? "break;" : "continue;"];
  }
  if (ts.isReturnStatement(node))
    return [returning(scope, node, node.expression)];
  if (ts.isThrowStatement(node)) return [throwing(scope, node)];
  if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node))
    return [];
  refuseText(node);
}

export function returning(
  scope: Scope,
  at: ts.Node,
  given: ts.Expression | undefined,
): string {
  const { routine } = scope;
  if (routine.result?.kind === "void") {
    return given ? `${discard(scope, given)}; return;` : "return;";
  }
  const value = given ? expression(scope, given) : UNDEFINED;
  const { code, type } = value;
  checkType(scope, at, value, (routine.result ??= type));
  if (type.kind === "array" && type.isTable) routine.result = type;
  if (!isAt("stack", type)) return `return ${code};`;
  // Its struct is returned, so the caller gets a new record.
  const holdsAnother = [...type.fields.values()].some((each) =>
    isAt("stack", each.type),
  );
  if (!value.isOwn || holdsAnother) {
    refuse(
      at,
      "return a record that another function made, or one that holds another",
      "Return a new record of numbers",
    );
  }
  return `return *${code};`;
}

function discard(scope: Scope, node: ts.Expression): string {
  const { code, type } = expression(scope, node);
  if (type.kind === "function") refuseText(node);
  return type.kind === "void" ? code : `(void)${code}`;
}

function declarations(scope: Scope, list: ts.VariableDeclarationList): string {
  checkKeyword(list);
  const lines = list.declarations.map(({ name, initializer }) => {
    if (initializer && ts.isObjectBindingPattern(name)) {
      const owner = ownerOf(scope, initializer);
      return destructure(scope, name, owner, owner.source);
    }
    if (initializer) return define(scope, name, expression(scope, initializer));
    const isNumber = isScalar(declaredType(scope, name));
    return define(scope, name, isNumber ? literal(0) : UNDEFINED);
  });
  return lines.join(" ");
}

function checkKeyword(list: ts.VariableDeclarationList): void {
  const flags = list.flags & ts.NodeFlags.BlockScoped;
  if (flags !== ts.NodeFlags.Const && flags !== ts.NodeFlags.Let) {
    refuseText(list);
  }
}

function declaredType({ unit }: Scope, name: ts.Node): Type {
  return unit.types.of(unit.checker.getTypeAtLocation(name), name);
}

function define(scope: Scope, name: ts.Node, value: Value): string {
  if (!ts.isIdentifier(name) || value.type.kind === "void") refuseText(name);
  const isConst = ts.getCombinedNodeFlags(name.parent) & ts.NodeFlags.Const;
  if (value.type.kind === "function" && isConst) {
    // Which function it is stays in its type, so only a closure's object is kept.
    const { code } = addVariable(scope, name, value);
    return value.type.self
      ? `${declare(value.type, code)} = ${value.code};`
      : "";
  }
  checkType(scope, name, value, value.type);
  // A variable that starts as `false` may still be declared to take numbers.
  const type = isScalar(value.type) ? declaredType(scope, name) : value.type;
  checkType(scope, name, value, type);
  const { code } = addVariable(scope, name, { ...value, type });
  return `${declare(type, code)} = ${value.code};`;
}

export function destructure(
  scope: Scope,
  pattern: ts.ObjectBindingPattern,
  value: Value,
  source: ts.Type,
): string {
  checkType(scope, pattern, value, value.type);
  const own = value.type.kind === "record" && value.type.source;
  const record = { ...temporary(scope, value.type), source: own || source };
  const fields = pattern.elements.map((each) => {
    if (each.initializer || each.dotDotDotToken) refuseText(each);
    const name = (each.propertyName ?? each.name).getText();
    return define(scope, each.name, member(scope, record, name, each));
  });
  return [`${record.code} = ${value.code};`, ...fields].join(" ");
}

/** `for…of`, over a typed array, a list or a `Records`. */
function forEach(scope: Scope, node: ts.ForOfStatement): string[] {
  const { initializer, awaitModifier } = node;
  if (awaitModifier || !ts.isVariableDeclarationList(initializer)) {
    refuseText(node);
  }
  checkKeyword(initializer);
  const [{ name }] = initializer.declarations;
  const source = scope.unit.checker.getTypeAtLocation(name);
  const owner = ownerOf(scope, node.expression);
  const i = temporary(scope, NUMBER).code;
  let all: Value = owner;
  let type = OBJECT;
  let count: (of: string) => string;
  let item: (of: string) => string;
  const maker = owner.source.symbol?.valueDeclaration;
  if (owner.type.kind === "array") {
    const { element } = owner.type;
    type = NUMBER;
    count = (of) => `(int32_t)${of}.length`;
    item = (of) => `pcPeek${element}(${of}.data, 0, ${i})`;
  } else if (owner.type.kind === "list") {
    count = (of) => `pcLengthOf(${of})`;
    item = (of) => `pcItemOf(${of}, ${i})`;
  } else if (maker && isInModule(maker, "numbers/records")) {
    const words = field(scope, owner, "words", node);
    scope.unit.marks.delete(node);
    const { size } = (type = typeInWords(scope, source, name)).fields;
    all = { ...owner, code: words.read(owner.code), type: words.type };
    count = (of) => `(int32_t)(${of}.writable / ${size})`;
    item = (of) => `((PcInt32 *)${of}.data + ${i} * ${size})`;
  } else {
    refuse(
      node.expression,
      `loop over ${quote(node.expression)}`,
      "Loop over a typed array, a list of records or a `Records`",
    );
  }
  const kept = temporary(scope, all.type).code;
  const end = temporary(scope, NUMBER).code;
  const value = { code: item(kept), type, effect: Effect.ReadsMemory };
  const first = ts.isObjectBindingPattern(name)
    ? destructure(scope, name, value, source)
    : define(scope, name, value);
  return [
    `${kept} = ${all.code}; ${end} = ${count(kept)};`,
    `for (${i} = 0; ${i} < ${end}; ${i}++) { ${first}`,
    ...block(scope, node.statement),
    "}",
  ];
}

function forLoop(scope: Scope, node: ts.ForStatement): string[] {
  const { initializer, incrementor } = node;
  const start = !initializer
    ? ""
    : ts.isVariableDeclarationList(initializer)
      ? declarations(scope, initializer)
      : `${discard(scope, initializer)};`;
  const test = node.condition ? condition(scope, node.condition).code : "";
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
  const i = addVariable(scope, loop.counter, { type: NUMBER }).code;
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
  const times = Number(tagOf(scope.routine.declaration, "hot")!.comment) || 4;
  const unchecked = block(scope, node.statement);
  scope.checked.clear();
  return [
    bounds,
    `if (PC_LIKELY(${fits.join(" && ")})) {`,
    ...indent([...pointers, `PC_UNROLL(${times})`, head, ...unchecked, "}"]),
    `} else ${head}`,
    ...block(scope, node.statement),
    "}",
  ];
}

function cases(scope: Scope, node: ts.SwitchStatement): string[] {
  const subject = scalar(scope, node.expression).code;
  const labels = new Map<ts.Node, string>();
  scope.unit.switches.push(labels);
  const clauses = node.caseBlock.clauses.flatMap((clause) => {
    const declaration = clause.statements.find(ts.isVariableStatement);
    if (declaration)
      refuse(
        declaration,
        "declare in a case without braces",
        "Put { and } round the case's statements",
      );
    const label = ts.isCaseClause(clause) && scalar(scope, clause.expression);
    if (label && (label.effect !== Effect.None || label.code.includes("("))) {
      refuse(
        clause,
        "have a case that is not a number or a constant's name",
        "Write it with `if`",
      );
    }
    if (label) labels.set(clause, label.code);
    return [
      label ? `case ${label.code}:;` : "default:;",
      ...sequence(scope, clause.statements),
    ];
  });
  return [`switch (${subject}) {`, ...clauses, "}"];
}

/** C allows a number once in a `switch`. The constants must have their values by now. */
export function checkCases({ switches, constants }: Unit): void {
  const values = new Map(
    [...constants.values()].map(({ name, value }) => [name, value]),
  );
  for (const labels of switches) {
    const seen = new Set<string>();
    for (const [clause, code] of labels) {
      const value = values.get(code) ?? code;
      if (seen.has(value)) {
        refuse(
          clause,
          `have a second case for ${value}, which would never run`,
          "Give each case a number of its own",
        );
      }
      seen.add(value);
    }
  }
}
