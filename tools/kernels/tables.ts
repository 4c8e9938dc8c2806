/** The C has its own copy of a module's table, so script must not be able to change it afterwards. */
import ts from "typescript";
import type { Constant } from "./constants.js";
import { descendants } from "./declarations.js";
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
  const home = symbol.valueDeclaration!.getSourceFile();
  const translated = new Set<ts.Node>(
    [...unit.routines.values()].map(({ declaration }) => declaration),
  );
  const mayChange = (use: ts.Node) => {
    // What the table's own module does as it loads is in the copy.
    const owner = ts.findAncestor(use, ts.isFunctionLike);
    const isLoading = !ts.findAncestor(use, isDeferred);
    if (isLoading && use.getSourceFile() === home && !isKept(use)) return false;
    return !(owner && translated.has(owner)) && !isOnlyRead(use);
  };
  for (const source of sources) {
    if (!source.text.includes(symbol.name) && source !== home) continue;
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

/** A function, but for a callback that is written where it is passed, as to `forEach`. */
function isDeferred(node: ts.Node): boolean {
  return ts.isFunctionLike(node) && !ts.isCallExpression(node.parent);
}

function isDeclared({ parent, pos }: ts.Identifier): boolean {
  return (
    (ts.isVariableDeclaration(parent) && parent.name.pos === pos) ||
    ts.isImportSpecifier(parent) ||
    ts.isExportSpecifier(parent) ||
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
function isKept({ parent }: ts.Node): boolean {
  return !(
    ts.isElementAccessExpression(parent) ||
    ts.isPropertyAccessExpression(parent) ||
    ts.isCallExpression(parent)
  );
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
