/** The types of the subset, and what each is in C. */
import ts from "typescript";
import { adviceForType } from "./advice.js";
import { type Callable, isInModule } from "./declarations.js";
import { legalName, numbered } from "./names.js";
import { refuse } from "./refusal.js";

export const ELEMENTS = ["Int8", "Uint8", "Int16", "Uint16", "Int32"] as const;
export type Element = (typeof ELEMENTS)[number];

export type Type =
  | { kind: "number" | "boolean" | "void" }
  /** A table is a module's constant, which is read-only. */
  | { kind: "array"; element: Element; isTable?: boolean }
  | RecordType
  /** An object, a list of objects or `undefined`, which the glue reaches where it lies. */
  | { kind: "object" | "list" }
  /** A closure, such as `world.isSolid`, brings its object along as `self`. */
  | { kind: "function"; declaration: Callable; self?: Type };

export interface RecordType {
  kind: "record";
  /**
   * Where its fields are: in a struct that the glue has copied them to, in one on
   * C's stack, or in the words of a `Records`.
   */
  home: "copy" | "stack" | "words";
  name: string;
  /** An object literal has none. */
  source?: ts.Type;
  /** A copy has only the fields that some kernel uses. */
  fields: Map<string, Field>;
}

export interface Field {
  name: string;
  member: string;
  type: Type;
  /** Its place among the declared fields, which XS mostly keeps; or among its record's words. */
  order: number;
}

export const NUMBER: Type = { kind: "number" };
export const BOOLEAN: Type = { kind: "boolean" };
export const VOID: Type = { kind: "void" };
export const OBJECT: Type = { kind: "object" };
const LIST: Type = { kind: "list" };

/** The struct that host/kernels/crossing.h declares. */
export const BAND = "PcBandRecord";

export function isScalar({ kind }: Type): boolean {
  return kind === "number" || kind === "boolean";
}

export function isAt(home: RecordType["home"], type: Type): type is RecordType {
  return type.kind === "record" && type.home === home;
}

/** The same for two types exactly when one can stand for the other in C. */
export function keyOf(type: Type): string {
  switch (type.kind) {
    case "array":
      return `${type.element}Array`;
    case "record":
      return type.name;
    case "function": {
      const { declaration, self } = type;
      const place = `${declaration.getSourceFile().fileName}:${declaration.pos}`;
      return self ? `${place} of ${keyOf(self)}` : place;
    }
    default:
      return isScalar(type) ? "number" : type.kind;
  }
}

/** As `keyOf`, but it also tells apart types that are translated apart. */
export function exactKeyOf(type: Type): string {
  const isTable = type.kind === "array" && type.isTable;
  return `${isTable ? "table" : type.kind} ${keyOf(type)}`;
}

/** Declares a name of a type, in C. */
export function declare(type: Type, name: string): string {
  switch (type.kind) {
    case "array":
      return `PcArray ${name}`;
    case "record":
      return `${type.home === "words" ? "PcInt32" : type.name} *${name}`;
    case "object":
    case "list":
      return `PcObject ${name}`;
    case "function":
      return declare(type.self!, name);
    default:
      return `${type.kind === "void" ? "void" : "int32_t"} ${name}`;
  }
}

/** The name of its kind in host/kernels/crossing.h. */
export function kindOf(type: Type): string {
  if (type.kind === "list") return "PC_OBJECT";
  return `PC_${(type.kind === "array" ? type.element : type.kind).toUpperCase()}`;
}

export function partsOf(source: ts.Type): readonly ts.Type[] {
  return source.isUnion() ? source.types : [source];
}

/** What the glue must reach where it lies: all objects of some types, and some fields of those that are copied. */
export class InPlace {
  /** Goes up with each that is added. */
  size = 0;
  private readonly types = new Set<ts.Type>();
  private readonly fields = new Map<ts.Type, Set<string>>();

  hasType(source: ts.Type): boolean {
    return this.types.has(source);
  }

  hasField(source: ts.Type, name: string): boolean {
    return !!this.fields.get(source)?.has(name);
  }

  addType(source: ts.Type): void {
    if (!this.hasType(source)) this.size++;
    this.types.add(source);
  }

  addField(source: ts.Type, name: string): void {
    if (!this.hasField(source, name)) this.size++;
    this.fields.set(source, new Set(this.fields.get(source)).add(name));
  }
}

/** Turns TypeScript's types into the subset's, and keeps the records. */
export class Types {
  readonly records: RecordType[] = [];

  constructor(
    private readonly checker: ts.TypeChecker,
    readonly inPlace: InPlace,
  ) {}

