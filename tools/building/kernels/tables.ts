/** The C has its own copy of a module's table, so script must not be able to change it afterwards. */
import ts from "typescript";
import type { Constant } from "./constants.js";
import {
  callableOf,
  descendants,
  isInEngine,
  isStatic,
} from "./declarations.js";
import { type Unit, symbolOf } from "./model.js";
import { targetOf } from "./operators.js";
import { placeOf, refuse } from "./refusal.js";

const READS =
  /^(length|byteLength|at|every|some|find|findIndex|forEach|includes|indexOf|lastIndexOf|join|map|filter|reduce|slice|keys|values|entries)$/;

/** `sources` are the modules that could use it. */
export function checkTable(
  unit: Unit,
  { symbol, path, firstUse }: Constant,
  sources: readonly ts.SourceFile[],
): void {
  const { checker } = unit;
  // A plain array is frozen, which constants.ts sees to.
  if (checker.isArrayLikeType(checker.getTypeAtLocation(firstUse))) return;
  const home = symbol.valueDeclaration!.getSourceFile();
  const translated = new Set<ts.Node>(
    [...unit.routines.values()].map(({ declaration }) => declaration),
  );
  const mayChange = (use: ts.Node) => {
    // What the table's own module does as it loads is in the copy.
    const owner = ts.findAncestor(use, ts.isFunctionLike);
    const isLoading = !ts.findAncestor(use, (each) => isDeferred(unit, each));
    if (isLoading && use.getSourceFile() === home && !isKept(unit, use))
      return false;
    return !(owner && translated.has(owner)) && !isOnlyRead(use);
  };
  for (const source of sources) {
    // A game may export its own under another name.
    if (isInEngine(home) && !source.text.includes(symbol.name)) continue;
    for (const node of descendants(source)) {
      if (!ts.isIdentifier(node) || isDeclared(node)) continue;
      if (symbolOf(unit, node) !== symbol) continue;
      const use = follow(node, path.slice(1));
      if (!use || !mayChange(use)) continue;
      const { file, line } = placeOf(use);
      refuse(
        firstUse,
        `read the table ${path.join(".")}, which ${file}:${line} may change`,
        "Make the array inside the game's function, and pass it in",
      );
    }
  }
}

/** A field's first value, or a function, but for a callback that is used at once, as by `forEach`. */
function isDeferred(unit: Unit, node: ts.Node): boolean {
  if (ts.isPropertyDeclaration(node)) return !isStatic(node);
  return ts.isFunctionLike(node) && !isCalledAtOnce(unit, node, []);
}

/** Whether a function is called where it stands, or is passed to one that does only that with it. */
function isCalledAtOnce(unit: Unit, node: ts.Node, within: ts.Node[]): boolean {
  const { parent } = node;
  if (!ts.isCallExpression(parent)) return false;
  if (parent.expression === node) return true;
  const called = symbolOf(unit, parent.expression)?.valueDeclaration;
  if (called?.getSourceFile().isDeclarationFile) return true;
  const callable = callableOf(called);
  const parameter =
    callable?.parameters[parent.arguments.indexOf(node as ts.Expression)];
  if (!callable?.body || !parameter) return false;
  if (within.includes(parameter)) return true;
  return descendants(callable.body)
    .filter(
      (each) =>
        ts.isIdentifier(each) &&
        symbolOf(unit, each)?.valueDeclaration === parameter,
    )
    .every(
      (use) =>
        ts.findAncestor(use, ts.isFunctionLike) === callable &&
        isCalledAtOnce(unit, use, [...within, parameter]),
    );
}

function isDeclared({ parent, pos }: ts.Identifier): boolean {
  return (
    (ts.isVariableDeclaration(parent) && parent.name.pos === pos) ||
    ts.isImportSpecifier(parent) ||
    ts.isImportClause(parent) ||
    ts.isExportSpecifier(parent) ||
    ts.isExportAssignment(parent) ||
    ts.isTypeQueryNode(parent)
  );
}

/** From a constant's name to its member that is the table. Undefined if this use names another. */
function follow(name: ts.Node, members: string[]): ts.Node | undefined {
  let use = name;
  if (ts.isPropertyAccessExpression(use.parent) && use.parent.name === use) {
    use = use.parent;
  }
  for (const member of members) {
    if (!ts.isPropertyAccessExpression(use.parent)) break;
    if (use.parent.name.text !== member) return undefined;
    use = use.parent;
  }
  return use;
}

/** Whether it gets another name, by which it could be changed later. */
function isKept({ checker }: Unit, use: ts.Node): boolean {
  if (ts.isElementAccessExpression(use.parent)) return false;
  // What a call gives may share its memory, as that of `subarray` does.
  let whole = use;
  while (
    ts.isPropertyAccessExpression(whole.parent) ||
    ts.isCallExpression(whole.parent)
  ) {
    whole = whole.parent;
  }
  const { flags } = checker.getTypeAtLocation(whole);
  const isPlain =
    flags &
    (ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike | ts.TypeFlags.Void);
  return !isPlain && !ts.isExpressionStatement(whole.parent);
}

function isOnlyRead(use: ts.Node): boolean {
  const { parent } = use;
  if (ts.isElementAccessExpression(parent)) {
    const isInPattern =
      ts.isArrayLiteralExpression(parent.parent) &&
      targetOf(parent.parent.parent) === parent.parent;
    return (
      targetOf(parent.parent) !== parent && !isInPattern && !isAssigned(parent)
    );
  }
  return ts.isPropertyAccessExpression(parent)
    ? READS.test(parent.name.text)
    : ts.isForOfStatement(parent) || ts.isSpreadElement(parent);
}

/** By an operator that no kernel has, such as `/=`. */
function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  return (
    ts.isBinaryExpression(parent) &&
    parent.left === node &&
    parent.operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
    parent.operatorToken.kind <= ts.SyntaxKind.LastAssignment
  );
}
