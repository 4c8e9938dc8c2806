/** Translates a module that a test has written, and calls its kernels in C. */
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { formsFor } from "../../tools/building/kernels/forms.js";
import { kernelsOfGame } from "../../tools/building/kernels/game.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { compileAddon, sanitizedEnvironment } from "./addon.js";

/** Gives a function that writes a module, two folders below the package's root. */
export function useModules() {
  let folder;
  let count = 0;
  before(() => {
    fs.mkdirSync(path.join(PACKAGE_ROOT, "build"), { recursive: true });
    folder = fs.mkdtempSync(path.join(PACKAGE_ROOT, "build", "programs-"));
  });
  after(() => fs.rmSync(folder, { recursive: true }));
  return (text) => {
    const file = path.join(folder, `module${count++}.ts`);
    fs.writeFileSync(file, text);
    return file;
  };
}

/** The module as Node runs it, on a host whose checks are "strict" or "wrapping". */
export async function asScript(file, host) {
  const forms = await formsFor(host, await kernelsOfGame([file]));
  const edited = file.replace(/ts$/, `${host}.ts`);
  fs.writeFileSync(edited, forms(file));
  return import(edited);
}

const CALLER = `
  const { deserialize, serialize } = require("v8");
  const kernels = require(process.argv[1]);
  const outcomes = deserialize(require("fs").readFileSync(0)).map(([name, ...values]) => {
    try {
      return { result: kernels[name](...values), values };
    } catch (error) {
      return { error: String(error), values };
    }
  });
  process.stdout.write(serialize(outcomes));`;

/**
 * Gives a function that takes calls, each `[name, ...arguments]`, and gives for
 * each its `result` or `error`, and its arguments' `values` afterwards.
 */
export async function inC(file, options) {
  const { header, source } = await kernelsOfGame([file]);
  const folder = path.dirname(file);
  fs.writeFileSync(path.join(folder, "kernels.c"), header + source);
  const addon = compileAddon(folder, { ...options, whose: "Game" });
  return (calls) =>
    deserialize(
      execFileSync(process.execPath, ["-e", CALLER, addon], {
        input: serialize(calls),
        env: sanitizedEnvironment(),
        maxBuffer: 1 << 28,
      }),
    );
}
