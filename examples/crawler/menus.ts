/** The screens that lie over the game, and what their choices do. */
import * as pc from "pococaster";
import { Menu, clamp, label } from "pococaster";
import { ITEMS, SWORD, bonusOf } from "./items.js";
import { FULL_HEALTH, type State } from "./state.js";

export const BUTTONS = Object.freeze({
  Fire: "Use",
  Special: "Bag",
  Map: "Camp",
});
export const CHINK = Object.freeze({
  fromHertz: 900,
  toHertz: 1500,
  milliseconds: 90,
});
const THUD = Object.freeze({
  fromHertz: 300,
  toHertz: 80,
  milliseconds: 120,
  noise: true,
});
// Labels that are made here stay in a board's flash.
const [GO_ON, NEW_GAME, HELP] = ["Go on", "New game", "Help"].map(label);
const [BAG, MAP, SAVE, LOAD] = ["Bag", "Map", "Save", "Load"].map(label);
const [QUIT, HIT, FLEE] = ["Quit", "Hit", "Flee"].map(label);
const NAMES = Object.freeze(ITEMS.map(({ name }) => label(name)));

export function makeMenus(
  machine: pc.Machine,
  stage: pc.Stage,
  state: State,
  automap: pc.Automap,
) {
  const { pack, screen } = machine;
  const { width, height } = stage.view;
  const { bag, dice } = state;
  let hasSave = machine.load("game") !== undefined;

  const screens = new pc.Screens(machine);
  const talk = new pc.Dialogue(screens);
  const title = new Menu(
    screens,
    [
      { text: GO_ON, when: () => hasSave, choose: load },
      { text: NEW_GAME, choose: () => stage.reset() },
      { text: HELP, stays: true, choose: help },
    ],
    { title: "The crawler", mustChoose: true },
  );
  const camp = new Menu(screens, [
    { text: BAG, choose: () => inventory.open() },
    { text: MAP, choose: () => screens.open({ draw: drawMap }) },
    { text: SAVE, choose: save },
    { text: LOAD, when: () => hasSave, ask: "Go back to it?", choose: load },
    {
      text: QUIT,
      ask: "Lose what is not saved?",
      choose: () => endGame("Farewell."),
    },
  ]);
  const inventory = new Menu(
    screens,
    itemsWith((item) => bag[item]),
    {
      title: "Your bag",
      when: (item) => bag[item] > 0,
      stays: true,
      choose: use,
    },
  );
  const shop = new Menu(
    screens,
    itemsWith((item) => ITEMS[item].price ?? 0),
    { title: "What will it be?", when: isForSale, stays: true, choose: buy },
  );
  const fight = new Menu(
    screens,
    [
      { text: HIT, choose: hit },
      { text: BAG, choose: () => inventory.open() },
      { text: FLEE, choose: flee },
    ],
    {
      title: "Fight!",
      columns: 3,
      y: "bottom",
      stays: true,
      mustChoose: true,
      onCancel: () => camp.open(),
    },
  );

  function save() {
    const isSaved = machine.save("game", stage.snapshot());
    hasSave ||= isSaved;
    talk.say(isSaved ? "Saved." : "There is no room to save.");
  }

  function load() {
    screens.closeAll();
    stage.restore(machine.load("game"));
  }

  function help() {
    talk.say(["Walk into things.", ...pc.helpFor(machine, BUTTONS)].join("\n"));
  }

  function drawMap() {
    screen.begin(0, 0, width, height);
    automap.draw(screen, stage.player, 0, 0, width, height);
    screen.end();
  }

  function itemsWith(value: (item: number) => number) {
    return ITEMS.map(({ name }, i) => ({
      text: NAMES[i],
      icon: pack.image(name),
      value,
    }));
  }

  /** One of each is enough, but for what gets used up. */
  function isForSale(item: number): boolean {
    const { price, heals, blasts } = ITEMS[item];
    return !!price && (!bag[item] || !!heals || !!blasts);
  }

  function buy(item: number) {
    const { price = 0, about } = ITEMS[item];
    if (state.gold < price) return talk.say(`${about} But you cannot pay.`);
    state.gold -= price;
    bag[item]++;
    machine.play(CHINK);
  }

  function use(item: number) {
    const { heals = 0, blasts = 0, about } = ITEMS[item];
    const isOfUse = heals ? state.health < FULL_HEALTH : blasts && state.foe;
    if (!isOfUse) return talk.say(about);
    bag[item]--;
    state.health = clamp(state.health + heals, 0, FULL_HEALTH);
    if (!state.foe) return;
    screens.closeAll();
    fight.open();
    trade(blasts, false);
  }

  function hit() {
    trade(dice.between(1, 3) + bonusOf(bag, "attack"), bag[SWORD] > 0);
  }

  function flee() {
    if (dice.chance(50)) return trade(0, false);
    state.foe!.data.dazed = 3;
    endFight("You break away. Run!");
  }

  /** One round of a fight: the hero's blow, and then the foe's. */
  function trade(blow: number, isSilver: boolean) {
    const foe = state.foe!;
    const { name, attack, gold } = foe.data;
    if (name === "ghost" && !isSilver) blow = 0;
    machine.play(THUD);
    foe.health -= blow;
    if (foe.health <= 0) {
      stage.actors.remove(foe);
      state.gold += gold;
      return endFight(`The ${name} is no more.`);
    }
    const force = dice.between(1, attack) - bonusOf(bag, "armour");
    const wound = clamp(force, 0, state.health);
    state.health -= wound;
    fight.title = label(`You do ${blow}, it does ${wound}`);
    if (state.health === 0) endGame(`The ${name} has got the better of you.`);
  }

  function endFight(words: string) {
    state.foe = undefined;
    screens.closeAll();
    talk.say(words);
  }

  function endGame(words: string) {
    screens.closeAll();
    title.open();
    talk.say(words);
  }

  title.open();
  return { screens, talk, camp, inventory, shop, fight, endGame };
}
