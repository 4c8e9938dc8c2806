/** A game's code as XS takes it, made by the SDK's compiler and linker alone. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { SLOT_BYTES } from "../../running/bench/capacity.js";
import type { Forms } from "../../building/kernels/forms.js";
import { ENGINE_MODULES } from "../../building/kernels/modules.js";
import { bundle } from "../../building/project/bundle.js";
import { type Sdk, runTool } from "../sdk/sdk.js";
import { bundleForCartridge } from "./bundle.js";

/** The name that host/player/shelf.ts imports. */
const MODULE = "cartridge";

const NAME_BYTES = 16;

export interface Code {
  archive: Uint8Array;
  /** What the top level of its modules keeps, which an app would have in flash. */
  slots: number;
  chunkBytes: number;
  /** Its sources. */
  files: string[];
}

/** With no game, the code runs the viewer. */
export async function compileGame(
  sdk: Sdk,
  game: string | undefined,
  forms: Forms,
): Promise<Code> {
  const { script, files } = await bundleForCartridge(game, forms);
  return inScratch(sdk, async (tools) => {
    const code = tools.compile(MODULE, script);
    const archive = tools.link("mc.xsa", "-a", code);
    return {
      archive,
      ...(await measure(tools, code)),
      files,
    };
  });
}

/** XS's major and minor version. Code of another does not run. */
export function xsVersionOf(sdk: Sdk): Promise<string> {
  return inScratch(sdk, async ({ compile, link }) =>
    versionIn(link("mc.xsa", "-a", compile("empty", ""))),
  );
}

// An archive is atoms, each of which starts with its length and its name.

export function versionIn(archive: Uint8Array): string {
  return archive.subarray(16, 18).join(".");
}

function namesIn(archive: Buffer): string[] {
  let at = 8;
  while (archive.toString("latin1", at + 4, at + 8) !== "SYMB") {
    at += archive.readUInt32BE(at);
  }
  const end = at + archive.readUInt32BE(at);
  return archive.toString("utf8", at + 10, end).split("\0");
}

/** The linker runs the modules that it preloads, and writes out what they leave as C. */
async function measure({ compile, link }: Tools, code: string) {
  const engine: string[] = [];
  for (const [name, file] of Object.entries(ENGINE_MODULES)) {
    const { script } = await bundle(file, { entryPoints: [file] });
    engine.push(compile(name, script));
  }
  const [before, after] = [compile("empty", "export default () => {};"), code]
    .map((module) => [...engine, module].flatMap((it) => ["-p", it, it]))
    .map((args) => heldBy(link("mc.xs.c", ...args).toString()));
  // Each name that is new to the player takes a slot too, and its letters a chunk.
  const known = new Set(namesIn(link("mc.xsa", "-a", ...engine)));
  const names = namesIn(link("mc.xsa", "-a", code)).filter(
    (it) => !known.has(it),
  );
  return {
    slots: Math.max(after.slots - before.slots, 0) + names.length,
    chunkBytes:
      after.chunkBytes - before.chunkBytes + names.length * NAME_BYTES,
  };
}

function heldBy(source: string) {
  const count = (name: string) =>
    Number(new RegExp(`#define ${name} (\\d+)`).exec(source)![1]);
  const total = (pattern: RegExp) =>
    [...source.matchAll(pattern)].reduce((sum, [, size]) => sum + +size, 0);
  // The linker lays an array's items among the slots, and a running XS in a chunk.
  const items = total(/\.array = \{ [^,]+, (\d+)/g);
  return {
    slots: count("mxHeapCount") - count("mxKeysCount") - items,
    chunkBytes: items * SLOT_BYTES + total(/\.bufferInfo = \{ +(\d+)/g),
  };
}

interface Tools {
  /** Gives the name of the module's bytecode, for `link`. */
  compile(name: string, script: string): string;
  /** Gives one of the files that it makes. */
  link(result: string, ...args: string[]): Buffer;
}

async function inScratch<T>(sdk: Sdk, work: (tools: Tools) => Promise<T>) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pococaster-"));
  const run = (tool: string, ...args: string[]) =>
    runTool(sdk, tool, args, folder);
  try {
    return await work({
      compile(name, script) {
        const file = path.join(folder, `${name}.js`);
        fs.mkdirSync(path.dirname(file), { recursive: true });
        fs.writeFileSync(file, script);
        run("xsc", `${name}.js`, "-e", "-o", path.dirname(name));
        return path.normalize(`${name}.xsb`);
      },
      link(result, ...args) {
        run("xsl", "-b", ".", "-o", ".", ...args);
        return fs.readFileSync(path.join(folder, result));
      },
    });
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
