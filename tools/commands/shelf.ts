/** What `install` does with a board that it has reached. Each gives the text to show. */
import { mismatchOf } from "../../host/player/cartridge.js";
import type { Flash, Progress } from "../../sim/install/link.js";
import {
  type Shelved,
  freeBytesOf,
  kilobytes,
  readShelf,
  removeGame,
  sendGame,
} from "../../sim/install/shelf.js";
import { tabulate } from "./wording.js";
import { boardNamed } from "../boards/firmware/board.js";
import { quote } from "../reading/lines.js";
import type { CartridgeFile } from "../boards/cartridge/file.js";
import { shortageOf } from "../boards/cartridge/memory.js";

export async function install(
  flash: Flash,
  cartridge: CartridgeFile,
  progress?: Progress,
): Promise<string> {
  const shelf = await readShelf(flash);
  const mismatch = mismatchOf(cartridge, shelf.player);
  if (mismatch) {
    throw new Error(
      `${mismatch}. Make both with one pococaster and one SDK: "pococaster flash --player" keeps the board's games and saves`,
    );
  }
  const shortage = shortageOf(cartridge, boardNamed(shelf.player.board));
  if (shortage) throw new Error(shortage);
  const sent = await sendGame(flash, shelf, cartridge, progress);
  return `Installed "${cartridge.title}": ${kilobytes(sent)} of its ${kilobytes(cartridge.bytes)} had to be sent.`;
}

export async function list(flash: Flash): Promise<string> {
  const shelf = await readShelf(flash);
  const { player, games, bytes } = shelf;
  const rows = games.map((game) => [
    game.title,
    game.owners[0],
    kilobytes(game.room),
    mismatchOf(game, player) ? "made for another player" : "",
  ]);
  return [
    `A player for ${player.board}, with pococaster ${player.engine} and XS ${player.xs}.`,
    rows.length > 0 ? tabulate(rows, [2]) : "It has no games.",
    `${kilobytes(freeBytesOf(shelf))} of ${kilobytes(bytes)} are free.`,
  ].join("\n");
}

/** `wanted` is a game's id, or its title in any letter case. */
export async function remove(flash: Flash, wanted: string): Promise<string> {
  const { games } = await readShelf(flash);
  const byId = games.filter(({ owners }) => owners[0] === wanted);
  const found =
    byId.length > 0
      ? byId
      : games.filter(
          ({ title }) => title.toLowerCase() === wanted.toLowerCase(),
        );
  if (found.length !== 1) {
    const cause = found.length
      ? `several games are called ${quote(wanted)}: give the id of one`
      : `the board has no game called ${quote(wanted)}`;
    const line = ({ title, owners }: Shelved) => `\n  ${title} (${owners[0]})`;
    throw new Error(cause + (found.length ? found : games).map(line).join(""));
  }
  await removeGame(flash, found[0]);
  return `Removed "${found[0].title}". Its saves stay on the board.`;
}
