/** Finds where in a project's module its default export is written. */
import { type AnyNode, type Program, parse } from "acorn";
import type { Place } from "../../problem.js";
import type { Bundle } from "./bundle.js";
import { sourceFinder } from "./trace.js";

/** The place of the default export, or of its property `key` if that is written out. Failing both, the file. */
export function placeOfDefault(
  module: Bundle & { file: string },
  key?: string,
): Place {
  const value = defaultOf(
    parse(module.script, {
      ecmaVersion: "latest",
      sourceType: "module",
      locations: true,
    }),
  );
  const properties = value?.type === "ObjectExpression" ? value.properties : [];
  const property = properties.findLast(
    (it) => it.type === "Property" && !it.computed && nameOf(it.key) === key,
  );
  const start = (property ?? value)?.loc!.start;
  const place =
    start && sourceFinder(module.sourceMap)([start.line, start.column + 1]);
  return place ?? { file: module.file };
}

function nameOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  return node.type === "Literal" ? String(node.value) : "";
}

/** A bundle declares the value at its top level, and names it in one list of exports. */
function defaultOf({ body }: Program): AnyNode | undefined {
  const values = new Map<string, AnyNode | undefined>();
  let value: AnyNode | undefined;
  for (const node of body) {
    if (node.type === "VariableDeclaration") {
      for (const { id, init } of node.declarations) {
        values.set(nameOf(id), init ?? id);
      }
    } else if (node.type === "FunctionDeclaration") {
      values.set(node.id.name, node);
    } else if (node.type === "ExportNamedDeclaration") {
      value ??= node.specifiers.find(
        ({ exported }) => nameOf(exported) === "default",
      )?.local;
    }
  }
  while (value?.type === "Identifier") {
    const { name } = value;
    value = values.get(name);
    values.delete(name);
  }
  return value;
}
