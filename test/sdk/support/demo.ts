import fs from "node:fs";
import { writeWhole } from "../../../tools/reading/files.js";
import { loadProject } from "../../../tools/building/project.js";
import { writeForMcconfig } from "../../../tools/boards/sdk/app.js";
import { benchmarkFiles } from "../../../tools/boards/sdk/benchmark.js";
import { inPackage } from "./build.js";

const project = await loadProject(inPackage());
export const { pack } = project;
export const benchmark = await benchmarkFiles(project);

/** What `npm ci` leaves for the root manifest, in case the levels or the art have changed since. */
export async function writeDemoPack() {
  const file = inPackage("build/game.pack");
  if (!fs.existsSync(file) || !fs.readFileSync(file).equals(pack))
    writeWhole(file, pack);
  await writeForMcconfig(file, project, console.error);
}
