/** The types of the subset, and what each is in C. */
import ts from "typescript";
import { legalName, numbered } from "./names.js";
import { refuse } from "./refusal.js";

export const ELEMENTS = ["Int8", "Uint8", "Int16", "Uint16", "Int32"] as const;
export type Element = (typeof ELEMENTS)[number];

export type Type =
  | { kind: "number" | "boolean" | "void" }
  | { kind: "array"; element: Element }
  | RecordType
  | { kind: "list"; item: RecordType }
  | { kind: "function"; declaration: ts.FunctionDeclaration };

export interface RecordType {
  kind: "record";
  name: string;
  source: ts.Type;
  /** An item of a list is a copy, so it has only numbers and booleans, and is not written. */
  isItem: boolean;
  /** The fields that some kernel uses. No others are in its struct. */
  fields: Map<string, Field>;
}

export interface Field {
  name: string;
  member: string;
  type: Type;
  /** Its place among the declared fields. XS mostly keeps them in this order. */
  order: number;
}

export const NUMBER: Type = { kind: "number" };
export const BOOLEAN: Type = { kind: "boolean" };
export const VOID: Type = { kind: "void" };

export function isScalar({ kind }: Type): boolean {
  return kind === "number" || kind === "boolean";
}

/** The same for two types exactly when one can stand for the other in C. */
export function keyOf(type: Type): string {
  switch (type.kind) {
    case "array":
      return `${type.element}Array`;
    case "record":
      return type.name;
    case "list":
      return `${type.item.name}[]`;
    case "function": {
      const { declaration } = type;
      return `${declaration.getSourceFile().fileName}:${declaration.pos}`;
    }
    default:
      return isScalar(type) ? "number" : type.kind;
  }
}

/** Declares a name of a type, in C. */
export function declare(type: Type, name: string): string {
  switch (type.kind) {
    case "array":
      return `PcArray ${name}`;
    case "record":
      return `${type.name} *${name}`;
    case "list":
      return `PcList ${name}`;
    default:
      return `${type.kind === "void" ? "void" : "int32_t"} ${name}`;
  }
}

/** Turns TypeScript's types into the subset's, and keeps the records. */
export class Types {
  readonly records: RecordType[] = [];

  constructor(private readonly checker: ts.TypeChecker) {}

  /** `at` is where to refuse it. */
  of(source: ts.Type, at: ts.Node): Type {
    const { checker } = this;
    const parts = source.isUnion() ? source.types : [source];
    const areAll = (flags: ts.TypeFlags) =>
      parts.every((part) => part.flags & flags);
    if (areAll(ts.TypeFlags.NumberLike)) return NUMBER;
    if (areAll(ts.TypeFlags.BooleanLike)) return BOOLEAN;
    if (areAll(ts.TypeFlags.Void)) return VOID;

    const symbol = source.getSymbol();
    const element = ELEMENTS.find((each) => symbol?.name === `${each}Array`);
    if (element) return { kind: "array", element };
    if (checker.isArrayType(source)) {
      const [item] = checker.getTypeArguments(source as ts.TypeReference);
      if (isRecord(item)) {
        return { kind: "list", item: this.record(item, true) };
      }
    } else if (isRecord(source)) {
      return this.record(source, false);
    }
    refuse(at, `use a value of type ${checker.typeToString(source)}`);
  }

  field(record: RecordType, name: string, at: ts.Node): Field {
    let field = record.fields.get(name);
    if (field) return field;
    const all = this.checker.getPropertiesOfType(record.source);
    const order = all.findIndex((property) => property.name === name);
    if (order < 0 || !(all[order].flags & ts.SymbolFlags.Property)) {
      refuse(at, `use ${name}, which is not a plain field`);
    }
    const type = this.of(this.checker.getTypeOfSymbol(all[order]), at);
    if (record.isItem && !isScalar(type)) {
      refuse(at, "read more than numbers and booleans from an item of a list");
    }
    field = { name, member: legalName(name), type, order };
    record.fields.set(name, field);
    return field;
  }

  private record(source: ts.Type, isItem: boolean): RecordType {
    const { records } = this;
    let record = records.find(
      (each) => each.source === source && each.isItem === isItem,
    );
    if (!record) {
      const own = (source.aliasSymbol ?? source.symbol).name.replace(/\W/g, "");
      const name = numbered(`Pc${own}${isItem ? "Item" : "Record"}`, (wish) =>
        records.some((each) => each.name === wish),
      );
      record = { kind: "record", name, source, isItem, fields: new Map() };
      records.push(record);
    }
    return record;
  }
}

/** Whether it is an object of the project's own, and not a function or one of JavaScript's. */
function isRecord(type: ts.Type): boolean {
  const isBuiltIn =
    !type.aliasSymbol &&
    type.symbol?.declarations?.[0].getSourceFile().isDeclarationFile;
  return (
    !!(type.flags & ts.TypeFlags.Object) &&
    !!type.symbol &&
    !isBuiltIn &&
    type.getCallSignatures().length === 0
  );
}
