import { expect } from "chai";
import {
  Button,
  Dialogue,
  Frame,
  Menu,
  Screens,
  buttonScheme,
  label,
  touchInput,
  withKey,
  withTouch,
} from "../../../src/index.js";

const { Back, Fire, Forward, Map, TurnRight, Use } = Button;
const ESC = withKey(0, 27);
const times = (ticks, input) => Array(ticks).fill(input);
const rest = times(12, 0);
const tap = (input) => [...times(3, input), ...rest];
const finger = (x, y) => withTouch(touchInput(x, y, 320, 240), x, y);
const [GRASS, BAR, TITLE] = [1, 2, 3];

/** A game of a green view above a bar, with a title, a pause menu, a bag and a dialogue. */
function start(
  controls = "keys",
  { callsOver = true, extraMenu = false } = {},
) {
  const screen = new Frame(320, 240);
  const machine = {
    screen,
    controls,
    pointerWanted: 0,
    wantPointer: () => machine.pointerWanted++,
  };
  const send = (colour, y, height, over) => {
    screen.begin(0, y, 320, height);
    screen.fill(colour, 0, y, 320, height);
    over?.();
    screen.end();
  };
  const state = { inputs: [], idle: 0, potions: 2, pies: 1, cancelled: 0 };
  const screens = new Screens(machine);
  if (extraMenu) new Menu(screens, ["Extra"]);
  const talk = new Dialogue(screens);
  const title = new Menu(
    screens,
    ["Play", { text: "Help", stays: true, choose: () => talk.say("Walk.") }],
    {
      mustChoose: true,
      backdrop: (over) => send(TITLE, 0, 240, over),
    },
  );
  const good = (name) => ({
    text: name,
    value: () => state[name],
    when: () => state[name] > 0,
    choose: () => state[name]--,
  });
  const bag = new Menu(screens, [good("pies"), good("potions")], {
    stays: true,
  });
  const pause = new Menu(
    screens,
    [
      "Carry on",
      { text: "Bag", stays: true, choose: () => bag.open() },
      { text: "Give up", ask: "Lose this run?", choose: () => title.open() },
    ],
    { onCancel: () => state.cancelled++ },
  );
  const app = screens.app({
    view: { width: 320, height: 200 },
    pause,
    tick: (input) => state.inputs.push(input),
    idle: () => state.idle++,
    draw(over, isNew) {
      send(GRASS, 0, 200, callsOver ? over : undefined);
      if (isNew) send(BAR, 200, 40);
    },
    hash: () => state.potions,
    bookmark: () => [state.potions],
    resume: ([potions]) => void (state.potions = potions),
  });
  const scheme = buttonScheme(controls) ?? ((input) => input);
  const play = (...inputs) => {
    for (const input of inputs.flat()) app.tick(scheme(input));
    app.draw();
  };
  const boxes = { title, pause, bag, talk };
  const open = () => Object.keys(boxes).filter((name) => boxes[name].isOpen);
  const at = (x, y) => screen.pixels[y * 320 + x];
  return { ...boxes, machine, screen, screens, app, state, play, open, at };
}

