/** Which board a project is flashed to: the one that is named, or the one that it remembers. */
import { BOARDS, type Board } from "../../../boards/table.js";
import { MEGABYTE, readText } from "../../reading/files.js";
import { parseJson } from "../../reading/json.js";
import { quote } from "../../reading/lines.js";
import { Problem } from "../../problem.js";
import { addSettings } from "../../building/project/settings.js";

/** The board with this target's name, such as `cyd` or `esp32/cyd`. Throws with a list of them. */
export function boardNamed(name: string): Board {
  const board = lookUp(name);
  if (!board) throw new Error(unknown(name));
  return board;
}

/** The "board" of a pococaster.json. Throws with a list of boards if there is none. */
export function rememberedBoard(
  projectFile: string | undefined,
  command = "flash",
): Board {
  const setting = projectFile && readSetting(projectFile);
  if (!setting) {
    throw new Error(
      `name your board, as in "pococaster ${command} --board cyd" or "npm run ${command} -- --board cyd".\n${listBoards()}`,
    );
  }
  const board = lookUp(setting.name);
  if (!board) throw new Problem(setting.place, unknown(setting.name));
  return board;
}

/** The same, for a command that can do without one. */
export function boardIfRemembered(projectFile: string): Board | undefined {
  return lookUp(readSetting(projectFile)?.name ?? "");
}

/** Sets "board" in a pococaster.json, and leaves the rest as it was written. Was that a change? */
export function rememberBoard(projectFile: string, board: Board): boolean {
  if (readSetting(projectFile)?.name === board.id) return false;
  addSettings(projectFile, { board: board.id });
  return true;
}

function readSetting(file: string) {
  const { value, placeOf } = parseJson(file, readText(file, MEGABYTE));
  const { board } = value as { board?: string };
  return board === undefined
    ? undefined
    : { name: board, place: placeOf("board") };
}

function lookUp(name: string): Board | undefined {
  const wanted = name.toLowerCase();
  return BOARDS.find(({ id, platform }) => [id, platform].includes(wanted));
}

function unknown(name: string): string {
  return `there is no board called ${quote(name)}.\n${listBoards()}`;
}

function listBoards(): string {
  const width = Math.max(...BOARDS.map(({ id }) => id.length));
  const rows = BOARDS.map(({ id, name }) => `  ${id.padEnd(width)}  ${name}`);
  return ["The boards are:", ...rows].join("\n");
}
