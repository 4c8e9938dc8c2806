/** Runs check, cast, render and pack in this process, which is far quicker than starting one. */
import { Command } from "commander";
import { registerCast } from "../../tools/commands/cast.js";
import { registerCheck } from "../../tools/commands/check.js";
import { registerPack } from "../../tools/commands/pack.js";
import { registerRender } from "../../tools/commands/render.js";
import { shorten } from "./level-files.js";

/** What was printed, the exit status, and the message of what was thrown. */
export async function runCommand(...args) {
  const program = new Command()
    .exitOverride()
    .configureOutput({ writeErr() {} });
  for (const register of [
    registerCheck,
    registerCast,
    registerRender,
    registerPack,
  ]) {
    register(program);
  }
  const { log, error } = console;
  const { write } = process.stderr;
  const result = { stdout: "", stderr: "", error: undefined, status: 0 };
  console.log = (text) => (result.stdout += shorten(`${text}\n`));
  console.error = (text) => (result.stderr += shorten(`${text}\n`));
  process.stderr.write = (text) => (result.stderr += text);
  try {
    await program.parseAsync(args, { from: "user" });
    result.status = process.exitCode ?? 0;
  } catch (thrown) {
    Object.assign(result, { error: shorten(thrown.message), status: 1 });
  } finally {
    Object.assign(console, { log, error });
    process.stderr.write = write;
    process.exitCode = undefined;
  }
  return result;
}

export async function jsonOf(...args) {
  const { stdout, error } = await runCommand(...args, "--json");
  if (error) throw new Error(error);
  return JSON.parse(stdout);
}
