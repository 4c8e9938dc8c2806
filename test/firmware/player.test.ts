/** The player's firmware, with cartridges that `install` has sent. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "chai";
import { BOARDS } from "../../boards/table.js";
import { headlessMachine } from "../../sim/headless.js";
import { withFlash } from "../../sim/install/link.js";
import { Button } from "../../src/index.js";
import { buildCartridge } from "../../tools/boards/cartridge/build.js";
import { findPort } from "../../tools/boards/cartridge/port.js";
import { install, list } from "../../tools/commands/shelf.js";
import { buildPlayer } from "../../tools/boards/firmware/player.js";
import { loadProject } from "../../tools/building/project.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { findSdk } from "../../tools/boards/sdk/sdk.js";
import { folderWith } from "../support/command.js";
import { RomLoader, bindingOf } from "../support/rom-loader.js";
import { OUTPUT, TIMEOUT } from "./support/build.js";
import {
  EMULATED_BOARDS,
  describeBoot,
  writeFlash,
} from "./support/emulator.js";

const sdk = findSdk();
const TICKS = 45;
const INPUT = Button.Forward | Button.TurnRight;
const SILENCE_MILLISECONDS = 180_000;

/** A real game that counts its starts, walks for a while, and gives its state. */
const walking = (game) => `
import game from ${JSON.stringify(game)};
export default (machine) => {
  const starts = (machine.load("starts")?.[0] ?? 0) + 1;
  machine.save("starts", [starts]);
  const app = game({ ...machine, controls: "keys" });
  let ticks = 0;
  return {
    tick() {
      app.tick(${INPUT});
      if (++ticks === ${TICKS}) console.log("start", starts, "state", app.hash?.());
    },
    draw: () => app.draw(),
  };
};`;

/** After the second for which `cartridge` tries it, this does the same for ever. */
const greedy = (step) => `
export default () => {
  let ticks = 0, hoard;
  const more = () => { ${step} };
  console.log("started");
  return { tick() { while (ticks > 40) more(); ticks++; }, draw() {} };
};`;

async function cartridgeOf(folder, source = walking) {
  const project = await loadProject(path.join(PACKAGE_ROOT, folder));
  const game = path.join(
    folderWith({ "game.ts": source(project.game) }),
    "game.ts",
  );
  const { default: make } = await import(project.game);
  const app = make(headlessMachine(project.pack));
  for (let tick = 0; tick < TICKS; tick++) {
    app.tick(INPUT);
    app.draw();
  }
  const says = (starts) => `start ${starts} state ${app.hash?.()}`;
  return { ...(await buildCartridge(sdk, { ...project, game })), says };
}

/** Switches a board on for some work, and then cuts its power. */
async function powered(board, flash, work, ...options) {
  const child = spawn(process.env.POCOCASTER_EMULATOR, [
    board.id,
    flash,
    ...options,
  ]);
  const closed = once(child, "close");
  const cut = () => child.kill("SIGKILL");
  const output = readline.createInterface(child.stdout)[Symbol.asyncIterator]();
  const lines = [];
  /** The next line that matches. */
  async function next(pattern) {
    const silence = setTimeout(cut, SILENCE_MILLISECONDS);
    try {
      for (let it; !(it = await output.next()).done;) {
        lines.push(it.value);
        if (pattern.test(it.value)) return it.value;
      }
      throw new Error(
        `no line was like ${pattern}:\n${lines.slice(-20).join("\n")}`,
      );
    } finally {
      clearTimeout(silence);
    }
  }
  try {
    return await work({ next, cut });
  } finally {
    cut();
    await closed;
  }
}

const NEWS = /^(start|player: |pococaster: (?!no (touch|sound)))/;
const firstNews = (board, flash) =>
  powered(board, flash, ({ next }) => next(NEWS));

/** Through the model of the loader, which is quick and can cut the power at a chosen step. */
async function send(file, cartridge, steps = Infinity) {
  const chip = new RomLoader(fs.readFileSync(file));
  chip.stepsLeft = steps;
  const port = await findPort(
    undefined,
    bindingOf([{ path: "model", vendorId: "303a", chip }]),
  );
  await withFlash(port, (flash) => install(flash, cartridge)).finally(() =>
    fs.writeFileSync(file, chip.flash),
  );
}

