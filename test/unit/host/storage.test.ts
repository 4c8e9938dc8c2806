import { expect } from "chai";
import fc from "fast-check";
import { openStorage } from "../../../host/device/storage.js";
import { headlessMachine } from "../../../sim/headless.js";
import { decodeRecord, encodeRecord } from "../../../src/index.js";
import { testPack } from "../../support/levels.js";

const bytes = (hex) => new Uint8Array(Buffer.from(hex, "hex")).buffer;

/** [3, -7], as release 0.1.0 stored it, and the key that it gave the name "best". */
const VERSION_1 = "01000000315dd8c103000000f9ffffff";
const BEST_IN_VERSION_1 = "pococaster/1074388043";

/** modules/files/preference/esp32, over NVS: names have at most 15 characters, and `set` erases first. */
function board(room = Infinity) {
  const stored = new Map();
  const reports = [];
  const power = { steps: Infinity };
  const preferences = {
    get: (domain, key) => stored.get(`${domain}/${key}`),
    set(domain, key, value) {
      this.delete(domain, key);
      if (domain.length > 15 || key.length > 15 || stored.size === room)
        throw new Error("nvs set fail");
      if (power.steps-- > 0) stored.set(`${domain}/${key}`, value.slice(0));
    },
    delete(domain, key) {
      if (power.steps-- > 0) stored.delete(`${domain}/${key}`);
    },
  };
  const open = (...owners) =>
    openStorage(preferences, owners, (text) => reports.push(text));
  return { stored, reports, power, open, ...open("game") };
}

describe("a record", () => {
  it("is refused if any bit is flipped, or the length is wrong", () => {
    const record = new Uint8Array(encodeRecord([3, "Zoë", -7]));
    for (let bit = 0; bit < record.length * 8; bit++) {
      const copy = record.slice();
      copy[bit >> 3] ^= 1 << (bit & 7);
      expect(() => decodeRecord(copy.buffer)).to.throw("damaged");
    }
    for (let length = 0; length < 50; length++) {
      if (length === record.length) continue;
      const copy = Uint8Array.from({ length }, (_, i) => record[i]);
      expect(() => decodeRecord(copy.buffer)).to.throw("damaged");
    }
  });

  it("opens from each version, and names a later one", () => {
    expect(decodeRecord(bytes(VERSION_1))).to.deep.equal([3, -7]);
    expect(
      decodeRecord(
        bytes(
          "0200000039be36c4030000000200000003000000030000005a006f00eb000000f9ffffff",
        ),
      ),
    ).to.deep.equal([3, "Zoë", -7]);
    expect(() => decodeRecord(bytes("030000001988ed6500000000"))).to.throw(
      "version 3",
    );
  });

  it("is damaged if its counts do not fit it, whatever its checksum says", () => {
    for (const hex of [
      "02000000e9459571",
      "02000000787d15b003000000f9ffffff",
      "02000000c3c022f8ffffffff",
      "020000002fa83cb30100000001000000ffffff7f",
      "020000004c8838330100000001000000fcffffff",
      "02000000e50d897001000000000000000500000006000000",
    ]) {
      expect(() => decodeRecord(bytes(hex))).to.throw("damaged");
    }
  });

  it("holds 8,192 bytes", () => {
    for (const values of [new Int32Array(2048).fill(-1), ["é".repeat(4094)]]) {
      expect(decodeRecord(encodeRecord(values))).to.deep.equal(values);
      expect(() => encodeRecord([...values, 0])).to.throw("8192 bytes");
    }
  });

  it("takes a typed array", () => {
    expect(decodeRecord(encodeRecord(Int16Array.of(3, -7)))).to.eql([3, -7]);
  });

  it("takes nothing that could not come back as it is", () => {
    const others = [0.5, 2 ** 31, NaN, true, null, undefined, [1], {}];
    for (const values of [...others.map((value) => [value]), "text"]) {
      expect(() => encodeRecord(values)).to.throw(RangeError);
    }
  });
});

