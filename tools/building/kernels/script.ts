/**
 * The edits that give a kernel's TypeScript the meaning of its C, on a host that
 * runs it as script. None adds or removes a line.
 *
 * Every such host has the cuts: each number that comes from script is made whole
 * as it is read. A game's kernels also get checks, for the results that C cannot
 * have and for what C refuses. sim/kernel-checks.ts has those.
 */
import ts from "typescript";
import { parametersOf } from "./calls.js";
import { cutterOf } from "./crossing.js";
import { isDiscarded } from "./expressions.js";
import type { Routine, Unit } from "./model.js";
import { CHECKS as NAME, type Edit } from "./modules.js";
import { COMPOUNDS, targetOf } from "./operators.js";
import { isAt, isScalar } from "./types.js";

const Kind = ts.SyntaxKind;

/** The space keeps it from joining a word, as in `return(a + b) * c`. */
const CHECKS = ` ${NAME}`;

/** The checks that take a binary operator's place, because they need both of its sides. */
const BOTH_SIDES = new Map([
  [Kind.AsteriskToken, "times"],
  [Kind.PercentToken, "rest"],
]);

/** For one function, which may have several routines. `kernel` is the one that script calls, if any. */
export function editsOf(
  unit: Unit,
  routines: Routine[],
  kernel: Routine | undefined,
  hasChecks: boolean,
): Edit[] {
  const { marks } = unit;
  const [{ declaration }] = routines;
  const edits: Edit[] = [];
  const kept: string[] = [];
  /** What the body must declare, for parameters that are taken apart. */
  const parts: string[] = [];
  const insert = (at: number, text: string) => edits.push([at, at, text]);
  const replace = (node: ts.Node, text: string) =>
    edits.push([node.getStart(), node.end, text]);
  const keep = () => `$${kept.push(`$${kept.length + 1}`)}`;
  const wrap = (
    node: ts.Node,
    before: string,
    after: string,
    inner = visit,
  ) => {
    insert(node.getStart(), before);
    inner(node);
    insert(node.end, after);
  };
  const children = (node: ts.Node) => void node.forEachChild(visit);

  /** What goes before and after a field that is read. */
  const cutOf = (node: ts.Node): [string, string] | undefined => {
    const mark = marks.get(node);
    if (mark === "number") return ["(", " | 0)"];
    if (mark === "boolean") return ["(!!", ")"];
    const isArray = hasChecks && mark?.endsWith("Array");
    return isArray ? [`${CHECKS}.array(`, `, ${mark})`] : undefined;
  };

  /** `a[i]` without its brackets, as the arguments of a check. */
  const parted = (
    node: ts.ElementAccessExpression,
    [beforeArray, beforeIndex] = ["", ""],
  ) => {
    const [, open, , close] = node.getChildren();
    wrap(node.expression, beforeArray, "");
    replace(open, `, ${beforeIndex}(`);
    visit(node.argumentExpression);
    replace(close, ")");
  };

  /** What a pattern has asked to be put round a node that comes after it. */
  const after = new Map<ts.Node, [string, string]>();

  function visit(node: ts.Node): void {
    const asked = after.get(node);
    if (asked && after.delete(node)) return wrap(node, ...asked);
    const target = targetOf(node);
    if (target) return assignment(node, target);
    if (endsInExpression(node)) return statement(node);
    if (ts.isObjectBindingPattern(node)) return pattern(node);
    const cut = cutOf(node);
    if (cut) return wrap(node, ...cut, children);
    const mark = hasChecks && marks.get(node);
    if (mark === "index") {
      const element = node as ts.ElementAccessExpression;
      return wrap(node, `${CHECKS}.at(`, ")", () => parted(element));
    }
    if (mark !== "fit") return children(node);
    const check =
      ts.isBinaryExpression(node) && BOTH_SIDES.get(node.operatorToken.kind);
    if (!check) return wrap(node, `${CHECKS}.fit(`, ")", children);
    wrap(node.left, `${CHECKS}.${check}(`, "");
    replace(node.operatorToken, ",");
    wrap(node.right, "", ")");
  }

  /** In code with no semicolons, a bracket that starts or ends a line could join it to another. */
  function statement(node: ts.Node): void {
    const count = edits.length;
    children(node);
    const start = node.getStart();
    const first = edits.slice(count).find(([, , text]) => text !== "");
    if (first?.[0] === start && first[2].startsWith("(")) {
      edits.splice(count, 0, [start, start, " 0, "]);
    }
    if (edits.at(-1)?.[1] === node.end) insert(node.end, ";");
  }

  /** `const { x } = point` becomes `const { x: x$ } = point, x = x$ | 0`. */
  function pattern(node: ts.ObjectBindingPattern): void {
    const added = node.elements.flatMap((each) => {
      const cut = cutOf(each);
      if (!cut) return [];
      const name = each.name.getText();
      insert(each.end, each.propertyName ? "$" : `: ${name}$`);
      return `${name} = ${cut[0]}${name}$${cut[1]}`;
    });
    if (added.length === 0) return;
    const loop = node.parent.parent.parent;
    if (ts.isParameter(node.parent)) {
      parts.push(`let ${added.join(", ")};`);
    } else if (ts.isForOfStatement(loop)) {
      after.set(loop.statement, [`{ let ${added.join(", ")}; `, " }"]);
    } else {
      after.set((node.parent as ts.VariableDeclaration).initializer!, [
        "",
        `, ${added.join(", ")}`,
      ]);
    }
  }

  /** `o.x += n` becomes `($1 = o).x = ($1.x | 0) + (n)`, with any checks round its parts. */
  function assignment(node: ts.Node, target: ts.Expression): void {
    const isBinary = ts.isBinaryExpression(node);
    const sign = isBinary
      ? node.operatorToken.kind
      : (node as ts.PostfixUnaryExpression).operator;
    const operator = COMPOUNDS.get(sign);
    const isChecked = hasChecks && ts.isElementAccessExpression(target);
    const mustFit = hasChecks && marks.has(node);
    const cut = operator && cutOf(target);
    if (!isChecked && !mustFit && !cut) {
      children(target);
      if (isBinary) visit(node.right);
      return;
    }

    const givesOld = ts.isPostfixUnaryExpression(node) && !isDiscarded(node);
    const whole = isBinary
      ? node.left
      : (node as ts.PostfixUnaryExpression).operand;
    const opening = `${isBinary ? "" : "("}${isChecked ? `${CHECKS}.put(` : ""}`;
    edits.push([node.getStart(), target.getStart(), opening]);
    let old = target.getText();
    if (ts.isElementAccessExpression(target)) {
      const [array, index] = [keep(), keep()];
      parted(target, [`${array} = `, `${index} = `]);
      old = `${CHECKS}.at(${array}, ${index})`;
    } else if (ts.isPropertyAccessExpression(target)) {
      const owner = keep();
      wrap(target.expression, `(${owner} = `, ")");
      old = `${owner}.${target.name.text}`;
      if (cut) old = cut.join(old);
    }
    edits.push([target.end, whole.end, ""]);
    const first = givesOld && keep();
    if (first) old = `(${first} = ${old})`;

    const check = mustFit && (BOTH_SIDES.get(operator!) ?? "fit");
    const joint = check && check !== "fit" ? "," : ts.tokenToString(operator!);
    const start = operator
      ? `${check ? `${CHECKS}.${check}` : ""}(${old} ${joint} (`
      : "((";
    const middle = `${isChecked ? "," : " ="} ${start}`;
    const end = `))${isChecked ? ")" : ""}${first ? `, ${first}` : ""}`;
    if (isBinary) {
      replace(node.operatorToken, middle);
      wrap(node.right, "", end);
    } else {
      edits.push([whole.end, node.end, `${middle}1${end})`]);
    }
  }

  const body = declaration.body!;
  const depth = routines.some(({ isRecursive }) => isRecursive);
  const guards = hasChecks
    ? [...(kernel ? ["Kernel"] : []), ...(depth ? ["Recursion"] : [])]
    : [];
  const isBlock = ts.isBlock(body);
  const [opens, closes] = isBlock
    ? [body.getStart() + 1, body.end - 1]
    : [body.getStart(), body.end];
  for (const { name } of declaration.parameters) visit(name);
  const inHead = edits.splice(0);
  if (isBlock) children(body);
  else visit(body);
  if (hasChecks && routines.some(({ mayRunOut }) => mayRunOut)) {
    insert(closes, `; ${CHECKS}.ranOut();`);
  }
  const prologue = [
    ...(kept.length > 0 ? [`let ${kept.join(", ")};`] : []),
    ...guards.map((each) => `${CHECKS}.enter${each}(); try {`),
    ...parts,
    ...(kernel ? entryOf(kernel, hasChecks) : []),
  ].join(" ");
  if (!prologue) return edits;
  const epilogue = guards
    .map((each) => ` } finally { ${CHECKS}.leave${each}(); }`)
    .reverse()
    .join("");
  return [
    ...inHead,
    [opens, opens, isBlock ? ` ${prologue}` : `{ ${prologue} return `],
    ...edits,
    [closes, closes, isBlock ? epilogue : `;${epilogue} }`],
  ];
}

function endsInExpression(node: ts.Node): boolean {
  return (
    ts.isExpressionStatement(node) ||
    ts.isVariableStatement(node) ||
    ts.isReturnStatement(node)
  );
}

/** What the glue does to a kernel's arguments. */
function entryOf(kernel: Routine, hasChecks: boolean): string[] {
  const declared = parametersOf(kernel.declaration);
  const types = kernel.parameters.slice(-declared.length);
  const cutter = cutterOf(kernel);
  return declared.flatMap((parameter, i) => {
    const name = parameter.name.getText();
    const type = types[i];
    if (type.kind === "boolean") return `${name} = !!${name};`;
    if (isScalar(type)) {
      return cutter
        ? `if (${name} !== (${name} | 0)) ${name} = this.${cutter}(${name}, "${name}") | 0;`
        : `${name} |= 0;`;
    }
    if (!hasChecks || !ts.isIdentifier(parameter.name)) return [];
    if (type.kind === "array") {
      return `${CHECKS}.array(${name}, ${type.element}Array);`;
    }
    return isAt("copy", type) ? `${CHECKS}.object(${name});` : [];
  });
}
