import { z } from "zod";
import { literalPath } from "../../reading/find-file.js";
import { readJson } from "../../reading/json.js";

/** The module that a project's file names as its game, without reading its levels or its art. */
export function gameOfProject(file: string): string | undefined {
  const { game } = readJson(
    file,
    z.object({ game: z.string().optional() }),
  ).value;
  return game && literalPath(game, file);
}
