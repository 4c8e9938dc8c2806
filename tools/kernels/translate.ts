/** Translates the kernels of some modules to C. docs/kernels.md describes the subset. */
import ts from "typescript";
import { defineConstants } from "./constants.js";
import { describeCrossing } from "./crossing.js";
import { createUnit } from "./functions.js";
import { type Routine, type Unit, hasTag } from "./model.js";
import { Refusal, placeOf, refuse } from "./refusal.js";
import { isScalar } from "./types.js";

/** A function that script calls. Its number in the C's tables is its place in the list. */
export interface Kernel {
  name: string;
  /** From the root of the package. */
  file: string;
  /** The name of the C function that XS calls. */
  callback: string;
  /** Where its declaration is in its file's text. */
  start: number;
  end: number;
  isExported: boolean;
}

export interface Translation {
  /** The text of kernels.h and kernels.c. */
  header: string;
  source: string;
  kernels: Kernel[];
  fieldNames: string[];
}

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  lib: ["lib.es2023.d.ts"],
  types: [],
  strict: true,
};

export const NOTICE = "/* Made from the TypeScript by `npm run build`. */";

/** Throws a Refusal, with a line for each kernel that is outside the subset. */
export async function translate(files: string[]): Promise<Translation> {
  const program = ts.createProgram(files, OPTIONS);
  const unit = createUnit(program.getTypeChecker());
  const declarations = files
    .flatMap((file) => [...program.getSourceFile(file)!.statements])
    .filter((statement) => hasTag(statement, "kernel"));

  const refusals = new Set<string>();
  const routines = declarations.flatMap((declaration) => {
    try {
      return kernelOf(unit, declaration);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.add(error.message);
      return [];
    }
  });
  if (refusals.size > 0) throw new Refusal([...refusals].join("\n"));

  const all = [...unit.routines.values()];
  const { header, tables, fieldNames } = describeCrossing(unit, routines);
  const text = (lines: string[]) => `${[NOTICE, ...lines].join("\n")}\n`;
  return {
    header: text(["#pragma once", '#include "crossing.h"', ...header]),
    source: text([
      '#include "arithmetic.h"',
      '#include "kernels.h"',
      ...(await defineConstants([...unit.constants.values()])),
      ...all.map(({ prototype }) => prototype),
      ...tables,
      ...all.map(({ definition }) => `\n${definition}`),
    ]),
    kernels: routines.map(({ declaration, name }) => ({
      name: declaration.name!.text,
      file: placeOf(declaration).file,
      callback: `xs_pc_${name}`,
      start: declaration.getStart(),
      end: declaration.end,
      isExported: !!(
        ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export
      ),
    })),
    fieldNames,
  };
}

function kernelOf(unit: Unit, declaration: ts.Statement): Routine {
  if (!ts.isFunctionDeclaration(declaration) || !declaration.name) {
    refuse(declaration, "be anything but a named function declaration");
  }
  const parameters = declaration.parameters.map((parameter) =>
    unit.types.of(unit.checker.getTypeAtLocation(parameter), parameter),
  );
  const routine = unit.routineFor(declaration, parameters);
  if (!isScalar(routine.result) && routine.result.kind !== "void") {
    refuse(declaration, "return more than a number or a boolean to script");
  }
  return routine;
}
