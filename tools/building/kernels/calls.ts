/** Translates calls: of functions, methods, getters and constructors, and of what is built in. */
import ts from "typescript";
import { IN_SCRIPT, refuseText } from "./advice.js";
import {
  type Callable,
  callableOf,
  isInEngine,
  isInModule,
  nameOf,
  tagOf,
} from "./declarations.js";
import { makeRecord, plainClass, typeInWords } from "./locals.js";
import {
  Effect,
  type Routine,
  type Scope,
  type Value,
  effectOf,
  inOrder,
  roomFor,
  scalar,
  symbolOf,
  temporary,
} from "./model.js";
import { bare } from "./operators.js";
import { type Owner, checkWritable, field, ownerOf } from "./places.js";
import { literal, reference } from "./references.js";
import { Refusal, quote, refuse } from "./refusal.js";
import { NUMBER, VOID, isAt, partsOf } from "./types.js";

/** Functions that are not translated, with their names in C and their numbers of arguments. */
const BUILT_IN = new Map<string, [string, number]>([
  ["idiv", ["pcIdiv", 2]],
  ["imuldiv", ["pcImuldiv", 3]],
  ["highProduct", ["pcHighProduct", 2]],
  ["Math.imul", ["pcWrapMul", 2]],
  ["Math.clz32", ["pcClz32", 1]],
  ["Math.abs", ["pcAbs", 1]],
  ["Math.sign", ["pcSign", 1]],
  ["Math.min", ["pcMin", 2]],
  ["Math.max", ["pcMax", 2]],
]);

const ARRAY_METHODS = new Map([
  ["fill", "pcFill"],
  ["copyWithin", "pcCopyWithin"],
]);

export function call(scope: Scope, node: ts.CallExpression): Value {
  const { unit } = scope;
  const callee = bare(node.expression);
  const builtIn = BUILT_IN.get(builtInName(scope, callee));
  if (builtIn) return callBuiltIn(scope, node, ...builtIn);

  let target = reference(scope, callee);
  if (!target && ts.isPropertyAccessExpression(callee)) {
    const owner = ownerOf(scope, callee.expression);
    const name = callee.name.text;
    if (owner.type.kind === "array")
      return callOnArray(scope, node, owner, name);
    const declaration = methodOf(scope, owner, name, callee);
    if (!declaration) refuse(node, `call ${quote(callee)}`, IN_SCRIPT);
    if (name === "at" && isInModule(declaration, "numbers/records")) {
      return recordAt(scope, node, owner);
    }
    target = boundTo(owner, declaration);
  }
  if (target?.type.kind !== "function") refuseText(node);
  const { declaration, self } = target.type;
  if (tagOf(declaration, "forScript")) return literal(0);
  const given = node.arguments.map((each) => {
    const value = unit.expression(scope, each);
    if (value.type === VOID)
      refuse(each, `pass ${quote(each)}, which gives nothing`);
    return value;
  });
  const result = invoke(
    scope,
    node,
    declaration,
    given,
    self && { ...target, type: self },
  );
  // The engine's own arithmetic is not checked on Node, but what it gives a game is.
  if (result.type === NUMBER && isInEngine(declaration)) {
    unit.marks.set(node, "fit");
  }
  return result;
}

/** A method as a value, which brings its object along. */
export function boundTo(owner: Value, declaration: Callable): Value {
  const { code, effect, type: self } = owner;
  return { code, effect, type: { kind: "function", declaration, self } };
}

/** The method, closure or getter that an object has by a name, if that is one. */
export function methodOf(
  { unit }: Scope,
  { source, type }: Owner,
  name: string,
  at: ts.Node,
): Callable | undefined {
  if (type.kind !== "record" && type.kind !== "object") return undefined;
  const { checker, classes } = unit;
  const declarations = checker.getPropertyOfType(source, name)?.declarations;
  const found =
    declarations?.find(ts.isGetAccessorDeclaration) ??
    callableOf(declarations?.[0]);
  if (!found) return undefined;
  // C settles now which function is called, and script only when it runs.
  const kinds = partsOf(source).map(({ symbol }) => symbol);
  const others = classes
    .map((each) => checker.getTypeAtLocation(each))
    .filter((each) => lineageOf(each).some((one) => kinds.includes(one)));
  const isOverridden = [...partsOf(source), ...others].some(
    (each) => each.getProperty(name)?.declarations?.[0] !== declarations![0],
  );
  if (isOverridden && !isAt("stack", type) && !isAt("words", type)) {
    refuse(
      at,
      `call ${name}, which differs from one class to another`,
      "Keep a number that says what kind it is, and `switch` on that",
    );
  }
  return found;
}

