/** Finds what only kernels use. An app has that in C, so its bytecode would waste the app's flash. */
import ts from "typescript";

/** The names that a piece of source refers to. Two things may share one, which only keeps more. */
function namesIn(node: ts.Node, names: string[] = []): string[] {
  if (ts.isIdentifier(node)) names.push(node.text);
  else if (ts.isPropertyAccessExpression(node)) namesIn(node.expression, names);
  else if (ts.isInterfaceDeclaration(node)) return names;
  else if (ts.isImportSpecifier(node)) {
    // A name that is imported as another is used under that one.
    if (node.propertyName) names.push(node.propertyName.text);
  } else node.forEachChild((child) => void namesIn(child, names));
  return names;
}

/** The one function or constant that a statement declares. No constant of the engine is there for an effect. */
function declaredBy(statement: ts.Statement): string | undefined {
  if (ts.isFunctionDeclaration(statement)) return statement.name?.text;
  if (!ts.isVariableStatement(statement)) return undefined;
  const [{ name }, another] = statement.declarationList.declarations;
  return ts.isIdentifier(name) && !another ? name.text : undefined;
}

/** The names that a module imports, as they are called where they are declared. */
export function namesImported(text: string): string[] {
  const source = ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest);
  return source.statements.filter(ts.isImportDeclaration).flatMap((each) => {
    const names = each.importClause?.namedBindings;
    if (!names || !ts.isNamedImports(names)) return [];
    return names.elements.map((one) => (one.propertyName ?? one.name).text);
  });
}

/**
 * Takes each module's text, with its kernels bound to C, and gives it without the
 * functions and constants that script cannot reach. `roots` are the names that
 * others may use.
 */
export function withoutUnused(texts: string[], roots: string[]): string[] {
  const sources = texts.map((text) =>
    ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest),
  );
  const statements = sources.flatMap((source) => [...source.statements]);
  const used = new Set<string | undefined>([undefined, ...roots]);
  for (const name of used) {
    for (const statement of statements) {
      if (declaredBy(statement) !== name) continue;
      namesIn(statement).forEach((each) => used.add(each));
    }
  }
  return sources.map((source) =>
    source.statements
      .filter((statement) => used.has(declaredBy(statement)))
      .map(({ pos, end }) => source.text.slice(pos, end))
      .join(""),
  );
}
