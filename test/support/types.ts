/** Type-checks a game's files strictly, against the engine in this checkout. */
import path from "node:path";
import ts from "typescript";
import { PACKAGE_ROOT } from "../../tools/root.js";

/** A line for each fault. */
export function typeFaultsOf(names, overrides = {}) {
  const { config } = ts.readConfigFile(
    path.join(PACKAGE_ROOT, "tsconfig.json"),
    ts.sys.readFile,
  );
  const { options } = ts.parseJsonConfigFileContent(
    config,
    ts.sys,
    PACKAGE_ROOT,
  );
  const program = ts.createProgram(names, {
    ...options,
    lib: ["lib.es2023.d.ts"],
    ...overrides,
    rootDir: path.parse(names[0]).root,
    typeRoots: [path.join(PACKAGE_ROOT, "node_modules/@types")],
  });
  return names.flatMap((name) => {
    const file = program.getSourceFile(name);
    return [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ].map(
      ({ messageText }) =>
        `${path.basename(name)}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
    );
  });
}
