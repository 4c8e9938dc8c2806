import { expect } from "chai";
import { Choice, Mode } from "../../../demo/modes.js";
import { SAVE_NAME, Saved } from "../../../demo/progress.js";
import { FIRST_ENDLESS } from "../../../demo/quest.js";
import { Button, decodeRecord } from "../../../src/index.js";
import {
  choose,
  finger,
  handsFor,
  offeredBy,
  pressing,
} from "../../demo/hands.js";
import { switchOn, writtenBy } from "../../demo/play.js";

const SCHEMES = ["keys", "touch", "threeButtons", "twoButtons", "oneButton"];
const AT_THE_THRONE = [2, 340, 3, 0, 0, 4];

function player(controls, saved, size = {}) {
  const saves = new Map(saved ? [[SAVE_NAME, saved]] : []);
  const { app, machine } = switchOn({ controls, saves, ...size });
  const hands = handsFor(controls, machine.screen);
  const play = (inputs) => inputs.forEach((input) => app.tick(input));
  const wish = (input, ticks, mode = app.mode) => {
    for (; ticks > 0 && app.mode === mode; ticks--) app.tick(hands(input));
  };
  const wait = (ticks) => play(Array(ticks).fill(0));
  return {
    app,
    machine,
    quest: app.quest,
    play,
    wish,
    wait,
    pick(item) {
      while (!app.menu.isOpen) app.tick(0);
      play(choose(machine, app.menu, item));
    },
    answer(isYes) {
      const { question } = app.menu;
      expect(question.isOpen).to.equal(true);
      play(choose(machine, question, +isYes));
    },
    /** Ends the level as walking into its exit does. */
    clear() {
      app.quest.isCleared = true;
      app.tick(0);
    },
    die() {
      app.quest.health = 0;
      app.tick(0);
    },
  };
}

for (const controls of SCHEMES) {
  describe(`the demo's menus, with ${controls}`, () => {
    it("do what each item says, after death and after victory", () => {
      for (const [end, item, mode, chapter] of [
        ["die", Choice.TryAgain, Mode.Playing, 2],
        ["die", Choice.Title, Mode.Title, 0],
        ["clear", Choice.Endless, Mode.Playing, FIRST_ENDLESS],
        ["clear", Choice.Title, Mode.Title, 0],
      ]) {
        const one = player(controls, AT_THE_THRONE);
        one.pick(Choice.Continue);
        one[end]();
        one.pick(item);
        expect([one.app.mode, one.quest.chapter]).to.eql([mode, chapter]);
      }
    });

    it("ask before a new game replaces a saved place", () => {
      const { app, machine, quest, pick, answer, clear } = player(
        controls,
        AT_THE_THRONE,
      );
      pick(Choice.StartOver);
      answer(false);
      expect(app.mode).to.equal(Mode.Title);
      expect([...machine.saves.get(SAVE_NAME)]).to.eql(AT_THE_THRONE);
      pick(Choice.StartOver);
      answer(true);
      expect([app.mode, quest.chapter]).to.eql([Mode.Playing, 0]);
      clear();
      expect(machine.saves.get(SAVE_NAME)[Saved.Chapter]).to.equal(1);
    });

    it("pause, carry on, and go back to the title", () => {
      const { app, quest, pick, answer, wish, wait } = player(controls);
      pick(Choice.NewGame);
      wish(0, 20);
      wish(Button.Map, 60);
      expect(app.mode).to.equal(Mode.Paused);
      const paused = quest.stage.hash();
      wait(50);
      expect(quest.stage.hash()).to.equal(paused);
      pick(Choice.CarryOn);
      expect(app.mode).to.equal(Mode.Playing);
      wish(0, 20);
      wish(Button.Map, 60);
      pick(Choice.GiveUp);
      expect(app.mode).to.equal(Mode.Paused);
      answer(true);
      expect(app.mode).to.equal(Mode.Title);
    });

    it("show the result to a player who was firing as they died", () => {
      for (const gap of [0, 3, 10, 20]) {
        const { app, pick, wish, die } = player(controls);
        pick(Choice.NewGame);
        wish(Button.Fire, 20);
        die();
        while (app.mode === Mode.Dead && app.age < 45) {
          wish(Button.Fire, 4);
          wish(0, gap);
        }
        expect(app.mode, `gaps of ${gap}`).to.equal(Mode.Dead);
      }
    });

    it("ask before leaving a descent, and not a level that has been saved", () => {
      for (const [start, leave] of [
        [Choice.NewGame, Choice.Title],
        [Choice.Endless, Choice.GiveUp],
      ]) {
        const { app, pick, clear, wait } = player(controls);
        pick(start);
        clear();
        wait(50);
        expect(offeredBy(app.menu)).to.eql([Choice.GoOn, leave]);
      }
    });

    it("count secrets over the whole game, as gold is, even through power-off", () => {
      const first = player(controls);
      first.pick(Choice.NewGame);
      first.quest.secretsFound += 2;
      first.clear();
      const one = player(controls, first.machine.saves.get(SAVE_NAME));
      one.pick(Choice.Continue);
      one.quest.secretsFound++;
      one.die();
      one.pick(Choice.TryAgain);
      one.quest.secretsFound++;
      one.clear();
      one.pick(Choice.GoOn);
      one.clear();
      expect(one.app.mode).to.equal(Mode.Won);
      expect(writtenBy(one)).to.include("Secrets found: 3");
    });

    it("give the depth that was reached as the best", () => {
      const one = player(controls);
      one.pick(Choice.Endless);
      one.clear();
      one.pick(Choice.GoOn);
      one.die();
      expect(writtenBy(one)).to.include("Depth 2");
      one.pick(Choice.Title);
      one.app.menu.picked = Choice.Endless;
      expect(writtenBy(one)).to.include("Best depth: 2");
    });

    it("say how to throw a bomb", () => {
      expect(writtenBy(player(controls))).to.include("BOMB");
    });
  });
}

