/** The heist and Emberkeep as `export` writes them, played with keys, a mouse and two thumbs. */
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { replay } from "../../examples/heist/playthrough.js";
import { BODY_HEIGHT } from "../../src/index.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { newPage, until, useChromium } from "../support/browser.js";
import { folderWith, runCommand } from "../support/command.js";

const PHONE = {
  viewport: { width: 844, height: 390 },
  hasTouch: true,
  isMobile: true,
};

/** Runs a game unchanged, and shows a test its boxes, its words and its ticks. */
const watched = (game) => `
import { Dialogue, Menu, Playback } from "pococaster";
import game from ${JSON.stringify(game)};
const boxes = new Set();
for (const Box of [Menu, Dialogue]) {
  const { draw } = Box.prototype;
  Box.prototype.draw = function () {
    if (this.isOpen) boxes.add(this);
    draw.call(this);
  };
}
const text = (label) => label && new TextDecoder().decode(label.bytes);
export default (machine) => {
  const app = game(machine);
  Object.assign(globalThis, { app, machine, Playback, ticks: 0 });
  globalThis.shown = () => {
    boxes.clear();
    app.draw();
    const [box] = boxes;
    if (!(box instanceof Menu)) return box && { says: text(box.text) };
    const items = box.offered.slice(0, box.count).map((item) => text(box.items[item]));
    const { x, width, columns, cellHeight } = box;
    const places = items.map((_, i) => [
      x + ((i % columns) + 0.5) * (width / columns),
      box.itemsTop() + (Math.floor(i / columns) + 0.5) * cellHeight,
    ]);
    return { title: text(box.title), items, places };
  };
  return {
    buttons: app.buttons,
    tick: (input) => (ticks++, app.tick(input)),
    draw: () => app.draw(),
  };
};`;

function exportWatched(folder) {
  const read = fs.readFileSync(path.join(folder, "pococaster.json"), "utf8");
  const whole = (name) => path.resolve(folder, name);
  const project = JSON.parse(read, (key, value) =>
    typeof value === "string" && fs.existsSync(whole(value)) && key !== "title"
      ? whole(value)
      : value,
  );
  const home = folderWith({
    "pococaster.json": JSON.stringify({ ...project, game: "game.js" }),
    "game.js": watched(project.game),
  });
  const { status, stderr } = runCommand(home, "export", "-o", "game.html");
  expect(status, stderr).to.equal(0);
  return pathToFileURL(path.join(home, "game.html")).href;
}

