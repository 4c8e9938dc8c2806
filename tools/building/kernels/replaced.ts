/** C settles which function a kernel calls, so script must not put another in its place. */
import ts from "typescript";
import { callableOf, descendants, nameOf } from "./declarations.js";
import { type Unit, symbolOf } from "./model.js";
import { targetOf } from "./operators.js";
import { refuse } from "./refusal.js";

export function checkNotReplaced(
  unit: Unit,
  sources: readonly ts.SourceFile[],
): void {
  const called = [...unit.routines.values()].flatMap(({ callees }) =>
    [...callees].map(({ declaration }) => declaration),
  );
  const names = new Set(called.map(nameOf));
  for (const node of sources.flatMap((source) => descendants(source))) {
    const target = targetOf(node);
    if (!target || !ts.isPropertyAccessExpression(target)) continue;
    if (!names.has(target.name.text)) continue;
    const callable = callableOf(symbolOf(unit, target)?.valueDeclaration);
    if (!callable || !called.includes(callable)) continue;
    refuse(
      node,
      `call ${target.name.text}, which this line replaces`,
      "Keep a number that says what to do, and `switch` on that",
    );
  }
}