  /** `at` is where to refuse it. Without `canCopy`, a record is an object. */
  of(declared: ts.Type, at: ts.Node, canCopy = false): Type {
    const { checker } = this;
    const source =
      declared.flags & ts.TypeFlags.TypeParameter
        ? (checker.getBaseConstraintOfType(declared) ?? declared)
        : declared;
    const parts = partsOf(source);
    const areAll = (flags: ts.TypeFlags) =>
      parts.every((part) => part.flags & flags);
    if (areAll(ts.TypeFlags.NumberLike)) return NUMBER;
    if (areAll(ts.TypeFlags.BooleanLike)) return BOOLEAN;
    if (areAll(ts.TypeFlags.Void | ts.TypeFlags.Never)) return VOID;

    const symbol = source.getSymbol();
    const element = ELEMENTS.find((each) => symbol?.name === `${each}Array`);
    if (element) return { kind: "array", element };
    if (checker.isArrayType(source)) {
      if (this.isObject(source.getNumberIndexType()!)) return LIST;
    } else if (this.isObject(source)) {
      const isCopied =
        canCopy && parts.length === 1 && !this.inPlace.hasType(source);
      return isCopied || isBand(source) ? this.copy(source) : OBJECT;
    }
    const name = checker.typeToString(source);
    refuse(at, `use a value of type ${name}`, adviceForType(name));
  }

  /** A field of a record. A copy gains it. */
  field(record: RecordType, name: string, at: ts.Node): Field {
    let field = record.fields.get(name);
    if (field) return field;
    const all =
      record.home === "copy" ? record.source!.getApparentProperties() : [];
    const order = all.findIndex((property) => property.name === name);
    if (order < 0) {
      refuse(at, `use ${name}, which this record was not made with`);
    }
    const type = this.of(this.checker.getTypeOfSymbol(all[order]), at, true);
    field = { name, member: legalName(name), type, order };
    // TypeScript lists a class's own fields before its base's, and XS after.
    field.order += all.length * depthOf(this.checker, all[order]);
    record.fields.set(name, field);
    return field;
  }

  /** A record that a kernel makes, or that lies in words. Those with the same fields are one type. */
  made(
    home: "stack" | "words",
    types: Map<string, Type>,
    source?: ts.Type,
  ): RecordType {
    const fields = new Map(
      [...types.keys()].sort().map((name, order) => {
        const type = types.get(name)!;
        return [name, { name, member: legalName(name), type, order }];
      }),
    );
    const describe = (all: Map<string, Field>) =>
      [...all].map(([name, { type }]) => name + exactKeyOf(type)).join();
    return (
      this.records.find(
        (each) =>
          each.home === home &&
          each.source === source &&
          describe(each.fields) === describe(fields),
      ) ?? this.add({ kind: "record", home, name: "", source, fields })
    );
  }

  private copy(source: ts.Type): RecordType {
    const home = "copy";
    return (
      this.records.find(
        (each) => each.home === home && each.source === source,
      ) ??
      this.add({ kind: "record", home, name: "", source, fields: new Map() })
    );
  }

  private add(record: RecordType): RecordType {
    const { records } = this;
    const { source, home } = record;
    const own = (source?.aliasSymbol ?? source?.symbol)?.name ?? "";
    const ending = { copy: "Record", stack: "Local", words: "Words" }[home];
    const isTaken = (wish: string) =>
      wish === BAND || records.some((each) => each.name === wish);
    record.name =
      home === "copy" && isBand(source!)
        ? BAND
        : numbered(`Pc${own.replace(/\W/g, "")}${ending}`, isTaken);
    records.push(record);
    return record;
  }

  /** Whether it is an object of the project's own, and not a function or one of JavaScript's; or `undefined`. */
  private isObject(type: ts.Type): boolean {
    if (type.isUnionOrIntersection()) {
      return type.types.every((part) => this.isObject(part));
    }
    if (type.flags & ts.TypeFlags.Undefined) return true;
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
}

function isBand({ symbol }: ts.Type): boolean {
  return (
    symbol?.name === "Band" && isInModule(symbol.declarations![0], "paint/band")
  );
}

/** How many classes are above the one that declares a field. */
function depthOf(checker: ts.TypeChecker, property: ts.Symbol): number {
  const owner = property.valueDeclaration?.parent;
  let depth = 0;
  let type = owner && ts.isClassLike(owner) && checker.getTypeAtLocation(owner);
  while (type && (type = type.getBaseTypes()?.[0])) depth++;
  return depth;
}
