/** A job as the folder of files that an engine runs it from. */
import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Module } from "./modules.js";
import { type Job, UNCOUNTED } from "./rig.js";
import { RIG } from "./toolchain.js";

/** The modules that give a program its screen. */
export const SCREEN_ON_XS = join(RIG, "guest/screen.ts");
export const SCREEN_ON_NODE = join(RIG, "guest/frame.ts");

/** Writes a job's files in a new folder. The modules start with its program and its screen. */
export async function layOut(job: Job, modules: Module[], home: string) {
  const folder = await mkdtemp(join(home, "job-"));
  const main = `import program from "${modules[0].name}";
    import { addScreen } from "${modules[1].name}";
    export default function (rig) {
      rig.input = ${JSON.stringify(job.input)};
      rig.isInterpreted = ${!!job.isInterpreted};
      addScreen(rig);
      rig.measure("${UNCOUNTED}", () => {});
      program(rig);
    }`;
  const files = {
    ...job.files,
    ...Object.fromEntries(modules.map(({ name, code }) => [name, code])),
    "main.js": main,
    "package.json": '{ "type": "module" }',
  };
  for (const [name, contents] of Object.entries(files)) {
    await writeFile(join(folder, name), contents);
  }
  return folder;
}
