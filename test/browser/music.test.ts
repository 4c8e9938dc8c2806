import { expect } from "chai";
import { Mixer, Pack } from "../../src/index.js";
import { loadProject } from "../../tools/index.js";
import {
  openGame,
  until,
  useChromium,
  waitFrames,
} from "../support/browser.js";
import { folderWith, serve } from "../support/command.js";
import { fixture, listen } from "../support/sound-pack.js";

const PROJECT = {
  "pococaster.json":
    '{ "game": "game.js", "music": ["theme.ogg", "intro.mid"] }',
  "theme.ogg": fixture("looped.ogg"),
  "intro.mid": fixture("intro.mid"),
  "game.js": `export default (machine) => {
    globalThis.machine = machine;
    const { screen } = machine;
    return { tick() {}, draw: () => (screen.begin(0, 0, 1, 1), screen.end()) };
  };`,
};

describe("music in the page", () => {
  useChromium();
  let server, pack;
  before(async () => {
    const folder = folderWith(PROJECT);
    server = await serve(folder, ["--port", "0"]);
    pack = new Pack((await loadProject(folder)).pack);
  });
  after(() => server?.stop());

  /** The page queues no buffer that is silent, so zeros do not count. */
  const loud = (samples) => [...samples].filter(Boolean);

  for (const [name, options] of [
    ["theme", { fade: 500 }],
    ["intro", { once: true }],
  ]) {
    it(`has Node's samples: ${name}, with ${Object.keys(options)}`, async () => {
      const mixer = new Mixer(pack, 24_000);
      mixer.play(pack.sound(name), 70, options);
      const expected = loud(listen(mixer, options.once ? 4 : 1));

      const page = await openGame(server.url);
      await page.keyboard.press("x");
      await waitFrames(page, 10);
      await page.evaluate(`{
        window.wave = [];
        AudioBufferSourceNode.prototype.start = function () {
          wave.push(...this.buffer.getChannelData(0).filter(Boolean));
        };
        machine.play(machine.pack.sound("${name}"), 70, ${JSON.stringify(options)});
      }`);
      await until(() => page.evaluate(`wave.length >= ${expected.length}`));
      await waitFrames(page, 30);
      const wave = (await page.evaluate("wave")).map((level) => level * 0x8000);
      expect(expected.findIndex((sample, i) => sample !== wave[i])).to.equal(
        -1,
      );
      expect(wave.length > expected.length).to.equal(!options.once);
    });
  }
});