describe("saved values", () => {
  it("come back as they were last saved, under any name", () => {
    const text = fc.string({ unit: "binary", maxLength: 20 });
    const values = fc.array(fc.oneof(fc.integer(), text), {
      maxLength: 100,
      size: "max",
    });
    fc.assert(
      fc.property(text, fc.array(values, { maxLength: 4 }), (name, saves) => {
        const { load, save, stored, reports } = board();
        expect(load(name)).to.equal(undefined);
        for (const each of saves) {
          save(name, each);
          expect([load(name), stored.size, reports]).to.eql([each, 1, []]);
        }
      }),
      { seed: 1 },
    );
  });

  it("have names whose case does not count, on a board and on Node", () => {
    for (const { load, save } of [board(), headlessMachine(testPack())]) {
      save("Élan", [1]);
      save("éLAN", [2, "two"]);
      expect(load("ÉLAN")).to.deep.equal([2, "two"]);
      expect(load("elan")).to.equal(undefined);
    }
  });

  it("are each project's own", () => {
    const { open } = board();
    open("cellar").save("best", [1]);
    expect(open("heist").load("best")).to.equal(undefined);
    open("heist").save("best", [2]);
    expect(open("cellar").load("best")).to.deep.equal([1]);
  });

  it("of release 0.1.0 load in each project, until that one saves", () => {
    const { open, stored } = board();
    stored.set(BEST_IN_VERSION_1, bytes(VERSION_1));
    expect(open("cellar").load("Best")).to.deep.equal([3, -7]);
    open("cellar").save("best", [1]);
    expect(open("cellar").load("best")).to.deep.equal([1]);
    expect(open("heist").load("best")).to.deep.equal([3, -7]);
  });

  it("are the old or the new ones, whenever the power is cut", () => {
    const steps = fc.array(fc.nat(3), { minLength: 1 });
    fc.assert(
      fc.property(steps, (cuts) => {
        const { load, save, power } = board();
        save("best", [-1]);
        cuts.forEach((cut, value) => {
          const [old] = load("best");
          power.steps = cut;
          save("best", [value]);
          expect(load("best")[0]).to.be.oneOf(cut < 3 ? [old, value] : [value]);
        });
      }),
      { seed: 1 },
    );
  });

  it("are not written again when they have not changed", () => {
    const { load, save, stored } = board();
    for (const values of [[1, 2], [1, 3], [1], ["a"]]) {
      save("best", values);
      const [[key, record]] = stored;
      expect(save("best", values)).to.equal(true);
      expect([...stored.keys()]).to.eql([key]);
      expect(stored.get(key)).to.equal(record);
      expect(load("best")).to.eql(values);
    }
  });

  it("stop nothing when they are damaged or the flash is full, and that is reported", () => {
    const { load, save, stored, reports } = board(3);
    for (const name of "abc") save(name, [1]);
    save("c", [2]);
    const [first, second] = stored.keys();
    stored.set(first, "text").set(second, new ArrayBuffer(12));
    expect(["a", "b", "c"].map(load)).to.deep.equal([
      undefined,
      undefined,
      [1],
    ]);
    expect(reports).to.deep.equal([
      '"c" cannot be saved: nvs set fail',
      'saved "a" is ignored: the record is damaged',
      'saved "b" is ignored: the record is damaged',
    ]);
  });
});

describe("saves from before a game had an id", () => {
  /** [3, "Zoë", -7] as "best", where release 0.2.0 put it for the folder "maze". */
  function oldBoard(room) {
    const old = board(room);
    old.stored.set(
      "poco258665321/a1074388043",
      bytes(
        "0200000039be36c4030000000200000003000000030000005a006f00eb000000f9ffffff",
      ),
    );
    return old;
  }

  it("are read by that game alone, and move when they are saved again", () => {
    const { open, stored } = oldBoard();
    expect(open("other-01").load("best")).to.equal(undefined);
    const game = open("maze-01", "nothing", "maze");
    expect(game.load("best")).to.deep.equal([3, "Zoë", -7]);
    game.save("best", [4]);
    expect(open("maze-01").load("best")).to.deep.equal([4]);
    expect(stored.size).to.equal(1);
  });

  it("are whole after a power cut at any step, or on a full board", () => {
    for (let steps = 0; steps < 6; steps++) {
      const { open, power } = oldBoard();
      power.steps = steps;
      open("maze-01", "maze").save("best", [4]);
      expect(open("maze-01", "maze").load("best")).to.deep.equal(
        steps < 2 ? [3, "Zoë", -7] : [4],
      );
    }
    const game = oldBoard(1).open("maze-01", "maze");
    game.save("best", [4]);
    expect(game.load("best")).to.deep.equal([3, "Zoë", -7]);
  });

  it("stay if the id is the old name", () => {
    const game = oldBoard().open("maze", "Maze");
    game.save("best", [4]);
    expect(game.load("best")).to.deep.equal([4]);
  });
});
