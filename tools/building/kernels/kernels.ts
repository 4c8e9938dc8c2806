/** Finds the functions that are marked `@kernel`, and translates each as script would call it. */
import ts from "typescript";
import { parametersOf } from "./calls.js";
import { isPainter } from "./crossing.js";
import {
  type Callable,
  callableOf,
  classOf,
  descendants,
  holderOf,
  isAtTheTop,
  isInEngine,
  isInModule,
  isStatic,
  statementOf,
} from "./declarations.js";
import { type Routine, type Unit, reachable } from "./model.js";
import { Refusal, refuse } from "./refusal.js";
import { isAt, isScalar } from "./types.js";

/** A module's kernels. A mark that is on nothing that could be one is a refusal, for it would be ignored. */
export function kernelsIn(source: ts.SourceFile): (Callable | Refusal)[] {
  if (!/@kernel/i.test(source.text)) return [];
  const nodes = descendants(source);
  const callables = nodes.flatMap((node) => callableOf(node) ?? []);
  // TypeScript's own tags leave out a comment that follows other code on its line.
  const markedBy = (comment: number) =>
    callables.find((each) => {
      const statement = statementOf(each);
      return statement.pos <= comment && comment < statement.getStart();
    });
  const comments = new Map(
    nodes
      .flatMap(({ pos }) => [
        ...(ts.getLeadingCommentRanges(source.text, pos) ?? []),
        ...(ts.getTrailingCommentRanges(source.text, pos) ?? []),
      ])
      .map(({ pos, end }) => [pos, source.text.slice(pos, end)]),
  );
  return [...comments].flatMap(([start, text]) =>
    Array.from(
      text.matchAll(/(?<=[\s*/])@kernel\b/gi),
      ({ 0: mark, index }) => {
        const isTag = mark === "@kernel" && text.startsWith("/**");
        const callable = isTag && markedBy(start);
        if (callable && isAtTheTop(callable)) return callable;
        const reason = callable
          ? "a kernel cannot be inside another function or an object. Move it to the top of the module or into a class there, and pass it what it needs"
          : "this marks no kernel. Write /** @kernel */ just before a function or a method";
        return new Refusal(source, reason, start + index);
      },
    ),
  );
}

/** With `canCopy`, the records that it is given may be copied. */
export function translateKernel(
  unit: Unit,
  declaration: Callable,
  canCopy: boolean,
): Routine {
  const { checker, types } = unit;
  const holder = holderOf(declaration);
  const owner = classOf(declaration);
  const isNamed =
    holder.name && ts.isIdentifier(holder.name) && (!owner || owner.name);
  if (!isNamed || isStatic(holder)) {
    refuse(
      declaration,
      "be static, or go without a name",
      "Declare a function with a name",
    );
  }
  const given = [...(owner ? [owner] : []), ...parametersOf(declaration)];
  const parameters = given.map((each) => {
    const source = checker.getTypeAtLocation(each);
    const hasDefault = ts.isParameter(each) && each.initializer;
    const type = hasDefault ? source.getNonNullableType() : source;
    return types.of(type, each, canCopy);
  });
  const routine = unit.routineFor(declaration, parameters);
  const result = routine.result!;
  if (isAt("copy", result)) types.inPlace.addType(result.source!);
  else if (!isScalar(result) && !/void|object/.test(result.kind)) {
    refuse(
      declaration,
      "return an array, a list or a record of its own to script",
      "Return a number, or fill in a record that script passes",
    );
  }
  if (isPainter(routine) && !isInEngine(declaration)) checkPainter(routine);
  return routine;
}

/** A board calls a painter once for each band, so one that changed anything would draw another picture there. */
function checkPainter(painter: Routine): void {
  for (const { lastingWrite: write } of reachable(painter)) {
    if (!write || isInModule(write, "paint/band")) continue;
    refuse(
      isInEngine(write) ? statementOf(painter.declaration) : write,
      "change anything but its band if it is a painter, since a board calls it many times for one picture",
      "Change things in `tick`; for a pattern, make a `new Random(seed)` in the painter",
    );
  }
}
