/** What `npm ci`, `npm pack` and an install from git run: builds dist/, the kernels' C and the demo's pack. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "esbuild";
import { formsFor, pluginOf } from "./building/kernels/forms.js";
import { PACKAGE_ROOT } from "./root.js";

function node(...args: string[]): void {
  // All to stderr, because `npm pack` prints its result on stdout.
  const { status } = spawnSync(process.execPath, args, {
    cwd: PACKAGE_ROOT,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Deletes the declarations that no public name leads to. */
function keepPublicDeclarations(): void {
  const kept = new Set(
    [
      "dist/src/index",
      "dist/src/circle/index",
      "dist/tools/index",
      "host/exports/host",
    ].map((name) => path.join(PACKAGE_ROOT, `${name}.d.ts`)),
  );
  for (const file of kept) {
    const text = fs.readFileSync(file, "utf8");
    for (const [, name] of text.matchAll(/["'](\.\.?\/[^"']*)\.js["']/g)) {
      kept.add(path.resolve(path.dirname(file), `${name}.d.ts`));
    }
  }
  for (const file of declarations().filter((each) => !kept.has(each))) {
    fs.rmSync(file);
  }
}

function declarations(): string[] {
  return fs
    .readdirSync(dist, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".d.ts"))
    .map((name) => path.join(dist, name));
}

const dist = path.join(PACKAGE_ROOT, "dist");
const cli = path.join(dist, "tools", "cli.js");

// The first `npx pococaster` in a checkout links it, which would build it all again.
const { npm_command: command, npm_lifecycle_event: event } = process.env;
if (command === "exec" && event === "prepare" && fs.existsSync(cli)) {
  process.exit(0);
}

// tsc would leave the output of a source that has gone.
fs.rmSync(dist, { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
node(tsc, "--emitDeclarationOnly");
// Every project keeps a copy of the package, so the comments are in the declarations alone.
await build({
  entryPoints: declarations().map((file) =>
    path.join(PACKAGE_ROOT, path.relative(dist, file).replace(/d\.ts$/, "ts")),
  ),
  outbase: PACKAGE_ROOT,
  outdir: dist,
  plugins: [pluginOf(await formsFor("script", undefined))],
});
keepPublicDeclarations();
fs.chmodSync(cli, 0o755);
node(cli, "pack");