/** Through the emulated chip's own ROM, and a real serial port. */
function inRom(board, flash, work) {
  const connect = async ({ next, cut }) => {
    const [name] = /\/dev\/\S+/.exec(await next(/\/dev\//));
    return withFlash(await findPort(name), (flash) => work(flash, cut));
  };
  return powered(board, flash, connect, "--download", "--pty");
}

describe("the player's firmware", function () {
  this.timeout(TIMEOUT);
  for (const board of BOARDS) {
    it(`links for ${board.id}, and says what it is where install looks`, async () => {
      const firmware = await buildPlayer(sdk, undefined, board, {
        output: OUTPUT,
        kind: "release",
      });
      const chip = new RomLoader(fs.readFileSync(writeFlash(firmware)));
      const port = await findPort(
        "model",
        bindingOf([{ path: "model", chip }]),
      );
      expect(await withFlash(port, list)).to.contain(
        `A player for ${board.id},`,
      );
      console.log(`      ${firmware.appBytes} of ${firmware.appRoom} bytes`);
    });
  }
});

for (const board of EMULATED_BOARDS) {
  describeBoot(`the player booted on ${board.id}`, function () {
    this.timeout(TIMEOUT);
    let firmware, template, heist, guide;
    before(async () => {
      // No finger is here to calibrate a Cheap Yellow Display.
      const settings = { xpt2046: false };
      firmware = await buildPlayer(sdk, undefined, board, {
        output: OUTPUT,
        kind: "instrument",
        settings,
      });
      template = await cartridgeOf("template");
      heist = await cartridgeOf("examples/heist");
      guide = await cartridgeOf("examples/guide");
    });

    /**
     * An emulated ESP32-C3 does not see its own writes to flash until it restarts,
     * so there a game's first start only links it.
     */
    const link = (flash) => board.id === "cyd" || firstNews(board, flash);
    async function sendAndLink(flash, game) {
      await send(flash, game);
      if (board.id === "cyd") return;
      await link(flash);
      await send(flash, game);
    }

    it("plays three games to Node's state, and keeps their saves through a cut and a new player", async () => {
      const flash = writeFlash(firmware);
      for (const game of [template, guide]) {
        await sendAndLink(flash, game);
        expect(await firstNews(board, flash)).to.equal(game.says(1));
      }
      await send(flash, heist, 101).then(expect.fail, () => {});
      expect(await firstNews(board, flash)).to.equal("player: a menu of 2");
      await sendAndLink(flash, heist);
      expect(await firstNews(board, flash)).to.equal(heist.says(1));
      writeFlash(firmware, flash);
      expect(await firstNews(board, flash)).to.equal("player: a menu of 3");
      await send(flash, template);
      expect(await firstNews(board, flash)).to.equal(template.says(2));
    });

    it("plays after a power cut while it links a game's code", async () => {
      const flash = writeFlash(firmware);
      await send(flash, guide);
      const markAt =
        fs.readFileSync(flash).indexOf(guide.data) + guide.linkedAt;
      const file = fs.openSync(flash);
      const isErased = (at) => {
        const word = Buffer.alloc(4);
        fs.readSync(file, word, 0, 4, at);
        return word.readInt32LE() === -1;
      };
      await powered(board, flash, async () => {
        while (isErased(markAt + 4)) await sleep(1);
      });
      expect(isErased(markAt), "the cut came before the end").to.equal(true);
      fs.closeSync(file);
      await link(flash);
      expect(await firstNews(board, flash)).to.equal(guide.says(1));
    });

    for (const [what, step, notice] of [
      ["slots", "hoard = { hoard }", "memory"],
      ["chunks", "hoard = [hoard, new ArrayBuffer(4000)]", "memory"],
      ["stack", "more(); ticks++", "stack"],
    ]) {
      it(`names a game that runs out of ${what}, and does not start it again`, async () => {
        const flash = writeFlash(firmware);
        await sendAndLink(
          flash,
          await cartridgeOf("examples/minimal", () => greedy(step)),
        );
        await powered(board, flash, async ({ next }) => {
          expect(await next(NEWS)).to.equal("started");
          expect(await next(NEWS)).to.equal(
            `player: "Minimal" ran out of ${notice}`,
          );
          expect(await next(NEWS)).to.equal("player: a menu of 1");
          for (let second = 0; second < 5; second++) {
            expect(await next(/^(instruments:|start)/)).not.to.equal("started");
          }
        });
      });
    }

    // The emulator cannot run esptool's stub on any other chip.
    if (board.id !== "cyd") return;
    it("takes a game through the ROM's loader, after a power cut half way through", async () => {
      const flash = writeFlash(firmware);
      await inRom(board, flash, (link, cut) =>
        install(link, template, (done, total) => done * 2 > total && cut()),
      ).then(expect.fail, ({ message }) =>
        expect(message).to.contain("link to the board failed"),
      );
      expect(await firstNews(board, flash)).to.equal(
        "player: there are no games",
      );
      await inRom(board, flash, (link) => install(link, template));
      expect(await firstNews(board, flash)).to.equal(template.says(1));
    });
  });
}