/** A class, and each that it extends. */
function lineageOf(type: ts.Type): ts.Symbol[] {
  const declared = (type as ts.TypeReference).target ?? type;
  return [type.symbol, ...(declared.getBaseTypes() ?? []).flatMap(lineageOf)];
}

export function invoke(
  scope: Scope,
  node: ts.Node,
  declaration: Callable,
  given: Value[],
  self?: Value,
): Value {
  // A callback may leave out the parameters that it has no use for.
  const parameters = parametersOf(declaration);
  if (effectOf(given.slice(parameters.length)) >= Effect.WritesMemory) {
    refuse(node, "pass an argument with an effect to a function that lacks it");
  }
  return inGamesTerms(node, declaration, () => {
    const values = parameters.map((parameter, i) => {
      const isLeftOut = !given[i] || isUndefined(node, i);
      return (
        (isLeftOut && defaultOf(scope, parameter)) ||
        given[i] ||
        refuse(
          node,
          `leave out ${parameter.name.getText()}`,
          "Give it a default",
        )
      );
    });
    const used = self ? [self, ...values] : values;
    const types = used.map(({ type }) => type);
    return callRoutine(scope, scope.unit.routineFor(declaration, types), used);
  });
}

export function parametersOf({ parameters }: Callable) {
  return parameters.filter(({ name }) => name.getText() !== "this");
}

function isUndefined(node: ts.Node, i: number): boolean {
  return (
    ts.isCallExpression(node) && node.arguments[i].getText() === "undefined"
  );
}

export function defaultOf(
  scope: Scope,
  { initializer }: ts.ParameterDeclaration,
) {
  return initializer && fixedValue(scope, initializer);
}

/** A default or a first value. It is worked out by the caller, so it can name only constants. */
function fixedValue(scope: Scope, node: ts.Expression): Value {
  const inner = { ...scope, variables: new Map(), self: undefined };
  const value = scalar(inner, node);
  if (value.effect > Effect.ReadsMemory) refuseText(node);
  return value;
}

/** What the engine cannot do in a kernel is refused at the game's line that asks for it. */
function inGamesTerms(node: ts.Node, called: Callable, work: () => Value) {
  try {
    return work();
  } catch (error) {
    const isGames = !isInEngine(node) && isInEngine(called);
    if (!(error instanceof Refusal) || !isGames) throw error;
    if (!error.isInEngine) throw error;
    refuse(node, `call the engine's ${nameOf(called)} in this way`, IN_SCRIPT);
  }
}

function callRoutine(scope: Scope, routine: Routine, given: Value[]): Value {
  const { result, name } = routine;
  if (!result) {
    refuse(routine.declaration, "return a record from a recursive function");
  }
  const writes = routine.writes || routine.isRecursive;
  scope.routine.callees.add(routine);
  scope.routine.writes ||= writes;
  const room = isAt("stack", result) && roomFor(scope, result);
  const value = inOrder(
    scope,
    given.filter(({ type }) => type.kind !== "function" || type.self),
    result,
    writes ? Effect.WritesMemory : Effect.ReadsMemory,
    (...codes) => {
      const code = `${name}(${codes.join(", ")})`;
      return room ? `(${room} = ${code}, &${room})` : code;
    },
  );
  return { ...value, isOwn: !!room };
}

