/** Translates functions, each once for every set of argument types that it is called with. */
import ts from "typescript";
import { refuseText } from "./advice.js";
import { parametersOf } from "./calls.js";
import {
  type Callable,
  classOf,
  isAtTheTop,
  nameOf,
  tagOf,
} from "./declarations.js";
import { expression } from "./expressions.js";
import {
  Effect,
  type Routine,
  type Scope,
  type Unit,
  addVariable,
} from "./model.js";
import { Names, legalName } from "./names.js";
import { refuse } from "./refusal.js";
import {
  block,
  destructure,
  indent,
  lineMark,
  returning,
} from "./statements.js";
import {
  type InPlace,
  type Type,
  Types,
  VOID,
  declare,
  exactKeyOf,
  isAt,
  isScalar,
  partsOf,
} from "./types.js";

export function createUnit(
  source: Pick<Unit, "checker" | "classes" | "prefix">,
  inPlace: InPlace,
): Unit {
  const unit: Unit = {
    ...source,
    types: new Types(source.checker, inPlace),
    names: new Names(),
    fieldNames: [],
    constants: new Map(),
    routines: new Map(),
    switches: [],
    marks: new Map(),
    expression,
    routineFor(declaration, parameters) {
      const types: Type[] = [{ kind: "function", declaration }, ...parameters];
      const key = types.map(exactKeyOf).join();
      let routine = unit.routines.get(key);
      if (routine) {
        routine.isRecursive ||= !routine.definition;
        return routine;
      }
      routine = begin(unit, declaration, parameters);
      unit.routines.set(key, routine);
      try {
        define(scopeOf(unit, routine));
      } catch (error) {
        unit.routines.delete(key);
        throw error;
      }
      return routine;
    },
  };
  return unit;
}

export function scopeOf(unit: Unit, routine: Routine): Scope {
  return {
    unit,
    routine,
    variables: new Map(),
    names: new Set(),
    temporaries: [],
    checked: new Map(),
  };
}

function begin(unit: Unit, declaration: Callable, parameters: Type[]): Routine {
  const isAsync =
    ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Async;
  if (!isAtTheTop(declaration) || !declaration.body) {
    refuse(
      declaration,
      `use ${nameOf(declaration)} where it is declared`,
      "Move it to the top of the module or into a class there, and pass it what it needs",
    );
  }
  if (!declaration.getSourceFile().fileName.endsWith(".ts")) {
    refuse(declaration, "use a function without types", "Put it in a .ts file");
  }
  if (declaration.asteriskToken || isAsync) refuseText(declaration);
  for (const parameter of declaration.parameters) {
    if (parameter.dotDotDotToken || ts.isArrayBindingPattern(parameter.name)) {
      refuseText(parameter);
    }
  }
  return {
    name: unit.names.global(nameOf(declaration)),
    declaration,
    parameters,
    result: plainResultOf(unit, declaration),
    prototype: "",
    definition: "",
    callees: new Set(),
    accesses: [],
    writes: false,
    hasLoop: false,
    isRecursive: false,
  };
}

/** What a function returns, if that is a number, a boolean or nothing. */
function plainResultOf(unit: Unit, declaration: Callable): Type | undefined {
  if (ts.isConstructorDeclaration(declaration)) return VOID;
  const signature = unit.checker.getSignatureFromDeclaration(declaration)!;
  const source = signature.getReturnType();
  const isGeneric = (part: ts.Type) => part.flags & ts.TypeFlags.TypeParameter;
  if (partsOf(source).some(isGeneric)) return undefined;
  const type = unit.types.of(source, declaration.type ?? declaration);
  return isScalar(type) || type === VOID ? type : undefined;
}

function define(scope: Scope): void {
  const { unit, routine } = scope;
  const { declaration, name } = routine;
  const types = [...routine.parameters];
  if (classOf(declaration)) {
    const code = unit.names.local("self", scope.names);
    scope.self = { code, type: types.shift()!, effect: Effect.None };
  }
  const declared = parametersOf(declaration);
  const named = declared.map((each, i) =>
    ts.isIdentifier(each.name)
      ? addVariable(scope, each.name, { type: types[i] })
      : { code: `_${i}`, type: types[i], effect: Effect.None },
  );
  const parameters = (scope.self ? [scope.self, ...named] : named).filter(
    ({ type }) => type.kind !== "function" || type.self,
  );
  // A parameter may be taken apart, and `constructor(public x: number)` assigns x.
  const fields = declared.flatMap((each, i) => {
    if (ts.isObjectBindingPattern(each.name)) {
      return destructure(
        scope,
        each.name,
        named[i],
        unit.checker.getTypeAtLocation(each),
      );
    }
    if (!ts.isParameterPropertyDeclaration(each, declaration)) return [];
    routine.writes = true;
    return `${scope.self!.code}->${legalName(each.name.text)} = ${named[i].code};`;
  });
  const source = declaration.body!;
  const body = ts.isBlock(source)
    ? block(scope, source)
    : indent([returning(scope, source, source)]);
  const result = (routine.result ??= VOID);
  // A function that gives an object gives `undefined` by ending.
  if (result.kind === "object") body.push("  return NULL;");
  else if (result !== VOID && ts.isBlock(source)) {
    routine.mayRunOut = !ts.isReturnStatement(
      source.statements.at(-1) ?? source,
    );
    if (routine.mayRunOut) body.push("  pcFailResult(PC_HERE);");
  }

  const list = parameters.map(({ type, code }) => declare(type, code));
  const asResult = (called: string) =>
    isAt("stack", result)
      ? `${result.name} ${called}`
      : declare(result, called);
  // Without the hint, gcc leaves even a two-line function as a call.
  let inline = "static inline";
  // A hot loop needs all the registers, which it would not get inside a large caller.
  if (tagOf(declaration, "hot")) inline = "static PC_APART";
  if (tagOf(declaration, "inline")) inline = "PC_INLINE";
  const head = (called: string) =>
    `${inline} ${asResult(called)}(${list.join(", ") || "void"})`;
  const lines = (called: string) => [
    lineMark(declaration),
    `${head(called)} {`,
    ...indent([...scope.temporaries, ...fields]),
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
  routine.definition = [
    ...lines(inner),
    `${head(name)} {`,
    "  pcEnter();",
    ...(result.kind === "void"
      ? [`  ${call}`, "  pcDepth--;"]
      : [
          `  ${asResult("_result")} = ${call}`,
          "  pcDepth--;",
          "  return _result;",
        ]),
    "}",
  ].join("\n");
}