describe("a stack of screens", () => {
  it("stops the game under a screen, and goes back down as each closes", () => {
    const { play, open, state } = start();
    play(Forward, tap(Map), tap(Back), tap(Fire));
    expect(open()).to.eql(["pause", "bag"]);
    play(ESC, rest);
    expect(open()).to.eql(["pause"]);
    expect([state.inputs, state.idle]).to.eql([[Forward], 57]);
    play(tap(Map), Forward);
    expect([open(), state.cancelled]).to.eql([[], 1]);
    expect(state.inputs.filter(Boolean)).to.eql([Forward, Forward]);
  });

  // prettier-ignore
  const pauses = {
    keys: [ESC, 0], touch: tap(finger(9, 230)),
    threeButtons: tap(5), twoButtons: [1, 2, 1].flatMap((it) => [...times(4, it), 0, 0]), oneButton: [1, 0, 1, 0, 1, 0],
  };
  for (const [controls, press] of Object.entries(pauses)) {
    it(`pauses and goes on by the same press, with ${controls}`, () => {
      const { play, open } = start(controls);
      play(press, rest, rest);
      expect(open()).to.eql(["pause"]);
      play(press, rest, rest);
      expect(open()).to.eql([]);
    });
  }

  it("does not let go of a menu that must be answered", () => {
    const { play, open, title } = start();
    title.open();
    play(rest, tap(Map), ESC, tap(finger(2, 2)));
    expect(open()).to.eql(["title"]);
  });

  it("pauses over a fight, which rests on the foot of the view", () => {
    const { play, open, screens, pause } = start();
    const options = {
      y: "bottom",
      mustChoose: true,
      onCancel: () => pause.open(),
    };
    const fight = new Menu(screens, ["Hit", "Flee"], options);
    fight.open();
    play(rest, tap(Map));
    expect([open(), fight.y + fight.height]).to.eql([["pause"], 200]);
    play(tap(Map));
    expect([open(), fight.isOpen]).to.eql([[], true]);
  });

  it("loses nothing to a player who keeps pressing, and gives up for one who means it", () => {
    const { play, open } = start();
    play(tap(Map), tap(Forward), times(20, [Fire, 0, 0, 0]).flat(), rest);
    expect(open()).to.eql(["pause"]);
    const other = start();
    other.play(tap(Map), tap(Forward), tap(Fire), tap(TurnRight), tap(Fire));
    expect(other.open()).to.eql(["title"]);
  });

  it("keeps the second of a double tap from the game, but not a thumb that stays or a key that walks", () => {
    for (let gap = 1; gap < 8; gap++) {
      for (const press of [finger(160, 66), Fire]) {
        const { play, open, state } = start();
        play(tap(Map), press, 0, times(gap - 1, 0), times(5, press), rest);
        expect([open(), state.inputs.filter(Boolean)], `${gap}`).to.eql([
          [],
          [],
        ]);
      }
    }
    const { play, state, talk } = start();
    talk.say("Hello");
    play(times(12, Forward), Forward | Use, Forward, Forward);
    expect(state.inputs).to.eql([Forward]);
    play(times(20, finger(160, 9)));
    expect(state.inputs.at(-1)).to.equal(finger(160, 9));
  });

  for (const [controls, press] of Object.entries({
    keys: Fire,
    touch: finger(9, 9),
    threeButtons: 2,
    twoButtons: 3,
    oneButton: 1,
  })) {
    it(`closes a dialogue at four taps a second, with ${controls}, and then goes on`, () => {
      const { play, open, talk, bag } = start(controls);
      talk.say("Hello", () => bag.open());
      for (let taps = 0; taps < 6 && talk.isOpen; taps++)
        play(times(3, press), times(4, 0));
      expect(open()).to.eql(["bag"]);
    });
  }

  it("frees the mouse for a menu, and not for a dialogue alone", () => {
    const { play, talk, pause, machine } = start();
    talk.say("Hello");
    play(rest);
    expect(machine.pointerWanted).to.equal(0);
    pause.open();
    play(rest);
    expect(machine.pointerWanted).to.be.at.least(rest.length);
  });

  it("shows values as they change, drops what has run out, and can be left when empty", () => {
    const { play, open, bag, state, screen } = start();
    bag.open(1);
    play(rest);
    const pictures = new Set([screen.hash()]);
    for (const left of [
      [1, 1],
      [1, 0],
      [0, 0],
    ]) {
      play(tap(Fire));
      expect([state.pies, state.potions]).to.eql(left);
      pictures.add(screen.hash());
    }
    expect([pictures.size, open()]).to.eql([4, ["bag"]]);
    play(tap(Fire));
    expect([open(), state.pies]).to.eql([[], 0]);
  });

  it("keeps boxes in the view, draws a backdrop under all above it, and then has the bar sent again", () => {
    const { play, title, talk, at, screens } = start();
    title.open();
    play(rest, tap(Back), tap(Fire));
    expect(talk.y + talk.height).to.be.within(190, 200);
    expect([at(0, 0), at(0, 239)]).to.eql([TITLE, TITLE]);
    expect(at(talk.x, talk.y)).to.not.equal(TITLE);
    screens.closeAll();
    play(0);
    expect([at(talk.x, talk.y), at(0, 239)]).to.eql([GRASS, BAR]);
  });

  it("shows the same for a game that does not call `over`", () => {
    const [one, other] = [true, false].map((callsOver) => {
      const { play, screen } = start("keys", { callsOver });
      play(tap(Map), tap(Forward), tap(Fire));
      return screen.hash();
    });
    expect(one).to.equal(other);
  });

  it("runs a game's own screen, which a press or Map closes", () => {
    const { play, screens, state } = start();
    const seen = [];
    screens.open({ draw: () => seen.push("drawn") });
    play(rest, tap(Use));
    expect(screens.isOpen).to.equal(false);
    screens.open({
      draw: () => seen.push("drawn"),
      tick: (input) => input && seen.push(input),
    });
    play(rest, Use);
    play(tap(Map));
    expect([screens.isOpen, seen]).to.eql([false, [Use, "drawn"]]);
    expect(state.inputs.filter(Boolean)).to.eql([]);
  });

  it("hashes what is open and picked", () => {
    const { play, app } = start();
    const hashes = [[], tap(Map), tap(Back)].map(
      (inputs) => (play(inputs), app.hash()),
    );
    expect(new Set(hashes).size).to.equal(3);
  });

  it("carries its menus over a reload, but not a question", () => {
    const first = start();
    first.play(tap(Map), tap(Back), tap(Fire), tap(Back), tap(Fire));
    const second = start();
    second.title.open();
    second.app.resume(first.app.bookmark());
    for (const game of [first, second]) game.play(rest);
    expect([second.open(), second.state.potions]).to.eql([["pause", "bag"], 1]);
    expect(second.screen.hash()).to.equal(first.screen.hash());

    first.play(ESC, rest, tap(Back), tap(Fire));
    second.app.resume(first.app.bookmark());
    expect([first.app.openScreens(), second.app.openScreens()]).to.eql([2, 1]);

    const edited = start("keys", { extraMenu: true });
    edited.app.resume(first.app.bookmark());
    expect([edited.open(), edited.state.potions]).to.eql([[], 1]);
  });

  it("wraps a long question, inside the view", () => {
    const { screens } = start();
    const menu = new Menu(screens, ["Yes"], {
      title: label("Are you sure? ".repeat(9)),
    });
    menu.open();
    expect(menu.height).to.be.within(60, 200);
    expect(menu.width).to.be.at.most(320);
  });
});
