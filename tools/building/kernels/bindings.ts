/** The two halves that join a kernel to its C on XS: an edit of its module, and a callback. */
import ts from "typescript";
import { formOf } from "./crossing.js";
import { classOf, nameOf, statementOf } from "./declarations.js";
import type { Routine, Unit } from "./model.js";
import type { Edit } from "./modules.js";

/** The name of the C function that XS calls. */
export function callbackOf({ prefix }: Unit, { name }: Routine): string {
  return `xs_${prefix}_${name}`;
}

/** Takes a kernel's declaration out of its module, and puts its C there. */
export function bindingOf(unit: Unit, kernel: Routine): Edit[] {
  const { declaration } = kernel;
  const statement = statementOf(declaration);
  const [start, end] = [statement.getStart(), statement.end];
  const name = nameOf(declaration);
  const native = `native("${callbackOf(unit, kernel)}")`;
  switch (formOf(kernel)) {
    case "method": {
      const owner = classOf(declaration)!;
      const binding = ` ${owner.name!.text}.prototype.${name} = ${native};`;
      return [
        [start, end, ";"],
        [owner.end, owner.end, binding],
      ];
    }
    case "closure":
      return [
        [0, 0, `const $${kernel.name} = ${native}; `],
        [start, end, `${name} = $${kernel.name}(this);`],
      ];
  }
  const flags = ts.getCombinedModifierFlags(
    ts.isFunctionDeclaration(declaration)
      ? declaration
      : (declaration.parent as ts.Declaration),
  );
  const as = flags & ts.ModifierFlags.Default ? " as default" : "";
  // At the top, since a function can be named before it is declared.
  return [
    [0, 0, `const ${name} = ${native}; `],
    [
      start,
      end,
      flags & ts.ModifierFlags.Export ? `export { ${name}${as} };` : ";",
    ],
  ];
}

/** The C that XS's linker looks for: a callback for each kernel, and the names of fields. */
export function callbacksOf(unit: Unit, kernels: Routine[]): string[] {
  const { prefix, fieldNames } = unit;
  const callbacks = kernels.map((kernel) => callbackOf(unit, kernel));
  return [
    '#include "glue.h"',
    '#include "mc.xs.h"',
    `extern const PcUnit ${prefix};`,
    ...kernels.map((kernel, i) => {
      const head = `void ${callbacks[i]}(txMachine *the)`;
      const call = `{ pcCall(the, ${prefix}.kernels + ${i}); }`;
      return formOf(kernel) === "closure"
        ? `static void call${i}(txMachine *the) ${call}\n${head} { pcMakeClosure(the, call${i}); }`
        : `${head} ${call}`;
    }),
    `static const txCallback callbacks[] = {\n  ${callbacks.join(",\n  ")}\n};`,
    `const PcCallbacks ${prefix}Callbacks = {&${prefix}, callbacks};`,
    `PC_IDS_CONST PcId ${prefix}Ids[] = {`,
    ...fieldNames.map((name) => `  PC_ID(xsID_${name}),`),
    "  0\n};",
  ];
}
