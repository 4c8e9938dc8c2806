/** dist/xs: the engine as XS takes it. An app's has C for its kernels, and a mod's has none. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../root.js";
import type { Translation } from "./translate.js";

export const SOURCE = path.join(PACKAGE_ROOT, "src");
export const HOST = path.join(PACKAGE_ROOT, "host");
export const BUILT = path.join(PACKAGE_ROOT, "dist", "xs");
export const BUILT_APP = path.join(BUILT, "app");
export const INDEX = path.join(BUILT, "kernels.json");

/** Only a checkout has the translator's source, and TypeScript to run it with. */
const TRANSLATOR = path.join(PACKAGE_ROOT, "tools", "kernels");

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

/** Describes dist/xs. In a checkout whose engine has changed, it builds that again first. */
export async function builtEngine(): Promise<Built> {
  const read = (): Built => JSON.parse(fs.readFileSync(INDEX, "utf8"));
  if (!fs.existsSync(TRANSLATOR)) return read();
  const hash = createHash("sha256");
  for (const file of [SOURCE, HOST, TRANSLATOR].flatMap(typeScriptIn)) {
    hash
      .update(path.relative(PACKAGE_ROOT, file))
      .update(fs.readFileSync(file));
  }
  const digest = hash.digest("hex");
  if (!fs.existsSync(INDEX) || read().digest !== digest) {
    await (await import("./build.js")).buildEngine(digest);
  }
  return read();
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
