import { Dungeon, HASH_SEED, mixAll } from "../../../src/index.js";
import { THEME } from "../../unit/dungeon/theme.js";

export default function (rig) {
  const dungeon = new Dungeon();
  [0, 1, 2, -1, 12345, 0x7fffffff].forEach((seed, i) => {
    const { words } = dungeon.generate(THEME, seed, i * 2);
    rig.report(`seed ${seed}`, mixAll(HASH_SEED, words));
  });
}
