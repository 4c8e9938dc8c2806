/** Translates the kernels of some modules to C. docs/contributing/translator.md describes how. */
import fs from "node:fs";
import ts from "typescript";
import { findAliases } from "./aliases.js";
import { bindingOf, callbacksOf } from "./bindings.js";
import { defineConstants } from "./constants.js";
import { describeCrossing, isPainter } from "./crossing.js";
import { type Callable, descendants, isInEngine } from "./declarations.js";
import { createUnit } from "./functions.js";
import { kernelsIn, translateKernel } from "./kernels.js";
import { type Routine, type Unit, reachable } from "./model.js";
import {
  ENGINE_MODULES,
  type Edit,
  type Edits,
  type Form,
  keyOfFile,
} from "./modules.js";
import { Refusal, Refusals, placeOf } from "./refusal.js";
import { checkNotReplaced } from "./replaced.js";
import { editsOf } from "./script.js";
import { checkCases } from "./statements.js";
import { checkTable } from "./tables.js";
import { InPlace } from "./types.js";

export interface Translation {
  /** The C of the structs, of the kernels, and of their callbacks. The first comes before the second. */
  header: string;
  source: string;
  callbacks: string;
  edits: Edits;
  /** Where each kernel is declared. */
  kernels: { name: string; file: string; line: number }[];
}

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  lib: ["lib.es2023.d.ts"],
  types: [],
  strict: true,
  allowJs: true,
  resolveJsonModule: true,
  paths: Object.fromEntries(
    Object.entries(ENGINE_MODULES).map(([name, file]) => [name, [file]]),
  ),
};

/** A page is built again after each edit, and most modules are as they were. */
const parsed = new Map<string, ts.SourceFile | undefined>();

const NOTICE = "/* Made from the TypeScript by pococaster. */";

/** The engine's kernels, or a game's with all that they call in the engine. Throws Refusals. */
export async function translate(
  files: string[],
  whose: "Engine" | "Game",
): Promise<Translation> {
  const host = ts.createCompilerHost(OPTIONS, true);
  // TypeScript would drop a byte order mark, and so shift every edit.
  host.readFile = (file) => fs.readFileSync(file, "utf8");
  const parse = host.getSourceFile;
  host.getSourceFile = (file, ...rest) => {
    const known = parsed.get(file);
    if (known?.text !== host.readFile(file))
      parsed.set(file, parse(file, ...rest));
    return parsed.get(file);
  };
  const program = ts.createProgram(files, OPTIONS, host);
  const checker = program.getTypeChecker();
  const sources = files.map((file) => program.getSourceFile(file)!);
  const classes = program
    .getSourceFiles()
    .filter((each) => !each.isDeclarationFile)
    .flatMap((each) => descendants(each).filter(ts.isClassLike));
  const prefix = `pc${whose}`;

  const found = sources.flatMap(kernelsIn);
  const refusals = found.filter((each) => each instanceof Refusal);
  const attempt = <T>(work: () => T): T[] => {
    try {
      return [work()];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
      return [];
    }
  };
  const declarations = found.filter(
    (each): each is Callable => !(each instanceof Refusal),
  );

  // Each pass may learn of more that cannot be copied, or is not worth copying.
  const inPlace = new InPlace();
  const brief = new Set<Callable>();
  let unit: Unit;
  let kernels: Routine[];
  for (let known = -1; ; known = inPlace.size + brief.size) {
    unit = createUnit({ checker, classes, prefix }, inPlace);
    kernels = declarations.flatMap((each) =>
      attempt(() => translateKernel(unit, each, !brief.has(each))),
    );
    if (refusals.length > 0) throw new Refusals(refusals);
    for (const kernel of kernels) {
      if (isBrief(kernel)) brief.add(kernel.declaration);
      else findAliases(unit, kernel);
    }
    if (inPlace.size + brief.size === known) break;
  }
  const painters = kernels.filter(isPainter);
  kernels = [...new Set([...painters, ...kernels])];

  const { structs, tables } = describeCrossing(unit, kernels);
  const constants = [...unit.constants.values()];
  for (const each of constants) {
    if (each.type.kind === "array")
      attempt(() => checkTable(unit, each, sources));
  }
  const definitions = await defineConstants(constants).catch((error) =>
    attempt(() => {
      throw error;
    }),
  );
  attempt(() => checkCases(unit));
  attempt(() => checkNotReplaced(unit, sources));
  if (refusals.length > 0) throw new Refusals(refusals);

  const all = [...unit.routines.values()];
  // What only painters assign is never copied back, so it need not be noted.
  const called = new Set(
    kernels.filter((each) => !isPainter(each)).flatMap(reachable),
  );
  const definitionOf = (routine: Routine) =>
    called.has(routine)
      ? routine.definition
      : routine.definition.replaceAll("pcAssign(", "pcScratch(");
  const text = (lines: string[]) => `${[NOTICE, ...lines].join("\n")}\n`;
  return {
    header: text([
      '#include "crossing.h"',
      ...structs,
      `enum {\n${kernels.map(({ name }) => `  PC_KERNEL_${name},\n`).join("")}};`,
    ]),
    source: text([
      '#include "arithmetic.h"',
      ...definitions,
      ...all.map(({ prototype }) => prototype),
      ...tables,
      ...all.map((routine) => `\n${definitionOf(routine)}`),
    ]),
    callbacks: text(callbacksOf(unit, kernels)),
    edits: editsFor(unit, kernels, whose === "Game"),
    kernels: kernels.map(({ name, declaration }) => {
      const { file, line } = placeOf(declaration);
      return { name, file, line };
    }),
  };
}

/** With no loop, a kernel reads few of the fields that it might. It is quicker to find each than to copy all. */
function isBrief(kernel: Routine): boolean {
  const repeats = ({ hasLoop, isRecursive }: Routine) => hasLoop || isRecursive;
  return !isPainter(kernel) && !reachable(kernel).some(repeats);
}

function editsFor(unit: Unit, kernels: Routine[], isGame: boolean): Edits {
  const functions = new Map<Callable, Routine[]>();
  for (const routine of unit.routines.values()) {
    const { declaration } = routine;
    if (isGame && isInEngine(declaration)) continue;
    functions.set(declaration, [
      ...(functions.get(declaration) ?? []),
      routine,
    ]);
  }
  const all: Edits = {};
  for (const [declaration, routines] of functions) {
    const file = keyOfFile(declaration.getSourceFile().fileName);
    const add = (form: Form, edits: Edit[]) => {
      const list = ((all[file] ??= {})[form] ??= []);
      list.push(...edits);
      list.sort((a, b) => a[0] - b[0]);
    };
    const kernel = kernels.find((each) => each.declaration === declaration);
    const cuts = editsOf(unit, routines, kernel, false);
    add("script", cuts);
    add("native", kernel ? bindingOf(unit, kernel) : cuts);
    if (isGame) add("checked", editsOf(unit, routines, kernel, true));
  }
  return all;
}
