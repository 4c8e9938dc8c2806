/** A stage loads each of the demo's levels, or generates and loads eight dungeons. */
import { ENDLESS_THEMES } from "../../demo/themes.js";
import { Dungeon, Pack, Stage } from "../../src/index.js";
import type { Rig } from "../../tools/running/rig/rig.js";

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  const stage = new Stage({ pack, screen: rig.openScreen(320, 200) });
  const dungeon = new Dungeon();
  const isGenerated = rig.input === "generated";
  for (let i = 0; i < (isGenerated ? 8 : pack.levelCount); i++) {
    const theme = ENDLESS_THEMES[i % ENDLESS_THEMES.length];
    rig.measure("pococaster-loading", () =>
      stage.load(isGenerated ? dungeon.generate(theme, i, i * 2) : i),
    );
    rig.report(`state ${i}`, stage.hash());
  }
}
