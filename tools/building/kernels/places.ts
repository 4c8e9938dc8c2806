/** What can be read and assigned: variables, fields, and the elements of arrays and lists. */
import ts from "typescript";
import { IN_SCRIPT, refuseText } from "./advice.js";
import {
  Effect,
  type Scope,
  type Value,
  noteWrite,
  placeIn,
  scalar,
} from "./model.js";
import { quote, refuse } from "./refusal.js";
import {
  BAND,
  NUMBER,
  OBJECT,
  type Type,
  isAt,
  isScalar,
  kindOf,
} from "./types.js";

/** The values that say where it is, and its C given theirs. */
export interface Place {
  operands: Value[];
  type: Type;
  read(...operands: string[]): string;
  write(value: string, ...operands: string[]): string;
}

export function variable(scope: Scope, node: ts.Identifier): Place {
  const { code, type } = scope.unit.expression(scope, node);
  if (isAt("stack", type)) {
    refuse(
      node,
      `assign to ${node.text}, which holds a record that a kernel made`,
      "Assign to its fields",
    );
  }
  const write = (value: string) => `(${code} = ${value})`;
  return { operands: [], type, read: () => code, write };
}

/** Refuses a write to an array that is in flash. */
export function checkWritable(scope: Scope, at: ts.Node, type: Type): void {
  if (type.kind === "array" && type.isTable) {
    refuse(
      at,
      "write to a module's table, which is read-only on a board",
      "Make the array inside the game's function, and pass it in",
    );
  }
  noteWrite(scope, at);
}

export function element(
  scope: Scope,
  node: ts.ElementAccessExpression,
  isWritten: boolean,
): Place {
  const array = scope.unit.expression(scope, node.expression);
  const { type } = array;
  if (type.kind !== "array" && type.kind !== "list") refuseText(node);
  const operands = [array, scalar(scope, node.argumentExpression)];
  scope.unit.marks.set(node, "index");
  if (type.kind !== "array") {
    if (isWritten) {
      refuse(node, "replace an item of a list", "Assign to the item's fields");
    }
    const read = (list: string, index: string) => `pcItemOf(${list}, ${index})`;
    return { operands, type: OBJECT, read, write: read };
  }

  if (isWritten) checkWritable(scope, node, type);
  const { element } = type;
  const run = scope.checked.get(node);
  const read = (array: string, index: string) =>
    run
      ? `pcPeek${element}(${run.pointer}, ${run.first}, ${index})`
      : `pcGet(${element}, ${array}, ${index})`;
  const write = (value: string, array: string, index: string) =>
    run
      ? `pcPoke${element}(${run.pointer}, ${run.first}, ${index}, ${value})`
      : `pcSet(${element}, ${array}, ${index}, ${value})`;
  return { operands, type: NUMBER, read, write };
}

/** An object, and its type where it is used. */
export interface Owner extends Value {
  source: ts.Type;
}

export function ownerOf(scope: Scope, node: ts.Expression): Owner {
  const { checker } = scope.unit;
  const value = scope.unit.expression(scope, node);
  const source =
    (value.type.kind === "record" && value.type.source) ||
    checker.getApparentType(
      checker.getTypeAtLocation(node).getNonNullableType(),
    );
  return { ...value, source };
}

/** A field of a record, or the length of an array or a list. */
export function field(
  scope: Scope,
  owner: Owner,
  name: string,
  at: ts.Node,
  isWritten = false,
): Place {
  const { unit, routine } = scope;
  const { type: record, source } = owner;
  const operands = [owner];
  if (record.kind !== "record" && record.kind !== "object") {
    if (name !== "length" || isWritten || isScalar(record)) {
      refuse(at, `use ${quote(at)}`, IN_SCRIPT);
    }
    const read = (all: string) =>
      record.kind === "list" ? `pcLengthOf(${all})` : `(int32_t)${all}.length`;
    return { operands, type: NUMBER, read, write: read };
  }
  if (!/^[A-Za-z_]\w*$/.test(name)) {
    refuse(at, `use the field ${name}`, "Name it with letters, digits and _");
  }

  const isLeftOut =
    isAt("copy", record) &&
    record.name !== BAND &&
    unit.types.inPlace.hasField(source, name);
  const known =
    record.kind === "record" &&
    !isLeftOut &&
    unit.types.field(record, name, at);
  const type = known ? known.type : typeOfField(scope, source, name, at);
  if (isWritten) {
    if (!isScalar(type)) {
      refuse(
        at,
        `assign to ${quote(at)}, which is not a number or a boolean`,
        "Keep an index, or do that in script",
      );
    }
    noteWrite(scope, at, !isAt("stack", record));
  }
  if (!known || isAt("copy", record)) {
    const field = known || undefined;
    routine.accesses.push({ name, source, field, isWrite: isWritten });
    if (type.kind === "number" || type.kind === "boolean") {
      unit.marks.set(at, type.kind);
    } else if (type.kind === "array") {
      unit.marks.set(at, `${type.element}Array`);
    }
  }
  if (isLeftOut) {
    operands[0] = { ...owner, code: `pcOriginal(${owner.code})`, type: OBJECT };
  }
  if (!known) return { operands, type, ...inPlace(scope, name, type) };

  const isInWords = isAt("words", record);
  const read = (of: string) =>
    isInWords ? `${of}[${known.order}]` : `${of}->${known.member}`;
  const write = (value: string, of: string) =>
    isAt("copy", record)
      ? `pcAssign(${of}, ${known.member}, ${value})`
      : `(${read(of)} = ${value})`;
  return { operands, type, read, write };
}

function typeOfField(scope: Scope, of: ts.Type, name: string, at: ts.Node) {
  const { checker, types } = scope.unit;
  const property = checker.getPropertyOfType(of, name);
  if (!property) refuse(at, `use ${name}, which its object's type lacks`);
  return types.of(checker.getTypeOfSymbol(property), at);
}

function inPlace({ unit }: Scope, name: string, type: Type) {
  const id = `${unit.prefix}Ids[${placeIn(unit.fieldNames, name)} /* ${name} */]`;
  const kind = type.kind === "boolean" ? "Boolean" : "Number";
  const read = (of: string) => {
    if (isScalar(type)) return `pc${kind}Of(${of}, ${id})`;
    return type.kind === "array"
      ? `pcArrayOf(${of}, ${id}, ${kindOf(type)})`
      : `pcObjectOf(${of}, ${id})`;
  };
  const write = (value: string, of: string) =>
    `pcSet${kind}(${of}, ${id}, ${value})`;
  return { read, write };
}

/** Only numbers, booleans and elements can be assigned, so nothing else ever changes. */
export function effectOfReading({ type }: Place): Effect {
  return isScalar(type) ? Effect.ReadsMemory : Effect.None;
}