/** A player at the page. The page's clock moves only by `wait`, so every press falls on a known tick. */
async function sitDown(url, options = {}, prepare = undefined) {
  const page = await newPage(options);
  await page.clock.install();
  await prepare?.(page);
  await page.goto(url);
  await until(() => page.evaluate("ticks > 0"));
  await page.clock.pauseAt(Date.now() + 3600_000);
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  const wait = (milliseconds = 600) => page.clock.runFor(milliseconds);
  const shown = () => page.evaluate("shown()");
  const onScreen = async ([across, down]) => {
    const { x, y, width } = await page.locator("#screen").boundingBox();
    return { x: x + (across * width) / 320, y: y + (down * width) / 320 };
  };
  const item = async (name) => {
    const { items, places } = await shown();
    expect(items).to.include(name);
    return onScreen(places[items.indexOf(name)]);
  };
  const pad = async (name) => {
    const box = await page.locator(`.pad >> text="${name}"`).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const down = (id, place) =>
    send("touchStart", [...fingers.set(id, { id, ...place }).values()]);
  const up = async (id) => {
    await send("touchEnd", [fingers.get(id)]);
    fingers.delete(id);
  };
  const tap = async (place, after = 600) => {
    await down(9, place);
    await wait(70);
    await up(9);
    await wait(after);
  };
  const press = async (key, after = 600) => {
    await page.keyboard.press(key);
    await wait(after);
  };
  const pose = () =>
    page.evaluate("[app.player.x, app.player.y, app.player.angle]");
  await wait();
  return { page, wait, shown, onScreen, item, pad, down, up, tap, press, pose };
}

describe("screens and menus in Chromium", function () {
  useChromium();
  let heist, emberkeep;
  before(() => {
    heist = exportWatched(path.join(PACKAGE_ROOT, "examples/heist"));
    emberkeep = exportWatched(PACKAGE_ROOT);
  });

  /** Plays the bot's win until something is true. */
  async function skipTo({ page, wait }, condition) {
    await page.evaluate(`{
      const inputs = new Playback([${replay}]);
      while (!(${condition})) {
        if (inputs.done) throw new Error("the bot never got there");
        app.tick(inputs.next());
      }
    }`);
    await wait();
  }
  const AT_KEYPAD = "app.openScreens() && shown().items?.length === 12";
  const isVaultOpening = async ({ shown }) =>
    /Voilà/.test((await shown()).says);

  describe("on a phone, with a thumb at rest", () => {
    for (const where of ["a pad", "the screen"]) {
      const rest = async ({ down, pad, onScreen, wait }) => {
        await down(
          0,
          where === "a pad" ? await pad("↺") : await onScreen([10, 90]),
        );
        await wait(1200);
      };

      it(`on ${where}, a tap does what its item says`, async () => {
        const one = await sitDown(heist, PHONE);
        const { tap, item, shown, pad, onScreen } = one;
        await rest(one);
        await tap(await item("Help"));
        expect((await shown()).says).to.include("Keep out of sight");
        await tap(await onScreen([160, 60]));
        await tap(await item("Break in"));
        expect(await shown()).to.equal(undefined);
        await tap(await pad("Pause"));
        await tap(await item("Carry on"));
        expect(await shown()).to.equal(undefined);
      });

      it(`on ${where}, the keypad takes 1789`, async () => {
        const one = await sitDown(heist, PHONE);
        await skipTo(one, AT_KEYPAD);
        await rest(one);
        for (const digit of "1789") await one.tap(await one.item(digit), 100);
        expect(await isVaultOpening(one)).to.equal(true);
      });
    }
  });

  describe("on a phone", () => {
    for (const pause of [0, 50]) {
      it(`loses no digit to taps that overlap, ${pause} ms apart`, async () => {
        const one = await sitDown(heist, PHONE);
        await skipTo(one, AT_KEYPAD);
        for (const [id, digit] of [..."1789"].entries()) {
          await one.down(id, await one.item(digit));
          await one.wait(pause);
          if (id > 0) await one.up(id - 1);
          await one.wait(pause);
        }
        await one.up(3);
        await one.wait();
        expect(await isVaultOpening(one)).to.equal(true);
      });
    }

    it("closes the first dialogue by a tap or a pad, while a thumb walks", async () => {
      for (const by of ["tap", "pad"]) {
        const { tap, item, down, pad, wait, shown, onScreen, pose } =
          await sitDown(heist, PHONE);
        await tap(await item("Break in"));
        await down(0, await pad("▲"));
        await wait(1200);
        expect((await shown()).says).to.include("Étoile diamond");
        const before = await pose();
        await tap(
          by === "pad" ? await pad("Use") : await onScreen([160, 170]),
          200,
        );
        expect((await shown())?.says ?? "").to.not.include("Étoile diamond");
        expect(await pose()).to.not.eql(before);
      }
    });

    it("closes a dialogue at four taps a second", async () => {
      const one = await sitDown(heist, PHONE);
      await one.down(0, await one.item("Help"));
      await one.up(0);
      await one.wait(70);
      expect(await one.shown()).to.have.property("says");
      const place = await one.onScreen([160, 60]);
      for (let i = 0; i < 3; i++) await one.tap(place, 180);
      expect((await one.shown()).items).to.eql(["Break in", "Help"]);
    });

    it("keeps the second of a double tap from the game", async () => {
      const { page, tap, item, pad, pose, shown } = await sitDown(heist, PHONE);
      await tap(await item("Break in"));
      const before = await pose();
      await tap(await pad("Pause"));
      const place = await item("Carry on");
      await tap(place, 130);
      await tap(place);
      expect([await shown(), await pose()]).to.eql([undefined, before]);
      expect(await page.evaluate("app.player.height")).to.equal(BODY_HEIGHT);
    });

    it("asks before giving up, and a double tap does not answer", async () => {
      const { tap, item, pad, shown } = await sitDown(heist, PHONE);
      await tap(await item("Break in"));
      await tap(await pad("Pause"));
      const { x, y } = await item("Give up");
      await tap({ x: x + 30, y }, 130);
      await tap({ x: x + 30, y });
      await tap(await item("No"));
      await tap(await item("Give up"));
      await tap(await item("Yes"));
      expect((await shown()).items).to.eql(["Break in", "Help"]);
    });

    it("has pads for the game's own buttons alone, and help that describes them", async () => {
      const { page, tap, item, shown } = await sitDown(heist, PHONE);
      expect(await page.locator("#actions > *").allInnerTexts()).to.eql([
        "Pause",
        "Use",
        "Duck",
      ]);
      await tap(await item("Help"));
      expect((await shown()).says.split("\n").slice(1)).to.eql([
        "LEFT PAD: WALK, TURN AND STEP",
        "RIGHT PAD: DUCK, USE, PAUSE",
      ]);
      const other = await sitDown(emberkeep, PHONE);
      expect(await other.page.locator("#actions > *").allInnerTexts()).to.eql([
        "Pause",
        "Bomb",
        "Use",
        "Fire",
      ]);
    });
  });

  describe("with keys", () => {
    it("lists the game's own buttons alone", async () => {
      const { page } = await sitDown(heist);
      const legend = await page.locator("footer span").allInnerTexts();
      expect(legend.slice(1, -1)).to.eql(["Space Duck", "E Use", "M Pause"]);
    });

    it("closes a dialogue while the walk key is held", async () => {
      const { page, press, wait, shown } = await sitDown(heist);
      await press("Space");
      await page.keyboard.down("w");
      await wait(1200);
      expect((await shown()).says).to.include("Étoile diamond");
      await press("e", 150);
      expect(await shown()).to.equal(undefined);
    });

    it("leaves the death menu with the walk key held, at four presses a second", async () => {
      const { page, press, wait } = await sitDown(emberkeep);
      await press("Space");
      await page.keyboard.down("w");
      await page.evaluate("app.quest.health = 0");
      await wait(100);
      for (let i = 0; i < 4; i++) await press("Space", 250);
      expect(await page.evaluate("app.quest.health")).to.equal(0);
      for (let i = 0; i < 5; i++) await press("Space", 250);
      expect(await page.evaluate("app.quest.health")).to.equal(100);
    });

    it("pauses and goes on by M or Esc, in both games", async () => {
      for (const url of [heist, emberkeep]) {
        const { press, shown } = await sitDown(url);
        await press("Space");
        for (const key of ["m", "Escape"]) {
          await press(key, 200);
          expect((await shown()).items[0], key).to.equal("Carry on");
          await press(key, 200);
          expect(await shown(), key).to.equal(undefined);
        }
      }
    });

    it("asks before Emberkeep's Title", async () => {
      const { press, shown } = await sitDown(emberkeep);
      for (const key of ["Space", "m", "ArrowRight", "Space"]) await press(key);
      expect((await shown()).items).to.eql(["No", "Yes"]);
      for (const key of ["ArrowRight", "Space"]) await press(key);
      expect((await shown()).items).to.eql(["New game", "Endless"]);
    });

    it("takes typed digits, and says that a code is wrong", async () => {
      const one = await sitDown(heist);
      await skipTo(one, AT_KEYPAD);
      await one.page.keyboard.type("1798");
      await one.wait();
      expect((await one.shown()).title).to.equal("Wrong");
      for (const key of ["5", "Backspace", "1", "7", "8"])
        await one.press(key, 0);
      await one.page.dispatchEvent("#screen", "keydown", {
        code: "Numpad9",
        key: "9",
      });
      await one.wait();
      expect(await isVaultOpening(one)).to.equal(true);
    });

    it("puts a thief who was caught ducking back on his feet", async () => {
      const one = await sitDown(heist);
      await skipTo(one, `app.player.height < ${BODY_HEIGHT}`);
      await one.page.evaluate(`{
        const { actors, player } = app.stage;
        for (let i = 0; i < 200 && !app.openScreens(); i++) {
          const { x, y, angle } = actors.list[0];
          const ahead = (angle / 32768) * Math.PI;
          player.place({ x: x + ((Math.cos(ahead) * 3000) | 0), y: y + ((Math.sin(ahead) * 3000) | 0), angle });
          app.tick(0);
          if (app.openScreens() && !shown().says.includes("Halte")) [256, 0].forEach((it) => Array(12).fill(it).forEach(app.tick));
        }
      }`);
      expect((await one.shown()).says).to.include("Halte-là");
      expect(await one.page.evaluate("app.player.height")).to.equal(
        BODY_HEIGHT,
      );
    });
  });

  describe("with a mouse", () => {
    const isCaptured = ({ page }, wanted) =>
      until(() => page.evaluate(`!!document.pointerLockElement === ${wanted}`));
    async function steering() {
      const one = await sitDown(heist);
      await one.press("Space");
      await one.page.click("#screen");
      await isCaptured(one, true);
      await one.wait();
      return one;
    }

    it("still steers after a dialogue, which a click closes", async () => {
      const { page, wait, shown, pose } = await steering();
      await page.keyboard.down("w");
      await wait(1200);
      await page.keyboard.up("w");
      expect(await shown()).to.have.property("says");
      expect(await page.evaluate("!!document.pointerLockElement")).to.equal(
        true,
      );
      await page.mouse.down();
      await page.mouse.up();
      await wait();
      const [, , angle] = await pose();
      await page.dispatchEvent("#screen", "mousemove", { movementX: 50 });
      await wait();
      expect((await pose())[2]).to.be.above(angle);
    });

    it("lends the mouse to a menu, and takes it back", async () => {
      const one = await steering();
      await one.press("m");
      await isCaptured(one, false);
      await one.press("m");
      await isCaptured(one, true);
    });

    it("pauses when the browser frees the mouse, as it does for Esc", async () => {
      const one = await steering();
      await one.page.evaluate("document.exitPointerLock()");
      await until(async () => (await one.wait(), one.shown()));
      expect((await one.shown()).items[0]).to.equal("Carry on");
    });

    it("moves through a menu by the wheel", async () => {
      const { page, wait, press, shown } = await sitDown(heist);
      await press("Space");
      await press("m");
      await page.dispatchEvent("#screen", "wheel", { deltaY: 100 });
      await wait();
      await press("Space");
      expect((await shown()).items).to.eql(["No", "Yes"]);
    });
  });

  describe("sound", () => {
    const listening = (page) =>
      page.addInitScript(`{
        navigator.audioSession = { type: "auto" };
        window.heard = false;
        AudioBufferSourceNode.prototype.start = () => (heard = true);
      }`);

    it("asks an iPhone to play through its silent switch, unless it is muted", async () => {
      const { page, tap, item } = await sitDown(heist, PHONE, listening);
      await tap(await item("Help"));
      expect(await page.evaluate("navigator.audioSession.type")).to.equal(
        "playback",
      );
      await page.tap("#sound");
      await until(() =>
        page.evaluate(`navigator.audioSession.type === "auto"`),
      );
    });

    it("starts for a player who has only a gamepad", async () => {
      const { page, wait } = await sitDown(heist, {}, listening);
      expect(await page.evaluate("heard")).to.equal(false);
      await page.evaluate(`void (navigator.getGamepads = () => [
        { mapping: "standard", axes: [], buttons: [{ pressed: true }] },
      ])`);
      await until(async () => (await wait(100), page.evaluate("heard")));
    });
  });
});
