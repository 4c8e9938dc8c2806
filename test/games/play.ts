/** The rig's program: plays the games of some seeds, each restored once, on a board's stack. */
import { openFiles, playGame } from "./game.js";

export default function (rig) {
  const { seeds, ticks } = rig.input;
  const files = openFiles(rig);
  rig.actAsBoard?.(1024);
  for (const seed of seeds)
    playGame(rig, files, seed, ticks, {
      restores: [1 + ((seed * 37) % ticks)],
    });
}