describe("the demo's menus", () => {
  for (const size of [
    { width: 320, height: 240 },
    { width: 240, height: 135 },
  ]) {
    it(`act only on the word that is touched, at ${size.width}×${size.height}`, () => {
      const { app, play, wait } = player("touch", AT_THE_THRONE, size);
      const { menu } = app;
      for (let y = 4; y < menu.y; y += 16) {
        for (let x = 4; x < size.width; x += 16) {
          wait(10);
          play([finger(x, y, size), 0]);
          expect(app.mode, `${x}, ${y}`).to.equal(Mode.Title);
        }
      }
      // Carry on and Title lie over the zones of Map and Special.
      app.start(0, 0, 1, 0);
      for (const [across, mode] of [
        [(menu) => menu.x + 2, Mode.Playing],
        [(menu) => menu.x + menu.width - 3, Mode.Paused],
      ]) {
        wait(20);
        play([finger(4, size.height - 4, size), 0]);
        expect(app.mode).to.equal(Mode.Paused);
        wait(10);
        play([finger(across(menu), menu.y + 4, size), 0]);
        expect([app.mode, app.quest.bombs]).to.eql([mode, 1]);
        expect(menu.question.isOpen).to.equal(mode === Mode.Paused);
      }
    });
  }

  it("start what was picked when one of two buttons comes down, or up, before the other", () => {
    for (const first of [1, 2]) {
      for (let lead = 0; lead <= 5; lead++) {
        const { app, quest, play, wait } = player("twoButtons");
        const alone = Array(lead).fill(first);
        wait(10);
        play(pressing("twoButtons", [...alone, 3, 3, 3, ...alone, 0, 0, 0]));
        expect([app.mode, quest.chapter], `${lead} ticks`).to.eql([
          Mode.Playing,
          0,
        ]);
      }
    }
  });
});

describe("the demo's saved progress", () => {
  it("loads the place and the bests that version 0.1.0 saved", () => {
    // Its record of: at the crypt with 275 gold and 2 bombs; depth 4 cleared; 2,150 gold at best.
    const stored = decodeRecord(
      Uint8Array.from(
        Buffer.from(
          "01000000bdb0c84a0100000013010000020000000400000066080000",
          "hex",
        ),
      ).buffer,
    );
    const one = player("keys", stored);
    expect(writtenBy(one)).to.include("The Drowned Crypt");
    one.app.menu.picked = Choice.Endless;
    expect(writtenBy(one)).to.include("Best depth: 5");
    one.pick(Choice.Continue);
    const { chapter, gold, bombs } = one.quest;
    expect([chapter, gold, bombs]).to.eql([1, 275, 2]);
    one.clear();
    expect([...one.machine.saves.get(SAVE_NAME)]).to.eql([
      2, 275, 2, 5, 2150, 0,
    ]);
  });

  it("counts as none if it is damaged, so the menu has no Continue", () => {
    for (const saved of [
      [],
      [1],
      [3, 0, 0, 0, 0],
      [1, -5, 0, 0, 0],
      [1, 0, 99, 0, 0, 0],
      [1, "5", 0, 0, 0, 0],
      [1, 0, 0, 0, 0, 0, 0],
    ]) {
      const items = offeredBy(player("keys", saved).app.menu);
      expect(items, `${saved}`).to.eql([Choice.NewGame, Choice.Endless]);
    }
  });
});
