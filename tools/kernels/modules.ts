/** dist/xs: the engine as XS takes it. */
import fs from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../root.js";
import type { Translation } from "./translate.js";

export const SOURCE = path.join(PACKAGE_ROOT, "src");
export const HOST = path.join(PACKAGE_ROOT, "host");
export const BUILT = path.join(PACKAGE_ROOT, "dist", "xs");
export const BUILT_APP = path.join(BUILT, "app");
export const INDEX = path.join(BUILT, "kernels.json");

/** What kernels.json holds. `digest` is that of the source that it was made from. */
export type Built = Pick<Translation, "kernels" | "fieldNames"> & {
  digest: string;
};

export function typeScriptIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .sort()
    .map((name) => path.join(folder, name));
}

/** A module's TypeScript, with each kernel bound to its C. Every line stays where it was. */
export function withNativeKernels(
  { kernels }: Pick<Translation, "kernels">,
  file: string,
): string {
  let text = fs.readFileSync(file, "utf8");
  const own = kernels.filter(
    (kernel) => path.resolve(PACKAGE_ROOT, kernel.file) === file,
  );
  for (const { name, callback, start, end, isExported } of own.reverse()) {
    const binding = `const ${name} = native("${callback}");`;
    const newlines = text.slice(start, end).replace(/[^\n]/g, "");
    text = `${text.slice(0, start)}${isExported ? "export " : ""}${binding}${newlines}${text.slice(end)}`;
  }
  return text;
}
