/** Translates functions, each once for every set of argument types that it is called with. */
import ts from "typescript";
import { type Routine, type Scope, type Unit, addVariable } from "./model.js";
import { Names } from "./names.js";
import { refuse, refuseText } from "./refusal.js";
import { block, indent, lineMark } from "./statements.js";
import { type Type, Types, declare, isScalar, keyOf } from "./types.js";

export function createUnit(checker: ts.TypeChecker): Unit {
  const unit: Unit = {
    checker,
    types: new Types(checker),
    names: new Names(),
    constants: new Map(),
    routines: new Map(),
    routineFor(declaration, parameters) {
      const types: Type[] = [{ kind: "function", declaration }, ...parameters];
      // A boolean and a number are the same in C, but `||` treats them apart.
      const key = types.map((type) => type.kind + keyOf(type)).join();
      let routine = unit.routines.get(key);
      if (!routine) {
        routine = begin(unit, declaration, parameters);
        unit.routines.set(key, routine);
        define(unit, routine);
      } else if (!routine.definition) {
        routine.isRecursive = true;
      }
      return routine;
    },
  };
  return unit;
}

function begin(
  unit: Unit,
  declaration: ts.FunctionDeclaration,
  parameters: Type[],
): Routine {
  const isAsync =
    ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Async;
  if (!ts.isSourceFile(declaration.parent) || !declaration.body) {
    refuse(declaration, "use a function that is not defined at a module's top");
  }
  if (declaration.asteriskToken || isAsync) refuseText(declaration);
  for (const parameter of declaration.parameters) {
    const { initializer, dotDotDotToken, questionToken, name } = parameter;
    if (initializer || dotDotDotToken || questionToken) refuseText(parameter);
    if (!ts.isIdentifier(name)) refuseText(parameter);
  }
  const signature = unit.checker.getSignatureFromDeclaration(declaration)!;
  const result = unit.types.of(signature.getReturnType(), declaration);
  if (result.kind === "list") refuse(declaration, "return a list");
  return {
    name: unit.names.global(declaration.name?.text ?? "anonymous"),
    declaration,
    parameters,
    result,
    prototype: "",
    definition: "",
    callees: new Set(),
    fields: new Set(),
    assigned: new Set(),
    writes: false,
    isRecursive: false,
  };
}

function define(unit: Unit, routine: Routine): void {
  const { declaration, result, name } = routine;
  const scope: Scope = {
    unit,
    routine,
    variables: new Map(),
    names: new Set(),
    temporaries: [],
    checked: new Map(),
  };
  const parameters = declaration.parameters
    .map((each, i) =>
      addVariable(scope, each.name as ts.Identifier, routine.parameters[i]),
    )
    .filter(({ type }) => type.kind !== "function");
  const list = parameters.map(({ type, code }) => declare(type, code));
  // Without the hint, gcc leaves even a two-line function as a call.
  const head = (called: string) =>
    `static inline ${declare(result, called)}(${list.join(", ") || "void"})`;
  const body = block(scope, declaration.body!);
  const lines = (called: string) => [
    lineMark(declaration),
    `${head(called)} {`,
    ...indent(scope.temporaries),
    ...body,
    "}",
  ];
  routine.prototype = `${head(name)};`;
  if (!routine.isRecursive) {
    routine.definition = lines(name).join("\n");
    return;
  }

  // A board's C stack is small and has no guard, so each call counts its depth.
  const inner = unit.names.global(`${name}_body`);
  const call = `${inner}(${parameters.map(({ code }) => code).join(", ")});`;
  if (result.kind !== "void" && !isScalar(result)) {
    refuse(declaration, "return more than a number from a recursive function");
  }
  routine.definition = [
    ...lines(inner),
    `${head(name)} {`,
    "  pcEnter();",
    ...(result.kind === "void"
      ? [`  ${call}`, "  pcDepth--;"]
      : [`  int32_t _result = ${call}`, "  pcDepth--;", "  return _result;"]),
    "}",
  ].join("\n");
}
