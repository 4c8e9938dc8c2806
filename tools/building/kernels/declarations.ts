/** The forms in which a function can be declared, and where in the source one is. */
import path from "node:path";
import ts from "typescript";
import { SOURCE } from "./modules.js";

export type Callable =
  | ts.FunctionDeclaration
  | ts.MethodDeclaration
  | ts.GetAccessorDeclaration
  | ts.ConstructorDeclaration
  | ts.ArrowFunction
  | ts.FunctionExpression;

/** The function that a declaration declares, or holds for good as a constant or a read-only field. */
export function callableOf(node: ts.Node | undefined): Callable | undefined {
  if (!node) return undefined;
  if (ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node)) {
    return node;
  }
  if (ts.isVariableStatement(node)) {
    const [first, another] = node.declarationList.declarations;
    return another ? undefined : callableOf(first);
  }
  const isFixed = ts.isVariableDeclaration(node)
    ? ts.getCombinedNodeFlags(node) & ts.NodeFlags.Const
    : ts.isPropertyDeclaration(node);
  const value = isFixed && (node as ts.VariableDeclaration).initializer;
  return value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value))
    ? value
    : undefined;
}

/** What declares a function by name: itself, or the constant or field that holds it. */
export function holderOf(callable: Callable): ts.NamedDeclaration {
  return ts.isArrowFunction(callable) || ts.isFunctionExpression(callable)
    ? (callable.parent as ts.NamedDeclaration)
    : callable;
}

export function nameOf(callable: Callable): string {
  return holderOf(callable).name?.getText() ?? "make";
}

/** The statement of a function, or its member of a class. */
export function statementOf(callable: Callable): ts.Node {
  const holder = holderOf(callable);
  return ts.isVariableDeclaration(holder) ? holder.parent.parent : holder;
}

/** Whether it is declared at the top of a module, or in a class that is. */
export function isAtTheTop(callable: Callable): boolean {
  const { parent } = statementOf(callable);
  return ts.isSourceFile(
    ts.isClassDeclaration(parent) ? parent.parent : parent,
  );
}

/** The class whose objects are a function's `this`, if it has one. */
export function classOf(callable: Callable): ts.ClassDeclaration | undefined {
  const holder = holderOf(callable);
  return ts.isClassDeclaration(holder.parent) && !isStatic(holder)
    ? holder.parent
    : undefined;
}

export function isStatic(node: ts.Declaration): boolean {
  return !!(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static);
}

export function tagOf(callable: Callable, name: string) {
  return ts
    .getJSDocTags(statementOf(callable))
    .find((tag) => tag.tagName.text === name);
}

export function isInEngine(node: ts.Node): boolean {
  return path
    .resolve(node.getSourceFile().fileName)
    .startsWith(SOURCE + path.sep);
}

/** `name` is one of the engine's modules, such as "paint/band". */
export function isInModule(node: ts.Node, name: string): boolean {
  const file = path.join(SOURCE, `${name}.ts`);
  return path.resolve(node.getSourceFile().fileName) === file;
}

export function descendants(node: ts.Node, all: ts.Node[] = []): ts.Node[] {
  all.push(node);
  node.forEachChild((child) => void descendants(child, all));
  return all;
}
