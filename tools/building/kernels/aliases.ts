/**
 * A copy is right only while nothing else reaches the same field of the same
 * object. This finds the fields for which that might not hold, so that they
 * are used in place. Two copies of one type are safe: the glue makes them one.
 */
import ts from "typescript";
import { type Routine, type Unit, reachable } from "./model.js";
import { type RecordType, type Type, isAt, partsOf } from "./types.js";

export function findAliases(unit: Unit, kernel: Routine): void {
  const { inPlace } = unit.types;
  const all = reachable(kernel).flatMap(({ accesses }) => accesses);
  const seen = new Map<string, typeof all>();
  for (const access of all) {
    const { name, source, field, isWrite } = access;
    const named = seen.get(name) ?? [];
    const isKnown = named.some(
      (each) =>
        each.source === source &&
        each.field === field &&
        each.isWrite === isWrite,
    );
    if (isKnown) continue;
    for (const other of named) {
      if (!(isWrite || other.isWrite) || field === other.field) continue;
      if (!mayBeOneObject(unit, source, other.source)) continue;
      if (field) inPlace.addField(source, name);
      if (other.field) inPlace.addField(other.source, name);
    }
    seen.set(name, [...named, access]);
  }

  // A record that leads to its own kind has no end to copy.
  const used = new Set(all.map(({ field }) => field));
  const follow = (type: Type, within: RecordType[]) => {
    if (!isAt("copy", type)) return;
    if (within.includes(type)) return void inPlace.addType(type.source!);
    for (const field of type.fields.values()) {
      if (used.has(field)) follow(field.type, [...within, type]);
    }
  };
  for (const type of kernel.parameters) follow(type, []);
}

function mayBeOneObject({ checker, classes }: Unit, a: ts.Type, b: ts.Type) {
  const isClass = (type: ts.Type) => type.symbol?.flags & ts.SymbolFlags.Class;
  /** Whether an object that can be of a class can be of another type too. An object literal that is passed as two classes is not foreseen. */
  const canBe = (own: ts.Type, other: ts.Type) =>
    checker.isTypeAssignableTo(own, other) ||
    checker.isTypeAssignableTo(other, own) ||
    classes
      .map((each) => checker.getTypeAtLocation(each))
      .some(
        (each) =>
          checker.isTypeAssignableTo(each, own) &&
          checker.isTypeAssignableTo(each, other),
      );
  return partsOf(a).some((one) =>
    partsOf(b).some((two) => {
      if (isClass(one)) return canBe(one, two);
      return isClass(two) ? canBe(two, one) : true;
    }),
  );
}
