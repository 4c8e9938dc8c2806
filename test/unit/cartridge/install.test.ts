/** `install`, through esptool-js and the port's adapter, against a model of the chip's loader. */
import { expect } from "chai";
import { withFlash } from "../../../sim/install/link.js";
import { findPort } from "../../../tools/boards/cartridge/port.js";
import { install, list, remove } from "../../../tools/commands/shelf.js";
import { SHELF, cartridgeOf, playerFlash } from "../../support/cartridges.js";
import { RomLoader, bindingOf } from "../../support/rom-loader.js";

async function on(chip, work) {
  const binding = bindingOf([
    { path: "/dev/modem" },
    { path: "/dev/board", vendorId: "1A86", chip },
  ]);
  return withFlash(await findPort(undefined, binding), work);
}

const failure = (promise) =>
  promise.then(expect.fail, ({ message }) => message);

describe("install", function () {
  it("finds the board, sends, lists and removes games, and restarts it", async () => {
    const chip = new RomLoader(playerFlash());
    const maze = cartridgeOf("maze", 70_000);
    const progress = [];
    await on(chip, async (flash) => {
      await install(flash, maze, (done, total) => progress.push(done / total));
      await install(flash, cartridgeOf("tanks", 100));
      expect(await list(flash)).to.match(
        /MAZE +maze +96 KB\n.*TANKS +tanks +32 KB\n256 KB of 384 KB/,
      );
      expect(await failure(remove(flash, "chess"))).to.match(
        /no game called "chess"\n +MAZE/,
      );
      await remove(flash, "Tanks");
      expect(await list(flash))
        .to.contain("MAZE")
        .and.not.contain("TANKS");
    });
    expect(chip.flash.indexOf(maze.data)).to.equal(SHELF.address);
    expect(progress).to.deep.equal(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).to.equal(1);
    expect(Math.min(...chip.written)).to.equal(SHELF.address);
    expect(chip.state).to.equal("app");
  });

  it("writes only the head and the code after an edit to the code", async () => {
    const chip = new RomLoader(playerFlash());
    const edited = cartridgeOf("maze", 200_000, { code: "edited", slots: 100 });
    await on(chip, async (flash) => {
      await install(flash, cartridgeOf("maze", 200_000));
      chip.written = [];
      expect(await install(flash, edited)).to.contain("8 KB of its 200 KB");
    });
    expect(chip.written.map((at) => (at - SHELF.address) / 4096)).to.deep.equal(
      [49, 0],
    );
    expect(chip.flash.indexOf(edited.data)).to.equal(SHELF.address);
  });

  it("refuses by name what the board could not play or hold, and writes nothing", async () => {
    const chip = new RomLoader(playerFlash());
    await on(chip, async (flash) => {
      for (const [cartridge, reason] of [
        [
          cartridgeOf("old", 9, { engine: "0.9" }),
          /"OLD" was made for pococaster 0.9, and this player has 1.0.0/,
        ],
        [cartridgeOf("old", 9, { xs: "16.1" }), /"OLD" was made for XS 16.1/],
        [
          cartridgeOf("greedy", 9, { ram: 150_000 }),
          /"GREEDY" needs 147 KB of RAM.*Cheap Yellow/,
        ],
        [
          cartridgeOf("vast", 400_000),
          /"VAST" takes 416 KB, and the player holds 384 KB/,
        ],
      ]) {
        expect(await failure(install(flash, cartridge))).to.match(reason);
      }
      chip.flash.write("another app", 0x10120);
      expect(await failure(list(flash))).to.contain("has no player");
    });
    expect(chip.written).to.deep.equal([]);
  });

  it("says so when the cable is pulled, and can then send the game again @slow", async () => {
    const chip = new RomLoader(playerFlash());
    const maze = cartridgeOf("maze", 70_000);
    const send = (flash) => install(flash, maze);
    chip.stepsLeft = 21;
    expect(await failure(on(chip, send))).to.contain(
      "the link to the board failed",
    );
    const again = new RomLoader(chip.flash);
    await on(again, async (flash) => {
      expect(await list(flash)).to.contain("no games");
      await send(flash);
    });
    expect(again.flash.indexOf(maze.data)).to.equal(SHELF.address);
    expect(again.written.length).to.be.below(10);
  });

  it("never guesses between boards, or falls back from a port that is named", async () => {
    const boards = ["/dev/one", "/dev/two"].map((path) => ({
      path,
      vendorId: "303a",
    }));
    expect(await failure(findPort(undefined, bindingOf(boards)))).to.match(
      /several boards[^]*one[^]*two/,
    );
    expect(
      await failure(findPort(undefined, bindingOf([{ path: "/dev/modem" }]))),
    ).to.contain("no board");

    const unlisted = { list: () => Promise.reject(new Error("no udevadm")) };
    expect(await failure(findPort(undefined, unlisted))).to.contain("--port");

    const opened = [];
    const binding = {
      list: async () => boards,
      open: async ({ path }) => (
        opened.push(path),
        Promise.reject(new Error("No such file"))
      ),
    };
    const port = await findPort("/dev/three", binding);
    expect(await failure(withFlash(port, list))).to.contain("No such file");
    expect(opened).to.deep.equal(["/dev/three"]);
  });
});
