/** Runs the command line as a user does, in folders that the tests make. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { PACKAGE_ROOT } from "../../tools/root.js";

/** Node's arguments for the command line of this checkout, from its sources. */
export const FROM_SOURCE = [
  "--import",
  import.meta.resolve("tsx"),
  path.join(PACKAGE_ROOT, "tools/cli.ts"),
];

const SCRATCH = fs.mkdtempSync(
  path.join(fs.realpathSync(os.tmpdir()), "pococaster-"),
);
process.once("exit", () => fs.rmSync(SCRATCH, { recursive: true }));

/** A new folder outside the checkout, with some files in it. */
export function folderWith(files = {}) {
  const folder = fs.mkdtempSync(path.join(SCRATCH, "test-"));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

export function runCommand(cwd, ...args) {
  const options = { cwd, encoding: "utf8", timeout: 50000 };
  return spawnSync(process.execPath, [...FROM_SOURCE, ...args], options);
}

/** Starts `pococaster play`, and waits until it prints its address. */
export async function serve(cwd, args = [], cli = FROM_SOURCE) {
  const child = spawn(process.execPath, [...cli, "play", ...args], { cwd });
  const exited = once(child, "close");
  const server = {
    url: "",
    output: "",
    stop: () => (child.kill(), exited),
  };
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        server.output += text;
        server.url ||= /http:\S+(?= )/.exec(server.output)?.[0] ?? "";
        if (server.url) resolve();
      });
    }
    exited.then(() => reject(new Error(`play has ended:\n${server.output}`)));
  });
  return server;
}
