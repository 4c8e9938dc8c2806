/** A bundled game as a syntax tree, with each name tied to its declaration. */
import {
  type AnyNode,
  type Identifier,
  type MemberExpression,
  type Node,
  parse,
} from "acorn";
import { fullAncestor } from "acorn-walk";
import { type Variable, analyze } from "eslint-scope";

export interface Code {
  script: string;
  /** Every node, with those that it is inside, outermost first. */
  nodes: Map<AnyNode, AnyNode[]>;
  /** The variables of the top level, which hold those of every module in the bundle. */
  topLevel: Variable[];
  /** Each use of a name that nothing declares. */
  unbound: Identifier[];
  parentOf(node: Node): AnyNode | undefined;
  variableOf(node: Node): Variable | undefined;
  /** The property that `a.b` or `a["b"]` names, or undefined if it is worked out as the game runs. */
  keyOf(member: MemberExpression): string | undefined;
}

export function parseCode(script: string): Code {
  const tree = parse(script, {
    ecmaVersion: "latest",
    sourceType: "module",
    locations: true,
    ranges: true,
  });
  const nodes = new Map<AnyNode, AnyNode[]>();
  fullAncestor(tree, (node, _, ancestors) => {
    nodes.set(node, ancestors.slice(0, -1));
  });

  const { scopes } = analyze(tree as Parameters<typeof analyze>[0], {
    ecmaVersion: 2022,
    sourceType: "module",
  });
  const variables = new Map<object, Variable>();
  for (const variable of scopes.flatMap((scope) => scope.variables)) {
    const uses = variable.references.map(({ identifier }) => identifier);
    for (const node of [...variable.identifiers, ...uses]) {
      variables.set(node, variable as Variable);
    }
  }
  const [global, module] = scopes;
  return {
    script,
    nodes,
    topLevel: module.variables as Variable[],
    unbound: global.through.map(({ identifier }) => identifier as Identifier),
    parentOf: (node) => nodes.get(node as AnyNode)?.at(-1),
    variableOf: (node) => variables.get(node),
    keyOf({ computed, property }) {
      if (computed) {
        return property.type === "Literal" ? String(property.value) : undefined;
      }
      return property.type === "Identifier" ? property.name : undefined;
    },
  };
}
