/**
 * Describes each kernel's arguments to the glue, which copies them from script:
 * only the fields that this kernel uses. host/kernels/crossing.h has the types.
 */
import ts from "typescript";
import { defaultOf, parametersOf } from "./calls.js";
import { classOf, tagOf } from "./declarations.js";
import { scopeOf } from "./functions.js";
import { type Routine, type Unit, placeIn, reachable } from "./model.js";
import { legalName } from "./names.js";
import {
  BAND,
  type Field,
  type RecordType,
  declare,
  isAt,
  isScalar,
  kindOf,
} from "./types.js";

export function isPainter({ parameters, declaration }: Routine): boolean {
  const [first] = parameters;
  return (
    first?.kind === "record" && first.name === BAND && !classOf(declaration)
  );
}

/** The name of the method that makes a kernel's arguments whole, in place of `| 0`. */
export function cutterOf({ declaration }: Routine): string | undefined {
  const comment = tagOf(declaration, "cut")?.comment;
  return ts.getTextOfJSDocComment(comment)?.match(/\w+/)?.[0];
}

export function formOf({ declaration }: Routine) {
  if (!classOf(declaration)) return "function";
  return ts.isArrowFunction(declaration) ? "closure" : "method";
}

function inOrder(record: RecordType): Field[] {
  return [...record.fields.values()].sort((a, b) => a.order - b.order);
}

