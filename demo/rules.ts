/** What the stage is told: each kind, joined to what it does. */
import {
  type Actor,
  type Body,
  type Cell,
  Dungeon,
  type Fixed,
  Role,
  type Rules,
  type Screen,
  type StageKind,
  type TileKind,
  type Used,
  layOut,
  mix,
} from "pococaster";
import { enlist, think } from "./enemies.js";
import {
  leave,
  takeBombs,
  takeGold,
  takeKey,
  takePotion,
  use,
} from "./hero.js";
import { KINDS, type KindName } from "./kinds.js";
import { type Doer, FIRST_ENDLESS, type Quest } from "./quest.js";
import { ENDLESS_THEMES } from "./themes.js";
import {
  burn,
  explode,
  landBolt,
  landBomb,
  landHex,
  scorch,
} from "./weapons.js";

/** The stage reads the getters only as it is made, so what they give need not stay in memory. */
export class KeepRules implements Rules {
  readonly hasBombs = true;

  readonly state: Quest;
  private readonly screen: Screen;
  private readonly dungeon = new Dungeon();

  constructor(quest: Quest, screen: Screen) {
    this.state = quest;
    this.screen = screen;
  }

  get view() {
    // A view more than twice as wide as it is tall would otherwise cut off heads.
    const { width, height } = layOut(this.screen);
    return { width, height, fov: width > height * 2 ? 74 : 64 };
  }

  get kinds() {
    return kindsOf(this.state);
  }

  get spare() {
    return { actors: 3, projectiles: 8 };
  }

  makeLevel(chapter: number) {
    const rank = chapter - FIRST_ENDLESS;
    const theme = ENDLESS_THEMES[rank % ENDLESS_THEMES.length];
    return this.dungeon.generate(theme, mix(this.state.seed, rank), rank);
  }

  onTake(_type: number, value: number, role: Role): void {
    if (role === Role.Key) takeKey(this.state, value);
  }

  onUse(used: Used, _: unknown, x: Cell, y: Cell, what: TileKind): void {
    use(this.state, used, what, this.state.stage.level.keyAt(x, y));
  }

  onExit(): false {
    return leave(this.state);
  }
}

function doing(name: KindName, deeds: StageKind): StageKind {
  return Object.freeze({ ...KINDS[name], ...deeds });
}

const WITH_DEEDS = Object.freeze({
  skeleton: doing("skeleton", { start: enlist }),
  warlock: doing("warlock", { start: enlist }),
  king: doing("king", { start: enlist }),
  coins: doing("coins", { take: takeGold }),
  chest: doing("chest", { take: takeGold }),
  potion: doing("potion", { take: takePotion }),
  bombs: doing("bombs", { take: takeBombs }),
  bolt: doing("bolt", { land: landBolt }),
  hex: doing("hex", { land: landHex }),
  bomb: doing("bomb", { land: landBomb }),
});

/** A kind that does something inherits all but its quest and its `think`. */
function kindsOf(quest: Quest): Record<KindName, StageKind> {
  const kinds = { ...KINDS, ...WITH_DEEDS };
  const add = (name: KindName, own: StageKind | Doer) =>
    (kinds[name] = Object.setPrototypeOf({ ...own }, kinds[name]));
  const hurt = (body: Body, away: Fixed) => scorch(quest, body, away);
  const enemy = { quest, think: (actor: Actor) => think(quest, actor) };
  for (const name of Object.keys(WITH_DEEDS) as KindName[])
    add(name, KINDS[name].health ? enemy : { quest });
  add("fuse", { think: (fuse) => explode(quest, fuse, hurt) });
  add("spark", { think: (spark) => burn(quest, spark, 1) });
  add("blast", { think: (blast) => burn(quest, blast, 3) });
  return kinds;
}
