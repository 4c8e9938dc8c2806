/** Go down three floors for a dead king's crown, and bring it back. */
import * as pc from "pococaster";
import { Button, ONE } from "pococaster";
import { MOVES, approach, face, glide, isStill, steer } from "./grid.js";
import { CROWN, ITEMS, LANTERN } from "./items.js";
import { BUTTONS, CHINK, makeMenus } from "./menus.js";
import { type Data, firstState } from "./state.js";

const USING = Button.Forward | Button.Fire | Button.Use;

/** At the top of a module, and frozen, these take none of a board's RAM. */
const dataOf = (name: string, attack: number, gold: number): Data =>
  Object.freeze({ x: 0, y: 0, turn: 0, dazed: 0, name, attack, gold });
const RAT = dataOf("rat", 3, 3);
const SKELETON = dataOf("skeleton", 5, 6);
const GHOST = dataOf("ghost", 7, 0);
const CHEST = dataOf("chest", 0, 20);
const PEDLAR = dataOf("pedlar", 0, 0);

const game: pc.Game = (machine) => {
  const { pack, screen } = machine;
  const state = firstState();
  const { bag, move } = state;

  const think = (actor: pc.Actor<Data>) => glide(stage, actor, actor.data);
  const use = (_: unknown, foe?: pc.Actor<Data>) => (state.foe = foe);
  const take = (item: number) => bag[item]++;
  const [small, low] = [ONE >> 2, (ONE * 3) >> 2];

  const stage: pc.Stage = new pc.Stage(machine, {
    view: { ...pc.layOut(screen), fov: 90 },
    state,
    remembers: true,
    spare: { actors: 0 },
    kinds: {
      rat: { data: RAT, health: 5, think, use, size: low },
      skeleton: { data: SKELETON, health: 9, think, use },
      ghost: {
        data: GHOST,
        health: 24,
        think,
        use,
        opacity: ONE >> 1,
        light: 3,
      },
      chest: { data: CHEST, health: 1, use: loot, size: low },
      pedlar: { data: PEDLAR, health: 1, use: () => menus.shop.open() },
      gold: { size: small, take: () => (state.gold += 8) },
      ...Object.fromEntries(
        ITEMS.map(({ name }, value) => [name, { size: small, value, take }]),
      ),
    },
    onLoad: () => (move.x = move.y = move.turn = 0),
    onTake: () => machine.play(CHINK),
    onUse(used, object, x, y) {
      if (used === pc.Used.Opened) stage.world.holdDoor(x, y);
      else if (used === pc.Used.Locked) talk.say("It is locked.");
      else if (object) talk.say(object.text("says"));
    },
    onExit(ladder) {
      const floor = stage.levelNumber;
      if (ladder!.name === "down") stage.load(floor + 1, "up");
      else if (floor > 0) stage.load(floor - 1, "down");
      else if (!bag[CROWN]) talk.say("You came for the crown.");
      else menus.endGame(`You are out, with the crown and ${state.gold} gold.`);
      return false;
    },
  });
  const { actors, player } = stage;
  const automap = new pc.Automap(stage.world);
  const menus = makeMenus(machine, stage, state, automap);
  const { screens, talk, fight } = menus;

  function loot(_: unknown, chest?: pc.Actor<Data>) {
    const { data } = chest!;
    talk.say(data.gold ? `You find ${data.gold} gold.` : "It is empty.");
    state.gold += data.gold;
    data.gold = 0;
    chest!.texture = pack.texture("emptied");
  }

  /** When the hero steps, so does each monster that sees them. When they stand, one beside them attacks. */
  function moveMonsters(isStep: boolean) {
    for (let i = 0; i < actors.count; i++) {
      const actor = actors.list[i] as pc.Actor<Data>;
      const { data } = actor;
      if (!data.attack) continue;
      if (data.dazed > 0) data.dazed -= isStep ? 1 : 0;
      else if (!isStep && actors.isNear(actor, ONE)) state.foe ??= actor;
      else if (isStep && actors.sees(actor, 4 * ONE))
        approach(stage, actor, move);
    }
  }

  /** Begins the hero's next move. A step that leads nowhere uses what is in the way, and then this gives Use. */
  function act(input: pc.Input): pc.Input {
    moveMonsters(false);
    const { foe } = state;
    if (foe) {
      face(player, move, pc.atan2(foe.y - player.y, foe.x - player.x));
      if (!isStill(move)) return 0;
      fight.title = pc.label(`A ${foe.data.name}!`);
      fight.open();
    } else if (input & Button.Special) menus.inventory.open();
    else if (steer(stage, move, input)) moveMonsters(true);
    else if (isStill(move) && input & USING) return Button.Use;
    return 0;
  }

  function shine() {
    stage.view.setGlow(bag[LANTERN] ? 31 : 20, (bag[LANTERN] ? 7 : 3) * ONE);
  }

  return screens.app({
    ...stage.app,
    buttons: BUTTONS,
    pause: menus.camp,
    bar: new pc.StatusBar(machine, [
      { icon: pack.image("heart"), value: () => state.health },
      { icon: pack.image("gold"), value: () => state.gold },
      { text: "Floor", value: () => stage.levelNumber + 1 },
    ]),
    tick(input) {
      const isFree = isStill(move);
      const wish = state.waiting || (isFree ? input : input & ~state.held);
      state.waiting = isFree ? 0 : wish & MOVES;
      state.held = input & MOVES;
      const using = isFree ? act(wish) : 0;
      glide(stage, player, move);
      stage.tick(using);
      automap.tick(player);
      shine();
    },
    idle: shine,
  });
};

export default game;
