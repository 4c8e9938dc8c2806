/** A module's constants and tables. Their values come from running the module. */
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import ts from "typescript";
import { isInEngine } from "./declarations.js";
import { ENGINE_MODULES } from "./modules.js";
import { refuse } from "./refusal.js";
import type { Type } from "./types.js";

export interface Constant {
  /** Its name in C. */
  name: string;
  type: Type;
  symbol: ts.Symbol;
  file: string;
  /** Its name in its module, and then any members: `["Side", "East"]`. */
  path: string[];
  firstUse: ts.Node;
  /** A number's C, once its module has run. */
  value?: string;
}

export function integerLiteral(value: number): string {
  return value === -0x80000000 ? "INT32_MIN" : `${value}`;
}

/** The C that defines each. */
export async function defineConstants(
  constants: Constant[],
): Promise<string[]> {
  const roots = await evaluate(constants);
  return constants.map(({ name, type, symbol, path, firstUse }, i) => {
    // A member of a class or of an enum is here only if it is read-only.
    const isFixed = !(symbol.flags & ts.SymbolFlags.Variable);
    let value = roots[i];
    const checkFrozen = () => {
      if (!isFixed && !Object.isFrozen(value) && !ArrayBuffer.isView(value)) {
        refuse(
          firstUse,
          `use ${path[0]}, which is not frozen`,
          "Put Object.freeze round it, or pass it in",
        );
      }
    };
    for (const member of path.slice(1)) {
      checkFrozen();
      value = (value as Record<string, unknown>)[member];
    }
    checkFrozen();
    const literal = (each: unknown) =>
      Number(each) === (Number(each) | 0)
        ? integerLiteral(Number(each))
        : refuse(
            firstUse,
            `use ${path.join(".")}, since ${each} is not a 32-bit integer`,
            "Round it where it is declared, with toFixed or `| 0`",
          );
    if (type.kind !== "array") {
      constants[i].value = literal(value);
      return `enum { ${name} = ${literal(value)} };`;
    }

    const items = Array.from(value as ArrayLike<number>, literal);
    const data = `${items.join(", ") || 0}`.replace(/(.{60,}?) /g, "$1\n  ");
    return [
      `static const Pc${type.element} pcTable_${name}[] = {\n  ${data}\n};`,
      `static const PcArray ${name} = {(void *)pcTable_${name}, ${items.length}, 0};`,
    ].join("\n");
  });
}

/** Runs the modules, each made to export what is wanted from it. */
async function evaluate(constants: Constant[]): Promise<unknown[]> {
  const lines = constants.map(
    ({ file }, i) => `export { constant_${i} } from ${JSON.stringify(file)};`,
  );
  const load = ({ path: loaded }: { path: string }) => {
    const added = constants.map(({ file, path: [name] }, i) =>
      path.relative(file, loaded) ? "" : `export { ${name} as constant_${i} };`,
    );
    const contents = `${fs.readFileSync(loaded, "utf8")}\n${added.join("")}`;
    return { contents, loader: "ts" as const };
  };
  try {
    const { outputFiles } = await build({
      stdin: { contents: lines.join("\n"), resolveDir: process.cwd() },
      alias: ENGINE_MODULES,
      bundle: true,
      format: "esm",
      tsconfigRaw: {},
      write: false,
      logLevel: "silent",
      plugins: [
        {
          name: "export constants",
          setup: (bundler) => bundler.onLoad({ filter: /\.ts$/ }, load),
        },
      ],
    });
    const module = await import(
      `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
    );
    return constants.map((_, i) => module[`constant_${i}`]);
  } catch (error) {
    const { firstUse } =
      constants.find(({ symbol }) => !isInEngine(symbol.valueDeclaration!)) ??
      constants[0];
    refuse(
      firstUse,
      `use a constant of a module that does not load on Node (${error})`,
      "Mend that, or move the constant to a module of its own",
    );
  }
}