/** `new Hit()`: the record is on C's stack, and lasts until the function returns. */
export function construct(scope: Scope, node: ts.NewExpression): Value {
  const { unit } = scope;
  const source = unit.checker.getTypeAtLocation(node);
  const given = (node.arguments ?? []).map((each) =>
    unit.expression(scope, each),
  );
  const first = new Map<string, Value>();
  // A field may hold what the constructor is given, or a new record of its own.
  const { maker, declared, fields } = plainClass(
    scope,
    source,
    node,
    (each) => {
      if (ts.isParameter(each)) {
        const type = given[each.parent.parameters.indexOf(each)]?.type;
        return type?.kind === "function" ? undefined : type;
      }
      const { initializer } = each;
      if (!initializer || !ts.isNewExpression(initializer)) return undefined;
      if (initializer.arguments?.length) return undefined;
      const part = construct(scope, initializer);
      first.set(each.name.getText(), part);
      return part.type;
    },
  );
  for (const each of declared.filter(ts.isPropertyDeclaration)) {
    const name = each.name.getText();
    if (!each.initializer || first.has(name)) continue;
    first.set(name, fixedValue(scope, each.initializer));
  }
  const made = makeRecord(
    scope,
    unit.types.made("stack", fields, source),
    first,
  );
  if (!maker) return made;
  const self = temporary(scope, made.type);
  const { code, effect } = invoke(scope, node, maker, given, self);
  return {
    ...made,
    code: `(${self.code} = ${made.code}, ${code}, ${self.code})`,
    effect,
  };
}

function recordAt(scope: Scope, node: ts.CallExpression, owner: Owner): Value {
  const source = scope.unit.checker.getTypeAtLocation(node);
  const type = typeInWords(scope, source, node);
  const words = field(scope, owner, "words", node.expression);
  // It is not `at` that is an array.
  scope.unit.marks.delete(node.expression);
  const operands = [owner, ...numbers(scope, node, 1, 1)];
  return inOrder(scope, operands, type, Effect.ReadsMemory, (of, index) => {
    return `pcRecordAt(${words.read(of)}, ${index}, ${type.fields.size})`;
  });
}

function builtInName(scope: Scope, callee: ts.Expression): string {
  const declaration = symbolOf(scope.unit, callee)?.valueDeclaration;
  if (!declaration) return "";
  if (declaration.getSourceFile().isDeclarationFile) return callee.getText();
  return ts.isVariableDeclaration(declaration) &&
    isInModule(declaration, "numbers/integer")
    ? declaration.name.getText()
    : "";
}

function numbers(
  scope: Scope,
  node: ts.CallExpression,
  least: number,
  most: number,
  wraps = false,
): Value[] {
  const { length } = node.arguments;
  if (length < least || length > most) {
    refuse(node, `call ${quote(node.expression)} with ${length} arguments`);
  }
  return node.arguments.map((each) => scalar(scope, each, wraps));
}

function callBuiltIn(
  scope: Scope,
  node: ts.CallExpression,
  name: string,
  count: number,
): Value {
  const takesMany = name === "pcMin" || name === "pcMax";
  const most = takesMany ? Infinity : count;
  const operands = numbers(scope, node, count, most, name === "pcWrapMul");
  if (/Abs|div/.test(name)) scope.unit.marks.set(node, "fit");
  return inOrder(scope, operands, NUMBER, Effect.None, (...codes) =>
    takesMany
      ? codes.reduce((left, right) => `${name}(${left}, ${right})`)
      : `${name}(${codes.join(", ")})`,
  );
}

function callOnArray(
  scope: Scope,
  node: ts.CallExpression,
  array: Value,
  name: string,
): Value {
  const method = ARRAY_METHODS.get(name);
  if (!method || array.type.kind !== "array") {
    refuse(node, `call ${quote(node.expression)}`, "Write a `for` loop");
  }
  checkWritable(scope, node, array.type);
  const { element } = array.type;
  const [first, from = literal(0), to = literal(0x7fffffff)] = numbers(
    scope,
    node,
    1,
    3,
  );
  const operands = [array, first, from, to];
  return inOrder(scope, operands, VOID, Effect.WritesMemory, (...codes) => {
    return `${method}(${element}, ${codes.join(", ")})`;
  });
}
