import fs from "node:fs";
import { writeWhole } from "../../../tools/files.js";
import { loadProject } from "../../../tools/project.js";
import { inPackage } from "./build.js";

export const { pack } = await loadProject(inPackage());

/** What `npm ci` leaves for the root manifest, in case the levels or the art have changed since. */
export function writeDemoPack() {
  const file = inPackage("build/game.pack");
  if (!fs.existsSync(file) || !fs.readFileSync(file).equals(pack))
    writeWhole(file, pack);
}
