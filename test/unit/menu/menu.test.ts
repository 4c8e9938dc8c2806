import { expect } from "chai";
import {
  Button,
  Dialogue,
  Frame,
  Menu,
  buttonScheme,
  touchInput,
  withKey,
  withTouch,
} from "../../../src/index.js";

const [A, B, C] = [1, 2, 4];
const ITEMS = ["One", "Two", "Three"];
const times = (ticks, input) => Array(ticks).fill(input);
const rest = times(12, 0);
const tap = (input) => [...times(4, input), ...rest];
const hold = (input) => [...times(30, input), ...rest];
const finger = (x, y) => withTouch(touchInput(x, y, 320, 240), x, y);
const hostOf = (controls) => ({ screen: new Frame(320, 240), controls });

/** What an open menu gives for these ticks of a board's buttons, or of inputs. */
function choices(controls, ticks, items = ITEMS, options = {}) {
  const menu = new Menu(hostOf(controls), items, options);
  const scheme = buttonScheme(controls) ?? ((input) => input);
  menu.open();
  return ticks.flat().flatMap((input) => {
    const chosen = menu.tick(scheme(input));
    menu.stayOpen();
    return chosen < 0 ? [] : items[chosen];
  });
}

describe("a menu", () => {
  it("goes round its items by keys", () => {
    const { Forward, Back, Fire, Use } = Button;
    const ticks = [
      rest,
      tap(Back),
      tap(Fire),
      tap(Forward),
      tap(Forward),
      hold(Use),
    ];
    expect(choices("keys", ticks)).to.eql(["Two", "Three"]);
  });

  it("works with three, two or one button, and a hold chooses once", () => {
    expect(
      choices("threeButtons", [rest, tap(C), tap(B), tap(A), hold(B)]),
    ).to.eql(["Two", "One"]);
    expect(
      choices("twoButtons", [rest, tap(A), tap(A | B), tap(A), hold(A | B)]),
    ).to.eql(["Three", "Two"]);
    expect(
      choices("oneButton", [rest, tap(A), hold(A), tap(A), hold(A)]),
    ).to.eql(["Two", "Three"]);
  });

  it("does not move when one of two buttons lands or lifts before the other", () => {
    for (let early = 0; early <= 6; early++) {
      for (let late = 0; late <= 6; late++) {
        for (const both of [3, 20]) {
          const chord = [
            times(early, A),
            times(both, A | B),
            times(late, B),
            rest,
          ];
          expect(choices("twoButtons", [rest, ...chord, tap(A | B)])).to.eql([
            "One",
            "One",
          ]);
        }
      }
    }
  });

  it("chooses the item that is drawn under a finger, whatever zone that is", () => {
    const digits = [..."1234567890"];
    const host = hostOf("touch");
    const options = { title: "Code", columns: 3, accent: 1 };
    const menu = new Menu(host, digits, options);
    digits.forEach((digit, i) => {
      menu.open(i);
      menu.draw();
      // The middle of the lit key is the mean of the accent that the others lack.
      const lit = host.screen.pixels.slice();
      menu.open((i + 1) % digits.length);
      menu.draw();
      const own = [...lit.keys()].filter(
        (at) => lit[at] === 1 && host.screen.pixels[at] !== 1,
      );
      const mean = (of) =>
        Math.round(own.reduce((sum, at) => sum + of(at), 0) / own.length);
      const middle = finger(
        mean((at) => at % 320),
        mean((at) => Math.floor(at / 320)),
      );
      expect(choices("touch", [rest, tap(middle)], digits, options)).to.eql([
        digit,
      ]);
    });
    const slideOff = [rest, times(3, finger(160, 120)), tap(finger(2, 2))];
    expect(choices("touch", slideOff)).to.eql([]);
  });

  it("ignores what was down as it opened, or went down in its first quarter second", () => {
    expect(choices("keys", [hold(Button.Fire)])).to.eql([]);
    expect(choices("keys", [times(6, 0), hold(Button.Fire)])).to.eql([]);
    expect(choices("touch", [hold(finger(160, 120))])).to.eql([]);
    for (const [controls, walk] of [
      ["oneButton", A],
      ["twoButtons", A | B],
      ["threeButtons", B],
    ]) {
      const menu = new Menu(hostOf(controls), ITEMS);
      const scheme = buttonScheme(controls);
      times(20, walk).forEach(scheme);
      menu.open();
      for (const input of hold(walk)) menu.tick(scheme(input));
      expect([menu.isOpen, menu.picked], controls).to.eql([true, 0]);
    }
  });

  it("heeds a press beside a key or a thumb that stays down", () => {
    const { Forward, Fire, Use } = Button;
    const beside = (held, press) => [
      times(12, held),
      times(3, held | press),
      times(3, held),
    ];
    expect(choices("keys", beside(Forward, Fire))).to.eql(["One"]);
    expect(choices("touch", beside(finger(160, 9), Use))).to.eql(["One"]);
    expect(choices("touch", beside(Forward, finger(160, 120)))).to.eql(["Two"]);
  });

  it("takes a typed key for an item of one character, or one that names it", () => {
    const items = ["1", "c", { text: "Rub out", key: "\b" }, "12"];
    const typed = [..."1C\b21"].map((key) => withKey(0, key.charCodeAt(0)));
    expect(choices("keys", typed, items)).to.eql(["1", "c", items[2], "1"]);
  });

  it("asks first, with No picked out", () => {
    const { Back, Fire, TurnRight } = Button;
    const items = ["Stay", { text: "Quit", ask: "Lose it all?" }];
    const asked = [rest, tap(Back), tap(Fire)];
    expect(choices("keys", [...asked, tap(Fire)], items)).to.eql([]);
    expect(
      choices("keys", [...asked, tap(TurnRight), tap(Fire)], items),
    ).to.eql([items[1]]);
  });

  it("says so if it is too wide", () => {
    expect(() => new Menu(hostOf("keys"), ["Wide".repeat(20)])).to.throw(
      RangeError,
      /shorter items/,
    );
  });
});

