/** Where the engine's source and its translation are, and the forms that a module takes on each host. */
import fs from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../../root.js";

export const SOURCE = path.join(PACKAGE_ROOT, "src");
export const HOST = path.join(PACKAGE_ROOT, "host");
export const BUILT = path.join(PACKAGE_ROOT, "dist", "xs");
export const BUILT_APP = path.join(BUILT, "app");
/** It is written after all that it lists. */
export const APP_MANIFEST = path.join(BUILT_APP, "manifest.json");
export const INDEX = path.join(BUILT, "kernels.json");

/** The source of what a game may import. */
export const ENGINE_MODULES: Record<string, string> = {
  pococaster: path.join(SOURCE, "index.ts"),
  "pococaster/circle": path.join(SOURCE, "circle", "index.ts"),
};

/** The name by which an edited module knows sim/kernel-checks.ts. */
export const CHECKS = "$kernel";

/** Puts some text in place of what lies between two places. */
export type Edit = [start: number, end: number, text: string];

/**
 * How a host runs kernels: as `script`, with the cuts of script.ts; `checked`,
 * with its checks too; or `native`, with each bound to its C.
 */
export type Form = "script" | "checked" | "native";

/** The edits of each file that has any, by its path from the root of the package. */
export type Edits = Record<string, Partial<Record<Form, Edit[]>> | undefined>;

export function keyOfFile(file: string): string {
  return path.relative(PACKAGE_ROOT, file).replaceAll(path.sep, "/");
}

export function typeScriptIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .sort()
    .map((name) => path.join(folder, name));
}

/** A module's TypeScript in some form. Every line stays where it was. */
export function inForm(form: Form, all: Edits, file: string): string {
  const own = all[keyOfFile(file)];
  const text = fs.readFileSync(file, "utf8");
  let done = 0;
  const pieces = (own?.[form] ?? own?.script ?? []).map(([start, end, put]) => {
    const newlines = text.slice(start, end).replace(/[^\n]/g, "");
    const piece = text.slice(done, start) + put + newlines;
    done = end;
    return piece;
  });
  return pieces.join("") + text.slice(done);
}
