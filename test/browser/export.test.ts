import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { Button, encodeRecord, steerOf, viewer } from "../../src/index.js";
import { BUTTONS } from "../../src/input/input.js";
import { headlessMachine, loadProject } from "../../tools/index.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { listen } from "../../tools/running/server/serve.js";
import {
  isInWindow,
  newPage,
  pixelsOf,
  until,
  useChromium,
} from "../support/browser.js";
import { folderWith, runCommand } from "../support/command.js";
import { IN_THE_VAULT, STANDING, VAULT } from "./vault.js";

const NAME = `<img src=x onerror="alert(1)"> &amp; $& {{script}} é`;
const TEXT = "</script><!--<SCRIPT>alert(2)</Script> {{name}} $` \u2028";

describe("pococaster export", () => {
  useChromium();
  let folder, file;
  const exported = (cwd, ...args) => {
    const { status, stderr } = runCommand(cwd, "export", ...args);
    expect(status, stderr).to.equal(0);
  };
  before(() => {
    const game = `${VAULT["game.ts"]}\nglobalThis.text = ${JSON.stringify(TEXT)};`;
    const files = Object.entries({ ...VAULT, "game.ts": game });
    folder = folderWith(
      Object.fromEntries(
        files.map(([name, text]) => [`${NAME}/${name}`, text]),
      ),
    );
    exported(folder, NAME, "-o", "vault.html");
    file = path.join(folder, "vault.html");
  });

  const running = (page) => until(() => page.evaluate("inputs.length > 1"));
  async function open(options, prepare) {
    const page = await newPage(options);
    await prepare?.(page);
    await page.goto(pathToFileURL(file).href);
    await running(page);
    return page;
  }
  const isHeld = (page, input) =>
    until(() => page.evaluate(`(inputs.at(-1) & ${BUTTONS}) === ${input}`));

  it("plays from the disk and from a host, with sound and saves, and asks for nothing more", async () => {
    const host = http.createServer((_, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(fs.readFileSync(file));
    });
    await listen(host, [0]);
    const hosted = `http://127.0.0.1:${host.address().port}/games/vault/`;
    try {
      for (const url of [pathToFileURL(file).href, hosted]) {
        const page = await newPage();
        const [requests, complaints] = [[], []];
        page.on("request", (request) => requests.push(request.url()));
        page.on("console", (message) => complaints.push(message.text()));
        await page.goto(url);
        await page.evaluate(`void (AudioBufferSourceNode.prototype.start = function () {
          const loud = this.buffer.getChannelData(0).filter(Boolean);
          globalThis.heard = (globalThis.heard ?? 0) + loud.length / this.buffer.sampleRate;
        })`);
        await page.keyboard.down("w");
        await until(() => page.evaluate("player.x === 6.75 * 4096"));
        await page.keyboard.up("w");
        expect(await page.evaluate(STANDING)).to.eql(IN_THE_VAULT);
        // The sound comes in a stream of short buffers.
        await until(() => page.evaluate("globalThis.heard > 0.099"));
        expect(await page.evaluate("heard")).to.be.closeTo(0.1, 0.001);
        expect([requests, complaints]).to.eql([[url], []]);
        await page.reload();
        expect(await page.evaluate("state.visits")).to.equal(1);
      }
    } finally {
      host.close();
    }
  });

  it("keeps the game's name and text as text, and has no debug panel or path", async () => {
    const page = await open();
    expect(await page.title()).to.equal(NAME);
    expect(await page.textContent("h1")).to.equal(NAME);
    expect(await page.evaluate("text")).to.equal(TEXT);
    expect(await page.locator("img, select, aside").count()).to.equal(0);
    expect(await page.locator("script, canvas").count()).to.equal(2);
    const html = fs.readFileSync(file, "utf8");
    for (const secret of [path.basename(folder), PACKAGE_ROOT, "game.ts"]) {
      expect(html.includes(secret), secret).to.equal(false);
    }
  });

  it("writes a lone level with the viewer, in Node's pixels", async () => {
    const home = folderWith({ "room.txt": "1111\n1E02\n1111" });
    exported(home, "room.txt");
    const machine = headlessMachine(
      (await loadProject(`${home}/room.txt`)).pack,
    );
    viewer(machine).draw();
    const page = await newPage();
    await page.goto(pathToFileURL(`${home}/room.html`).href);
    const expected = Buffer.from(machine.screen.toRgba());
    await until(async () => (await pixelsOf(page)).equals(expected));
  });

  it("takes the mouse, and goes to the full screen and back with the keys still the game's", async () => {
    const page = await open();
    for (const isFull of [true, false]) {
      await page.click("#full-screen");
      await until(() =>
        page.evaluate(`!!document.fullscreenElement === ${isFull}`),
      );
      await page.keyboard.down("Space");
      await isHeld(page, Button.Fire);
      await page.keyboard.up("Space");
    }
    await page.click("#screen");
    await until(() => page.evaluate("document.pointerLockElement !== null"));
    await page.mouse.down({ button: "right" });
    await isHeld(page, Button.Use);
  });

  it("takes a gamepad's buttons and sticks, and lets go when it is unplugged", async () => {
    const page = await open();
    const plug = (pressed, axes = [0.1, -0.1, 0.1, 0]) =>
      page.evaluate(`void (navigator.getGamepads = () => [null, {
        mapping: "standard", axes: [${axes}],
        buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: i === ${pressed} })),
      }])`);
    for (const [index, name] of [
      [0, "Fire"],
      [2, "Use"],
      [10, "Jump"],
      [12, "Forward"],
      [14, "TurnLeft"],
    ]) {
      await plug(index);
      await isHeld(page, Button[name]);
    }
    await plug(-1, [1, 1, 0, 0]);
    await isHeld(page, Button.StrafeRight | Button.Back);
    // A third of the way from the dead zone to the end.
    await plug(0, [0, 0, -0.467, 0]);
    await until(
      async () => steerOf(await page.evaluate("inputs.at(-1)")) === -85,
    );
    await page.evaluate("void (navigator.getGamepads = () => [null])");
    await isHeld(page, 0);
  });

  for (const size of ["320x568", "390x844", "568x320", "667x375", "844x390"]) {
    it(`fits a phone of ${size}, with pads for two thumbs`, async () => {
      const [width, height] = size.split("x").map(Number);
      const viewport = { width, height };
      const page = await open({ viewport, hasTouch: true, isMobile: true });
      const boxes = [];
      for (const part of ["#screen", "#moves", "#actions", "#full-screen"]) {
        expect(await isInWindow(page, part), part).to.equal(true);
        const box = await page.locator(part).boundingBox();
        const overlaps = (other) =>
          box.x < other.x + other.width &&
          other.x < box.x + box.width &&
          box.y < other.y + other.height &&
          other.y < box.y + box.height;
        expect(boxes.some(overlaps), part).to.equal(false);
        boxes.push(box);
      }
      expect(boxes[0].width).to.be.at.least(290);
      expect(boxes[0].width / boxes[0].height).to.be.closeTo(4 / 3, 0.01);

      const touchPoints = [];
      for (const [id, label] of ["▲", "Fire"].entries()) {
        const box = await page.locator(`.pad >> text=${label}`).boundingBox();
        expect(Math.min(box.width, box.height)).to.be.at.least(44);
        touchPoints.push({ id, x: box.x + 22, y: box.y + 22 });
      }
      const session = await page.context().newCDPSession(page);
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints,
      });
      await isHeld(page, Button.Forward | Button.Fire);
    });
  }

  it("finds its saves at a new path, and carries over those from before it had an id", async () => {
    const host = http.createServer((_, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(fs.readFileSync(file));
    });
    await listen(host, [0]);
    const page = await newPage();
    const visitsAt = async (place) => {
      await page.goto(`http://127.0.0.1:${host.address().port}${place}`);
      await running(page);
      return page.evaluate("state.visits");
    };
    /** Leaves only these: each a path, a title and a count, under the keys of release 0.2.0. */
    const storeOld = (...shelves) =>
      page.evaluate(
        (entries) => {
          localStorage.clear();
          for (const entry of entries) localStorage.setItem(...entry);
        },
        shelves.map(([place, title, count]) => [
          `pococaster/${JSON.stringify([place, title])}/visits`,
          Buffer.from(encodeRecord([count])).toString("base64"),
        ]),
      );
    try {
      await visitsAt("/");
      const old = [
        ["/html/99/", NAME, 5],
        ["/html/100/", NAME, 7],
        ["/html/101/", "another game", 9],
      ];
      await storeOld(...old);
      expect(await visitsAt("/html/99/index.html")).to.equal(5);
      await storeOld(...old);
      expect(await visitsAt("/html/200/")).to.equal(7);
      await page.keyboard.down("w");
      await until(() => page.evaluate("player.x === 6.75 * 4096"));
      await page.keyboard.up("w");
      expect(await visitsAt("/html/300/")).to.equal(8);
    } finally {
      host.close();
    }
  });

  it("plays where the browser refuses it storage, and says what was not saved", async () => {
    const page = await open({}, (page) =>
      page.addInitScript(`Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError"); },
      })`),
    );
    await page.keyboard.down("w");
    await page.waitForSelector("#notice:has-text('was not saved')");
    await until(() => page.evaluate("player.x > 4 * 4096"));
  });

  it("tells the player why a game has stopped", async () => {
    const page = await open();
    await page.evaluate(
      `void (world.tick = () => { throw new Error("<b>oops"); })`,
    );
    await page.waitForSelector(
      "#notice:has-text('has stopped: Error: <b>oops')",
    );
  });

  it("refuses a game with no default export, or another kind of output, and writes nothing", () => {
    const home = folderWith({ ...VAULT, "game.ts": "export const game = 1;" });
    for (const [output, message] of [
      ["a.html", /^game\.ts:1:1: .*"default"/],
      ["vault.txt", /must end in \.html/],
    ]) {
      const { status, stderr } = runCommand(home, "export", "-o", output);
      expect([status, stderr]).to.satisfy(
        ([code, text]) => code === 1 && message.test(text),
        stderr,
      );
    }
    expect(fs.readdirSync(home)).to.have.members(Object.keys(VAULT));
  });
});
