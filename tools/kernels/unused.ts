/** Finds the functions that only kernels call. An app has their C, so their bytecode would waste its flash. */
import ts from "typescript";

/** Every name in a piece of source. Two functions may share one, which only keeps more. */
function namesIn(node: ts.Node, names: string[] = []): string[] {
  if (ts.isIdentifier(node)) names.push(node.text);
  node.forEachChild((child) => void namesIn(child, names));
  return names;
}

/**
 * Takes each module's text, with its kernels bound to C, and gives it without the
 * functions that script cannot reach. `roots` are the names that others may use.
 */
export function withoutUnused(texts: string[], roots: string[]): string[] {
  const sources = texts.map((text) =>
    ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest),
  );
  const statements = sources.flatMap((source) => [...source.statements]);
  const functions = statements.filter(ts.isFunctionDeclaration);
  const used = new Set(roots);
  for (const statement of statements) {
    if (ts.isFunctionDeclaration(statement)) continue;
    if (ts.isImportDeclaration(statement)) {
      // A name that is imported as another is used under that one.
      const bindings = statement.importClause?.namedBindings;
      for (const each of bindings && ts.isNamedImports(bindings)
        ? bindings.elements
        : []) {
        if (each.propertyName) used.add(each.propertyName.text);
      }
    } else {
      namesIn(statement).forEach((name) => used.add(name));
    }
  }
  for (const name of used) {
    for (const each of functions) {
      if (each.name?.text === name) namesIn(each).forEach((n) => used.add(n));
    }
  }
  return sources.map((source) =>
    source.statements
      .filter(
        (each) => !ts.isFunctionDeclaration(each) || used.has(each.name!.text),
      )
      .map((each) => source.text.slice(each.pos, each.end))
      .join(""),
  );
}