describe("a long menu", () => {
  const LONG = Array.from({ length: 30 }, (_, i) => `Item ${i}`);
  const ACCENT = 1;

  /** The rows of the screen that the picked item's bar covers. */
  function litRows(menu, { screen }) {
    menu.draw();
    const rows = Array.from(
      { length: menu.height - 2 },
      (_, i) => menu.y + 1 + i,
    );
    return rows.filter(
      (y) => screen.pixels[y * screen.width + menu.x + 1] === ACCENT,
    );
  }

  for (const [width, height] of [
    [320, 240],
    [240, 113],
  ]) {
    it(`keeps the picked item in sight on ${width}×${height}, and a tap there chooses it`, () => {
      const host = { screen: new Frame(width, height), controls: "touch" };
      const menu = new Menu(host, LONG, {
        title: "Bag",
        accent: ACCENT,
        stays: true,
      });
      const play = (inputs) =>
        inputs.map((it) => menu.tick(it)).filter((it) => it >= 0);
      menu.open();
      play(rest);
      expect(menu.y).to.be.at.least(0);
      expect(menu.y + menu.height).to.be.at.most(height);
      for (let item = 0; item <= LONG.length; item++) {
        const rows = litRows(menu, host);
        expect(rows.length).to.be.at.least(24);
        expect(play(tap(withTouch(0, width >> 1, rows[12])))).to.eql([
          item % LONG.length,
        ]);
        play(tap(Button.Back));
      }
    });
  }

  it("is dragged by a finger, which then chooses nothing", () => {
    const drag = (from, to) => [
      ...Array.from({ length: 11 }, (_, i) =>
        finger(160, from + ((to - from) * i) / 10),
      ),
      ...rest,
    ];
    const [top, bottom] = [tap(finger(160, 20)), tap(finger(160, 225))];
    const up = drag(220, 20);
    expect(choices("touch", [rest, top, up, up, up, up, bottom], LONG)).to.eql([
      "Item 0",
      "Item 29",
    ]);
    expect(choices("touch", [rest, up, drag(20, 230), top], LONG)).to.eql([
      "Item 0",
    ]);
  });

  it("turns a page at a tap on its scroll bar", () => {
    const { x, width } = new Menu(hostOf("touch"), LONG);
    const bar = (y) => tap(finger(x + width - 8, y));
    const [top, bottom] = [tap(finger(160, 20)), tap(finger(160, 225))];
    const [last, next, first] = choices(
      "touch",
      [rest, bottom, bar(200), top, bar(40), top],
      LONG,
    );
    expect(LONG.indexOf(next)).to.equal(LONG.indexOf(last) + 1);
    expect(first).to.equal("Item 0");
  });

  it("runs on while an arrow is held, as a short one does not", () => {
    const ticks = [rest, hold(Button.Back), tap(Button.Fire)];
    expect(choices("keys", ticks, LONG)).to.eql(["Item 7"]);
    expect(choices("keys", ticks)).to.eql(["Two"]);
  });
});

describe("a dialogue", () => {
  const ways = {
    keys: Button.Use,
    touch: finger(9, 9),
    threeButtons: B,
    twoButtons: A | B,
    oneButton: A,
  };
  for (const [controls, press] of Object.entries(ways)) {
    it(`shows each page and then closes, by ${controls}`, () => {
      const host = hostOf(controls);
      const dialogue = new Dialogue(host, { lines: 2 });
      const scheme = buttonScheme(controls) ?? ((input) => input);
      const pages = new Set();
      dialogue.say("Un\ndeux\ntrois\nquatre\ncafé: $5");
      const open = [rest, tap(press), tap(press), tap(press)].map((ticks) => {
        ticks.forEach((input) => dialogue.tick(scheme(input)));
        dialogue.draw();
        pages.add(host.screen.hash());
        return dialogue.isOpen;
      });
      expect(open).to.eql([true, true, true, false]);
      expect(pages.size).to.equal(3);
    });
  }
});
