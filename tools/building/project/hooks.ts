/** Has Node load some modules from the text that register.ts gives it. */
import type { InitializeHook, LoadHook } from "node:module";

let modules: Map<string, string>;

export const initialize: InitializeHook<typeof modules> = (given) => {
  modules = given;
};

export const load: LoadHook = (url, context, next) => {
  const source = modules.get(url.replace(/\?.*/, ""));
  return source === undefined
    ? next(url, context)
    : { format: "module", source, shortCircuit: true };
};