/** The C of a unit's structs, and of its tables. Its painters must be its first kernels. */
export function describeCrossing(unit: Unit, kernels: Routine[]) {
  const { prefix, fieldNames } = unit;
  const records = unit.types.records.filter(
    ({ home, name }) => home !== "words" && name !== BAND,
  );
  const shapes: string[] = [];
  const fieldTables: string[] = [];
  const addShape = (struct: string, fields: string[], assigned: string[]) => {
    const table = placeIn(
      fieldTables,
      [...fields, ...assigned].join(",\n  ") || "{0}",
    );
    const shape = `{pcFields${table}, ${fields.length}, ${assigned.length}, PC_ROOM(${struct})}`;
    return placeIn(shapes, shape);
  };
  const assignedBy = (routines: Routine[]) =>
    new Set(
      routines.flatMap(({ accesses }) =>
        accesses.filter(({ isWrite }) => isWrite).map(({ field }) => field),
      ),
    );

  const entries = kernels.map((kernel) => {
    const routines = reachable(kernel);
    const used = new Set(
      routines.flatMap(({ accesses }) => accesses.map(({ field }) => field)),
    );
    const struct = `PcArguments_${kernel.name}`;
    const sizes = [`PC_ROOM(${struct})`];
    let pins = 0;

    const { parameters, defaults, temporaries } = argumentsOf(unit, kernel);
    const assigned = assignedBy(isPainter(kernel) ? [] : routines);
    const flagged = new Set([...assigned, ...defaults.keys()]);
    const describe = (owner: string, field: Field): string => {
      const { type, member } = field;
      let more = flagged.has(field) ? `offsetof(${owner}, _${member})` : "0";
      if (isAt("copy", type)) {
        sizes.push(`sizeof(PcCopy) + PC_ROOM(${type.name})`);
        const fields = inOrder(type).filter((each) => used.has(each));
        const described = fields.map((each) => describe(type.name, each));
        const written = described.filter((_, i) => flagged.has(fields[i]));
        more = `${addShape(type.name, described, written)}`;
      }
      if (!isScalar(type)) pins++;
      const name = placeIn(fieldNames, field.name.replace(/\W/g, "_"));
      return `{${name}, offsetof(${owner}, ${member}), ${more}, ${kindOf(type)}}`;
    };
    const fields = parameters.map((each) => describe(struct, each));
    const shape = addShape(struct, fields, []);

    const values = parameters.map((each) => {
      const given = `_in->${each.member}`;
      const instead = defaults.get(each);
      return instead ? `_in->_${each.member} ? ${instead} : ${given}` : given;
    });
    const call = `${kernel.name}(${values.join(", ")})`;
    const result = kernel.result!;
    const cutter = cutterOf(kernel);
    const row = [
      `&${prefix}`,
      `"${kernel.name}"`,
      `pcRun_${kernel.name}`,
      `pcShapes + ${shape}`,
      sizes.join(" + "),
      pins,
      cutter ? placeIn(fieldNames, cutter) : -1,
      `PC_${formOf(kernel).toUpperCase()}`,
      kindOf(result),
    ];
    return {
      struct: `typedef struct ${struct} ${struct};\n${structOf(struct, parameters, flagged)}`,
      room: `  char ${kernel.name}[${sizes.join(" + ")}];`,
      run: [
        `static intptr_t pcRun_${kernel.name}(void *arguments) {`,
        `  const ${struct} *_in = arguments;`,
        ...temporaries.map((each) => `  ${each}`),
        ...(routines.some((each) => each.isRecursive)
          ? ["  pcDepth = 0;"]
          : []),
        result.kind === "void"
          ? `  ${call};\n  return 0;`
          : `  return (intptr_t)${call};`,
        "}",
      ].join("\n"),
      row: `  {${row.join(", ")}},`,
    };
  });

  const assigned = assignedBy([...unit.routines.values()]);
  const painters = kernels.filter(isPainter).length;
  return {
    structs: [
      `extern const PcUnit ${prefix};`,
      `extern PC_IDS_CONST PcId ${prefix}Ids[];`,
      ...records.map(({ name }) => `typedef struct ${name} ${name};`),
      ...records.map((each) => structOf(each.name, inOrder(each), assigned)),
      ...entries.map(({ struct }) => struct),
    ],
    tables: [
      ...fieldTables.map(
        (fields, i) =>
          `static const PcField pcFields${i}[] = {\n  ${fields}\n};`,
      ),
      `static const PcShape pcShapes[] = {\n  ${shapes.join(",\n  ")}\n};`,
      `static const char *const pcNames[] = {\n  ${fieldNames.map((name) => `"${name}",`).join(" ")} 0\n};`,
      ...entries.map(({ run }) => run),
      "static const PcKernel pcKernels[] = {",
      ...entries.map(({ row }) => row),
      "};",
      "/* A call's copies are here, because a board's stack is small. */",
      "static union {\n  void *_aligned;",
      ...entries.map(({ room }) => room),
      "} pcRoom;",
      `const PcUnit ${prefix} = {pcKernels, pcShapes, pcNames, ${prefix}Ids, &pcRoom, ${painters}, ${kernels.length}, ${fieldNames.length}};`,
    ],
  };
}

/** A kernel's arguments as the fields of a struct, and the C of those that have defaults. */
function argumentsOf(unit: Unit, kernel: Routine) {
  const declared = parametersOf(kernel.declaration);
  const first = kernel.parameters.length - declared.length;
  const defaults = new Map<Field | undefined, string>();
  const scope = scopeOf(unit, kernel);
  const parameters = kernel.parameters.map((type, order) => {
    const source = declared[order - first];
    const name = !source
      ? "this"
      : ts.isIdentifier(source.name)
        ? source.name.text
        : `argument${order}`;
    const field = { name, member: legalName(name), type, order };
    const instead = source && defaultOf(scope, source);
    if (instead) defaults.set(field, instead.code);
    return field;
  });
  return { parameters, defaults, temporaries: scope.temporaries };
}

/** Each of the `flagged` has a byte too, whose name is its own after a `_`. */
function structOf(
  name: string,
  fields: Field[],
  flagged: Set<unknown>,
): string {
  const members = [
    ...fields.map(({ type, member }) => declare(type, member)),
    ...fields
      .filter((field) => flagged.has(field))
      .map(({ member }) => `uint8_t _${member}`),
  ];
  return `struct ${name} {\n  ${members.join(";\n  ") || "char _empty"};\n};`;
}
