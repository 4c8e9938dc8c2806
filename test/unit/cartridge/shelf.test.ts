import { expect } from "chai";
import fc from "fast-check";
import { readShelf, removeGame, sendGame } from "../../../sim/install/shelf.js";
import {
  SHELF,
  cartridgeOf,
  noise,
  playerFlash,
} from "../../support/cartridges.js";

const SECTOR = 4096;

/** Flash whose power fails after some erasures and writes. The last is left half done. */
function flashOf(bytes, steps = Infinity) {
  return {
    read: async (address, size) => bytes.subarray(address, address + size),
    holds: async ({ address, data }) =>
      bytes.subarray(address, address + data.length).equals(data),
    async write(parts) {
      for (const { address, data } of parts) {
        expect(address % SECTOR).to.equal(0);
        for (let at = 0; at < data.length; at += SECTOR) {
          const sector = bytes.subarray(address + at, address + at + SECTOR);
          const given = data.subarray(at, at + SECTOR);
          sector.fill(0xff, steps === 0 ? SECTOR / 2 : 0);
          if (steps-- === 0) throw new Error("power cut");
          sector.set(steps === 0 ? given.subarray(0, 100) : given);
          if (steps-- === 0) throw new Error("power cut");
        }
      }
    },
  };
}

describe("a player's shelf", () => {
  it("loses at most the game in hand, whatever is sent or removed and whenever the power fails", async function () {
    const action = fc.record({
      id: fc.constantFrom("a", "b", "c", "d"),
      size: fc.option(fc.integer({ min: 0, max: 170_000 }), { nil: undefined }),
      steps: fc.oneof(fc.constant(Infinity), fc.integer({ min: 0, max: 60 })),
    });
    const outcomes = new Set();
    const property = fc.asyncProperty(
      fc.array(action, { minLength: 8, maxLength: 16 }),
      async (actions) => {
        const bytes = playerFlash();
        const rest = Buffer.from(bytes.subarray(0, SHELF.address));
        const whole = new Map();
        for (const { id, size, steps } of actions) {
          const flash = flashOf(bytes, steps);
          const shelf = await readShelf(flash);
          const old = shelf.games.find(({ owners }) => owners[0] === id);
          try {
            if (size === undefined) {
              if (old) await removeGame(flash, old);
              whole.delete(id);
            } else {
              const cartridge = cartridgeOf(id, size);
              await sendGame(flash, shelf, cartridge);
              whole.set(id, cartridge);
            }
          } catch (error) {
            const [cause] =
              /power cut|KB free|in gaps/.exec(error.message) ??
              expect.fail(error);
            outcomes.add(cause);
            if (cause === "power cut") whole.delete(id);
          }

          const { games } = await readShelf(flashOf(bytes));
          const ids = games.map(({ owners }) => owners[0]);
          expect(new Set(ids).size).to.equal(ids.length);
          // As the player may, when it links a game's code.
          for (const { address, linkedAt, room } of games) {
            noise("linked", room - linkedAt).copy(bytes, address + linkedAt);
          }
          for (const [id, { data }] of whole) {
            const { address } = games[ids.indexOf(id)];
            expect(
              bytes.subarray(address, address + data.length).equals(data),
              id,
            ).to.equal(true);
          }
          expect(bytes.subarray(0, SHELF.address).equals(rest)).to.equal(true);
        }
      },
    );
    await fc.assert(property, { seed: 21, numRuns: 60 });
    expect([...outcomes]).to.have.members(["power cut", "KB free", "in gaps"]);
  });
});
