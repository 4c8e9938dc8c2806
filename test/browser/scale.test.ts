import { expect } from "chai";
import { PNG } from "pngjs";
import { openGame, pixelsOf, useChromium } from "../support/browser.js";
import { folderWith, serve } from "../support/command.js";

describe("the screen's scale", () => {
  let server;
  before(async () => {
    const folder = folderWith({ "room.txt": "1111\n1E02\n1111" });
    server = await serve(folder, ["room.txt", "--port", "0"]);
  });
  after(() => server?.stop());

  for (const [width, height, deviceScaleFactor, scale] of [
    [1600, 1100, 1, 3],
    [1280, 720, 1.5, 3],
    [390, 844, 3, 3],
  ]) {
    describe(`a monitor of density ${deviceScaleFactor}`, () => {
      // Emulation alone would lay the page out in whole CSS pixels, as no monitor does.
      useChromium(`--force-device-scale-factor=${deviceScaleFactor}`);
      it(`shows each pixel as a sharp ${scale}×${scale} at ${width}×${height}`, async () => {
        const viewport = { width, height };
        const page = await openGame(server.url, {
          viewport,
          deviceScaleFactor,
        });
        const box = await page.locator("#screen").boundingBox();
        const [left, top] = [box.x, box.y].map((n) =>
          Math.round(n * deviceScaleFactor),
        );
        const shot = PNG.sync.read(await page.screenshot());
        const pixels = await pixelsOf(page);
        let wrong = 0;
        for (let y = 0; y < 240 * scale; y++) {
          for (let x = 0; x < 320 * scale; x++) {
            const source = Math.floor(y / scale) * 320 + Math.floor(x / scale);
            const shown = shot.data.readInt32LE(
              ((top + y) * shot.width + left + x) * 4,
            );
            if (shown !== pixels.readInt32LE(source * 4)) wrong++;
          }
        }
        expect(wrong).to.equal(0);
        expect(
          await page.evaluate("document.documentElement.scrollWidth"),
        ).to.equal(width);
      });
    });
  }
});
