/** "Put it on my board", with a model of the chip's loader behind a stand-in for Web Serial. */
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { exportPage } from "../../tools/building/export.js";
import { loadProject } from "../../tools/building/project.js";
import { bundlePlayer } from "../../tools/building/project/page.js";
import { newPage, useChromium } from "../support/browser.js";
import { noise } from "../support/cartridges.js";
import { folderWith } from "../support/command.js";
import { RomLoader } from "../support/rom-loader.js";

const PARTS = [
  [0x1000, noise("bootloader", 20_000)],
  [0x8000, noise("table", 3072)],
  [0x10000, noise("app", 100_000)],
];

/** A port that is closed and opened again to change its speed, as a browser's is. */
const WEB_SERIAL = `{
  let incoming;
  const port = {
    getInfo: () => ({}),
    async open() {
      port.readable = new ReadableStream({ start: (stream) => (incoming = stream) });
      port.writable = new WritableStream({
        async write(bytes) {
          const answer = await toChip([...bytes]);
          if (answer.length > 0) incoming.enqueue(Uint8Array.from(answer));
        },
      });
    },
    close: async () => void (port.readable = port.writable = null),
    setSignals: (signals) => setSignals(signals),
  };
  Object.defineProperty(navigator, "serial", { value: { requestPort: async () => port } });
}`;

describe("a page that installs", function () {
  useChromium();
  let url;
  before(async () => {
    const folder = folderWith({ "room.txt": "1111\n1N01\n1111\n" });
    const { identity, pack } = await loadProject(path.join(folder, "room.txt"));
    const parts = PARTS.map(([address, bytes]) => ({
      address,
      base64: bytes.toString("base64"),
    }));
    const html = await exportPage(identity, await bundlePlayer(), pack, [
      { name: "<b>Small", chip: "esp32c3", parts },
      { name: "Yellow", chip: "esp32", parts },
    ]);
    url = pathToFileURL(
      path.join(folderWith({ "a.html": html }), "a.html"),
    ).href;
  });

  async function openDialog(script, prepare) {
    const page = await newPage();
    await prepare?.(page);
    await page.addInitScript(script);
    await page.goto(url);
    await page.click("text=Put it on my board");
    return page;
  }
  const says = (page, text) =>
    page.waitForSelector(`#outcome:has-text("${text}")`, { timeout: 60_000 });

  it("refuses another chip, and writes each part at its address and nothing between", async () => {
    const before = noise("saves and all", 0x30000);
    const chip = new RomLoader(Buffer.from(before));
    const lines = { dtr: false, rts: false };
    const requests = [];
    const page = await openDialog(WEB_SERIAL, async (page) => {
      page.on("request", (request) => requests.push(request.url()));
      await page.exposeFunction("toChip", (bytes) => {
        const answers = [];
        chip.send = (answer) => answers.push(...answer);
        chip.receive(bytes);
        return answers;
      });
      await page.exposeFunction("setSignals", (signals) => {
        lines.dtr = signals.dataTerminalReady ?? lines.dtr;
        lines.rts = signals.requestToSend ?? lines.rts;
        chip.setLines(lines);
      });
    });
    await page.click("#install");
    await says(page, "the <b>Small has an esp32c3");
    expect(chip.written).to.deep.equal([]);

    await page.selectOption("#board", "Yellow");
    await page.click("#install");
    await says(page, "Done");
    for (const [address, bytes] of PARTS) {
      expect(chip.flash.indexOf(bytes)).to.equal(address);
    }
    const savesIn = (flash) => flash.subarray(0x9000, 0x10000);
    expect(savesIn(chip.flash).equals(savesIn(before))).to.equal(true);
    expect([chip.state, requests]).to.deep.equal(["app", [url]]);
  });

  it("says which browsers can, in one that has no Web Serial", async () => {
    const page = await openDialog("delete Navigator.prototype.serial");
    await says(page, "Chrome or Edge");
    expect(await page.isDisabled("#install")).to.equal(true);
  });
});
