/**
 * Describes each kernel's arguments to the glue, which copies them from script:
 * only the fields that this kernel uses. host/kernels/crossing.h has the types.
 */
import ts from "typescript";
import type { Routine, Unit } from "./model.js";
import { legalName } from "./names.js";
import { refuse } from "./refusal.js";
import { type Field, type RecordType, type Type, declare } from "./types.js";

export interface Crossing {
  /** For kernels.h: the records' structs, and the sizes that the glue needs. */
  header: string[];
  /** For kernels.c: the tables. */
  tables: string[];
  /** The name of each field. The tables give its place in this list. */
  fieldNames: string[];
}

function reachable(routine: Routine): Routine[] {
  const all = new Set([routine]);
  for (const each of all) each.callees.forEach((callee) => all.add(callee));
  return [...all];
}

function kindOf(type: Type): string {
  return `PC_${(type.kind === "array" ? type.element : type.kind).toUpperCase()}`;
}

function inOrder(record: RecordType): Field[] {
  return [...record.fields.values()].sort((a, b) => a.order - b.order);
}

/** The parameters that a kernel begins by cutting, with `x |= 0`. Script may pass those any number. */
function cutParameters({ body }: ts.FunctionDeclaration): string[] {
  const names = body!.statements.map(
    (statement) => /^(\w+) \|= 0;$/.exec(statement.getText())?.[1] ?? "",
  );
  return names.slice(0, [...names, ""].indexOf(""));
}

export function describeCrossing(unit: Unit, kernels: Routine[]): Crossing {
  const { records } = unit.types;
  const fieldNames: string[] = [];
  const shapes: string[] = [];
  const fieldTables: string[] = [];
  const placeIn = (list: string[], item: string) =>
    list.includes(item) ? list.indexOf(item) : list.push(item) - 1;

  const addShape = (struct: string, type: number, fields: string[]) => {
    const table = placeIn(fieldTables, fields.join(",\n  ") || "{0}");
    const shape = `{pcFields${table}, ${fields.length}, PC_ROOM(${struct}), ${type}}`;
    return placeIn(shapes, shape);
  };

  const most = { records: 1, assigned: 1 };
  const entries = kernels.map((kernel) => {
    const routines = reachable(kernel);
    const used = new Set(routines.flatMap(({ fields }) => [...fields]));
    const assigned = new Set(routines.flatMap((each) => [...each.assigned]));
    const struct = `PcArguments_${kernel.name}`;
    const structs = [struct];
    let assignedCount = 0;
    let arrays = 0;

    const describe = (owner: string, field: Field, within: RecordType[]) => {
      const { type } = field;
      const record = type.kind === "list" ? type.item : type;
      let shape = 0;
      if (record.kind === "record") {
        if (within.includes(record)) {
          refuse(kernel.declaration, `take a record that holds its own kind`);
        }
        if (!record.isItem) structs.push(record.name);
        const fields: string[] = inOrder(record)
          .filter((each) => used.has(each))
          .map((each) => describe(record.name, each, [...within, record]));
        shape = addShape(record.name, records.indexOf(record), fields);
      }
      const isCut = within.length
        ? within.at(-1)!.isItem
        : cutParameters(kernel.declaration).includes(field.name);
      if (assigned.has(field)) assignedCount++;
      if (type.kind === "array") arrays++;
      const use = assigned.has(field) ? "ASSIGNED" : isCut ? "CUT" : "READ";
      const name = placeIn(fieldNames, field.name);
      return `{${name}, offsetof(${owner}, ${field.member}), ${shape}, ${kindOf(type)}, PC_${use}}`;
    };

    const parameters = kernel.declaration.parameters.map((each, order) => {
      const name = each.name.getText();
      const type = kernel.parameters[order];
      return { name, member: legalName(name), type, order };
    });
    const fields = parameters.map((each) => describe(struct, each, []));
    const shape = addShape(struct, records.length, fields);
    most.records = Math.max(most.records, structs.length);
    most.assigned = Math.max(most.assigned, assignedCount);

    const call = `${kernel.name}(${parameters.map(({ member }) => `_in->${member}`).join(", ")})`;
    const bytes = structs.map((name) => `PC_ROOM(${name})`).join(" + ");
    return {
      struct: `typedef struct ${struct} ${struct};\n${structOf(struct, parameters)}`,
      room: `  char ${kernel.name}[${bytes}];`,
      run: [
        `static int32_t pcRun_${kernel.name}(void *arguments) {`,
        `  const ${struct} *_in = arguments;`,
        "  pcDepth = 0;",
        kernel.result.kind === "void"
          ? `  ${call};\n  return 0;`
          : `  return ${call};`,
        "}",
      ].join("\n"),
      row: `  {"${kernel.name}", pcRun_${kernel.name}, ${shape}, ${bytes}, ${arrays}, ${kindOf(kernel.result)}},`,
    };
  });

  return {
    fieldNames,
    header: [
      ...records.map(({ name }) => `typedef struct ${name} ${name};`),
      ...records.map((record) => structOf(record.name, inOrder(record))),
      ...entries.map(({ struct }) => struct),
      `enum {\n${kernels.map(({ name }) => `  PC_KERNEL_${name},\n`).join("")}  PC_KERNELS\n};`,
      `enum { PC_NAMES = ${fieldNames.length} };`,
      "/* The most that one call copies. */",
      `enum { PC_MOST_RECORDS = ${most.records}, PC_MOST_ASSIGNED = ${most.assigned} };`,
      "typedef union {\n  void *_aligned;",
      ...entries.map(({ room }) => room),
      "} PcRoom;",
    ],
    tables: [
      ...fieldTables.map(
        (fields, i) =>
          `static const PcField pcFields${i}[] = {\n  ${fields}\n};`,
      ),
      `const PcShape pcShapes[] = {\n  ${shapes.join(",\n  ")}\n};`,
      `const char *const pcNames[] = {\n  ${fieldNames.map((name) => `"${name}",`).join(" ")} 0\n};`,
      ...entries.map(({ run }) => run),
      "const PcKernel pcKernels[] = {",
      ...entries.map(({ row }) => row),
      "};",
    ],
  };
}

function structOf(name: string, fields: Field[]): string {
  const members = fields.map(({ type, member }) => declare(type, member));
  return `struct ${name} {\n  ${members.join(";\n  ") || "char _empty"};\n};`;
}
