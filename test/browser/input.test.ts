import { expect } from "chai";
import { BOARDS } from "../../boards/table.js";
import { Button, touchX, touchY, turnOf } from "../../src/index.js";
import { BUTTONS } from "../../src/input/input.js";
import {
  newPage,
  openGame,
  until,
  useChromium,
  waitFrames,
} from "../support/browser.js";
import { folderWith, serve } from "../support/command.js";

/** A game that keeps what it is given where a test can see it, and fills the whole screen. */
const PROBE = `
export default (machine) => {
  const { screen } = machine;
  const inputs = [];
  Object.assign(globalThis, { machine, inputs });
  return {
    tick(input) {
      inputs.push(input);
      if (globalThis.isPointing) machine.wantPointer();
    },
    draw() {
      screen.begin(0, 0, screen.width, screen.height);
      screen.end();
    },
  };
};`;

const BEEP = "{ fromHertz: 500, toHertz: 500, milliseconds: 100 }";
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

describe("the page as a machine", () => {
  useChromium();
  let server;
  before(async () => {
    const project = {
      "pococaster.json": '{"game": "game.js"}',
      "game.js": PROBE,
    };
    server = await serve(folderWith(project), ["--port", "0"]);
  });
  after(() => server?.stop());

  const openBoard = (id, options) =>
    openGame(`${server.url}?board=${id}`, options);
  const latest = async (page) => {
    await waitFrames(page, 3);
    return (await page.evaluate("inputs.at(-1)")) & BUTTONS;
  };
  /** Each press since the last call, once however long it was held. */
  const presses = async (page) => {
    await waitFrames(page, 10);
    const all = await page.evaluate("inputs.splice(0)");
    const inputs = all.map((input) => input & BUTTONS);
    return inputs.filter((input, i) => input && input !== inputs[i - 1]);
  };
  const pointAt = async (page, selector, across = 0.5, down = 0.5) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width * across, y: y + height * down };
  };

  describe("keys", () => {
    it("gives the button that the page's help says", async () => {
      const page = await openGame(server.url);
      // prettier-ignore
      const meanings = {
        ArrowUp: "Forward", ArrowDown: "Back", w: "Forward", s: "Back",
        ArrowLeft: "TurnLeft", ArrowRight: "TurnRight", a: "StrafeLeft", d: "StrafeRight",
        r: "LookUp", f: "LookDown", Space: "Fire", e: "Use", b: "Special", m: "Map", q: "Jump",
      };
      const help = await page.locator("#key-help kbd").allInnerTexts();
      expect(help).to.have.length(Object.keys(meanings).length);
      for (const [key, name] of Object.entries(meanings)) {
        await page.keyboard.down(key);
        expect(await latest(page), key).to.equal(Button[name]);
        await page.keyboard.up(key);
      }
      expect(await latest(page)).to.equal(0);
    });

    it("loses no tap, even of three between two ticks", async () => {
      const page = await openGame(server.url);
      await page.evaluate(`
        for (let i = 0; i < 6; i++) {
          dispatchEvent(new KeyboardEvent(i % 2 ? "keyup" : "keydown", { code: "Space" }));
        }`);
      expect(await presses(page)).to.eql(Array(3).fill(Button.Fire));
    });

    it("holds a button until the last of its keys is up", async () => {
      const page = await openGame(server.url);
      await page.keyboard.down("w");
      await page.keyboard.press("ArrowUp");
      expect(await latest(page)).to.equal(Button.Forward);
    });

    it("lets go of everything when the window loses the focus", async () => {
      const page = await openGame(server.url);
      await page.keyboard.down("w");
      expect(await latest(page)).to.equal(Button.Forward);
      await page.evaluate(`dispatchEvent(new Event("blur"))`);
      expect(await latest(page)).to.equal(0);
    });

    it("leaves shortcuts to the browser, and is not caught by the toolbar", async () => {
      const page = await openGame(server.url);
      await page.click("#sound");
      await page.keyboard.press("Control+a");
      await page.keyboard.press("Space");
      expect(await presses(page)).to.eql([Button.Fire]);
      expect(await page.getAttribute("#sound", "aria-pressed")).to.equal(
        "false",
      );
    });
  });

  describe("the mouse", () => {
    const turned = async (page) =>
      (await page.evaluate("inputs")).reduce((sum, it) => sum + turnOf(it), 0);

    it("is captured by a click, and then fires, uses and turns", async () => {
      const page = await openGame(server.url);
      const { x, y } = await pointAt(page, "#screen");
      await page.mouse.click(x, y);
      await until(() => page.evaluate("document.pointerLockElement !== null"));
      const buttons = () => presses(page);
      expect(await buttons()).to.eql([]);
      for (const [button, name] of [
        ["left", "Fire"],
        ["right", "Use"],
      ]) {
        await page.mouse.down({ button });
        await page.mouse.up({ button });
        expect(await buttons()).to.eql([Button[name]]);
      }
      // The browser's test interface reports no true movement for a captured mouse.
      await page.dispatchEvent("#screen", "mousemove", { movementX: -50 });
      await until(async () => (await turned(page)) < 0);
    });

    it("is freed for a game that wants its pointer, and tells where it clicks", async () => {
      const page = await openGame(server.url);
      const { x, y } = await pointAt(page, "#screen", 0.251, 0.751);
      await page.mouse.click(x, y);
      await until(() => page.evaluate("document.pointerLockElement !== null"));
      await page.evaluate("globalThis.isPointing = true");
      await until(() => page.evaluate("document.pointerLockElement === null"));
      await presses(page);
      await page.mouse.click(x, y);
      await waitFrames(page, 10);
      const [click] = await page.evaluate("inputs.filter(Boolean)");
      expect([touchX(click), touchY(click), click & BUTTONS]).to.eql([
        80, 180, 0,
      ]);
      expect(await page.evaluate("document.pointerLockElement")).to.equal(null);
    });

    it("turns by dragging where it cannot be captured", async () => {
      const page = await openGame(server.url);
      await page.evaluate(
        "void (Element.prototype.requestPointerLock = () => Promise.reject())",
      );
      const { x, y } = await pointAt(page, "#screen");
      await page.mouse.move(x - 100, y);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 100, y, { steps: 5 });
      await waitFrames(page, 3);
      expect(((await turned(page)) * 360) / 65536).to.be.closeTo(13, 1);
    });
  });

  describe("touch", () => {
    it("takes a tap in each zone", async () => {
      const page = await openGame(server.url, PHONE);
      for (const [across, down, input] of [
        [0.5, 0.1, Button.Forward],
        [0.1, 0.4, Button.TurnLeft],
        [0.5, 0.4, Button.Fire],
        [0.9, 0.9, Button.Special],
      ]) {
        const { x, y } = await pointAt(page, "#screen", across, down);
        await page.touchscreen.tap(x, y);
        expect(await presses(page)).to.eql([input]);
      }
      await page.tap("#touch-help >> text=step right");
      expect(await presses(page)).to.eql([Button.StrafeRight]);
    });

    it("follows two fingers as they slide, until they are cancelled", async () => {
      const page = await openGame(server.url, PHONE);
      const session = await page.context().newCDPSession(page);
      const touch = async (type, ...places) => {
        const touchPoints = [];
        for (const [id, place] of places.entries()) {
          touchPoints.push({
            id,
            ...(await pointAt(page, "#screen", ...place)),
          });
        }
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
        return latest(page);
      };
      const { Forward, Fire, TurnRight } = Button;
      expect(await touch("touchStart", [0.5, 0.1], [0.5, 0.4])).to.equal(
        Forward | Fire,
      );
      expect(await touch("touchMove", [0.5, 0.1], [0.9, 0.4])).to.equal(
        Forward | TurnRight,
      );
      expect(await touch("touchCancel")).to.equal(0);
    });
  });

  describe("boards", () => {
    it("acts as each one: its size and its controls", async () => {
      const page = await openGame(server.url);
      for (const { id, width, height, controls } of BOARDS) {
        await page.selectOption("#board", id);
        const seen = await page.evaluate(`[
          machine.screen.width, document.getElementById("screen").height, machine.controls]`);
        expect(seen, id).to.eql([width, height, controls]);
        const buttons = {
          oneButton: "A",
          twoButtons: "A,A+B,B",
          threeButtons: "A,B,C,A+C",
        };
        expect(
          String(await page.locator("#buttons > *").allInnerTexts()),
        ).to.equal(buttons[controls] ?? "");
      }
      await page.reload();
      await waitFrames(page, 1);
      expect(await page.inputValue("#board")).to.equal(BOARDS.at(-1).id);
    });

    it("gives a touch board the mouse as a finger, and no keys", async () => {
      const page = await openBoard("moddable_two");
      await page.keyboard.press("w");
      const { x, y } = await pointAt(page, "#screen", 0.9, 0.4);
      await page.mouse.click(x, y);
      expect(await presses(page)).to.eql([Button.TurnRight]);
    });

    it("gives a board's buttons by key and by pointer", async () => {
      const page = await openBoard("m5stack");
      await page.keyboard.press("ArrowUp");
      await page.keyboard.press("b");
      expect(await presses(page)).to.eql([Button.Fire]);
      await page.hover("#buttons >> text=/^C$/");
      await page.mouse.down();
      await until(() => page.evaluate(`inputs.at(-1) === ${Button.TurnRight}`));
      await page.mouse.up();
      expect(await latest(page)).to.equal(0);
    });

    it("draws only as often as the bus allows, and ticks at the same rate", async () => {
      const page = await newPage();
      await page.clock.install();
      await page.goto(`${server.url}?board=m5stack_core2`);
      await until(() => page.evaluate("inputs.length > 0"));
      await page.clock.pauseAt(Date.now() + 3600_000);
      const counts = `[+document.getElementById("frames").textContent, inputs.length]`;
      const [frames, ticks] = await page.evaluate(counts);
      await page.clock.runFor(5000);
      const after = await page.evaluate(counts);
      const { bus } = BOARDS.find(({ id }) => id === "m5stack_core2");
      const wire = bus.hertz / (320 * 240 * 16);
      expect(wire).to.be.below(28);
      expect((after[0] - frames) / 5).to.be.closeTo(wire, 1);
      expect((after[1] - ticks) / 5).to.be.closeTo(30, 1);
      expect(await page.textContent("#bus")).to.equal(wire.toFixed(0));
    });
  });

  describe("sound", () => {
    const heard = async (page) => {
      await page.keyboard.press("x");
      await waitFrames(page, 10);
      await page.evaluate(`{
        window.wave = [];
        AudioBufferSourceNode.prototype.start = function () {
          wave.push(...this.buffer.getChannelData(0));
        };
        machine.play(${BEEP});
      }`);
      await waitFrames(page, 15);
      const wave = await page.evaluate("wave");
      const rises = wave.filter((level, i) => level > 0 && !(wave[i - 1] > 0));
      return [wave.filter(Boolean).length / 24_000, rises.length];
    };

    it("plays at the right length and pitch, until it is switched off", async () => {
      const page = await openGame(server.url);
      expect(await heard(page)).to.eql([0.1, 50]);
      await page.click("#sound");
      expect(await heard(page)).to.eql([0, 0]);
    });

    it("is silent on a board with no speaker", async () => {
      expect(await heard(await openBoard("moddable_two"))).to.eql([0, 0]);
    });
  });

  describe("saves", () => {
    it("keeps them over a reload, and reports one that is damaged", async () => {
      const page = await openGame(server.url);
      await page.evaluate(`machine.save("best", [7, -1])`);
      await page.reload();
      await waitFrames(page, 1);
      expect(await page.evaluate(`machine.load("best")`)).to.eql([7, -1]);

      await page.evaluate(`{
        const key = localStorage.key(0);
        localStorage[key] = btoa(atob(localStorage[key]).slice(0, -1) + "x");
      }`);
      expect(await page.evaluate(`machine.load("best")`)).to.equal(undefined);
      expect(await page.innerText("#notice")).to.match(/"best".*damaged/);
      await waitFrames(page, 2);
    });

    it("hides them from a recording, and leaves them as they were", async () => {
      const page = await openGame(server.url);
      await page.evaluate(`machine.save("best", [7])`);
      await page.click("#record");
      expect(await page.evaluate(`machine.load("best")`)).to.equal(undefined);
      await page.evaluate(`machine.save("best", [9])`);
      await page.click("#record");
      expect(await page.evaluate(`machine.load("best")`)).to.eql([7]);
    });
  });
});
