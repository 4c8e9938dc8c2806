/** A game of twenty of the demo's dungeons, each of which the player has been through and left changed. */
import { KINDS } from "../../demo/kinds.js";
import { Act, Art } from "../../demo/textures.js";
import { ENDLESS_THEMES } from "../../demo/themes.js";
import {
  type Actor,
  Automap,
  Button,
  Dungeon,
  type Machine,
  ONE,
  Random,
  Role,
  Stage,
  centreOf,
} from "pococaster";

export const FLOORS = 20;

export function descent(machine: Pick<Machine, "pack" | "screen">) {
  const first = machine.pack.levelCount;
  const dungeon = new Dungeon();
  const random = new Random(1);
  const state = {
    name: "Wren",
    gold: 0,
    health: 100,
    bag: Array<number>(24).fill(0),
    quests: { rats: false, crown: false, ghost: false },
    random,
  };
  const foe = {
    data: { mood: 0 },
    think(actor: Actor) {
      if (actor.solid && stage.actors.isNear(actor, 6 * ONE))
        stage.actors.chase(actor, ONE >> 4);
    },
  };
  const stage: Stage = new Stage(machine, {
    state,
    remembers: true,
    kinds: {
      ...KINDS,
      skeleton: { ...KINDS.skeleton, ...foe },
      warlock: { ...KINDS.warlock, ...foe },
    },
    makeLevel(number) {
      const depth = number - first;
      const theme = ENDLESS_THEMES[depth % ENDLESS_THEMES.length];
      return dungeon.generate(theme, depth, depth >> 1);
    },
    onExit: () => false,
  });
  const automap = new Automap(stage.world);

  /** The player goes to two things in three and takes each that can be, and kills two foes in three. The rest are hurt, and give chase. */
  function explore(): void {
    const { things, actors, player } = stage;
    things.forEach((_type, value, role, x, y, id) => {
      if (!random.chance(67)) return;
      player.place({
        x: centreOf(x >> 12),
        y: centreOf(y >> 12),
        angle: id << 9,
      });
      automap.tick(player);
      for (let i = 0; i < 4; i++) stage.tick(Button.Forward);
      if (value === 0 || role === Role.Obstacle) return;
      things.remove(id);
      state.gold += value;
      state.bag[random.below(state.bag.length)]++;
    });
    for (const actor of actors.list.slice(0, actors.count)) {
      actor.health--;
      (actor.data as typeof foe.data).mood = random.below(3);
      if (!random.chance(67)) continue;
      actor.solid = false;
      actor.texture = Art.skeleton + Act.Dead;
    }
  }

  return {
    stage,
    /** Goes down to a floor, from 0. */
    enter: (floor: number) => stage.load(first + floor),
    explore,
  };
}
