import { expect } from "chai";
import {
  Button,
  Dialogue,
  Frame,
  Menu,
  buttonScheme,
  touchInput,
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

  it("ignores a player who was still firing when it opened", () => {
    const firing = times(20, [Button.Fire, Button.Fire, 0, 0, 0, 0]);
    expect(choices("keys", [...firing, rest])).to.eql([]);
  });

  it("says so if it does not fit", () => {
    expect(() => new Menu(hostOf("keys"), times(30, "Item"))).to.throw(
      RangeError,
      /use more columns/,
    );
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
