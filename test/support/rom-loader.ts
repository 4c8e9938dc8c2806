/**
 * A model of an ESP32 in its ROM's loader, and of the stub that esptool sends
 * it, from Espressif's description of their serial protocol. Its flash is
 * erased by the sector, and its power can fail at any one.
 */
import { createHash } from "node:crypto";
import zlib from "node:zlib";

const SECTOR = 4096;
const END = 0xc0;
const ESCAPE = 0xdb;
const CHIP_MAGIC = { at: 0x40001000, value: 0x00f01d83 };

const md5 = (bytes) => createHash("md5").update(bytes).digest();

function slip(packet) {
  const escaped = packet
    .toString("latin1")
    .replaceAll("\xdb", "\xdb\xdd")
    .replaceAll("\xc0", "\xdb\xdc");
  return Buffer.from(`\xc0${escaped}\xc0`, "latin1");
}

export class RomLoader {
  /** "app", "rom", "stub" or "off". */
  state = "app";
  /** The address of each sector that has been written. */
  written = [];
  /** The power fails after this many more erasures and writes. */
  stepsLeft = Infinity;
  /** Is given what the chip sends. */
  send = () => {};
  #isHeld = false;
  #packet = [];
  #isEscaped = false;
  #acknowledgements = 0;
  #writing;

  constructor(flash) {
    this.flash = flash;
  }

  /** A board's two transistors: RTS alone holds it in reset, and DTR alone pulls its boot pin low. */
  setLines({ dtr, rts }) {
    const wasHeld = this.#isHeld;
    this.#isHeld = rts && !dtr;
    if (this.state === "off" || !wasHeld || this.#isHeld) return;
    this.state = dtr && !rts ? "rom" : "app";
  }

  receive(bytes) {
    for (const byte of bytes) {
      if (byte === END) {
        if (this.#packet.length > 0) this.#obey(Buffer.from(this.#packet));
        this.#packet = [];
      } else if (byte !== ESCAPE) {
        this.#packet.push(
          !this.#isEscaped ? byte : byte === 0xdc ? END : ESCAPE,
        );
      }
      this.#isEscaped = byte === ESCAPE;
    }
  }

  #obey(packet) {
    if (this.#isHeld || !["rom", "stub"].includes(this.state)) return;
    if (this.#acknowledgements > 0) return void this.#acknowledgements--;
    const isStub = this.state === "stub";
    const data = packet.subarray(8);
    const word = (i) => data.readUInt32LE(i * 4);
    const reply = (value = 0, body = Buffer.alloc(0), error = 0) => {
      const status = [+!!error, error, ...(isStub ? [] : [0, 0])];
      const head = Buffer.from([
        1,
        packet[1],
        body.length + status.length,
        0,
        0,
        0,
        0,
        0,
      ]);
      head.writeUInt32LE(value, 4);
      this.send(slip(Buffer.concat([head, body, Buffer.from(status)])));
    };
    const command = {
      0x05: "accept",
      0x06: "run",
      0x07: "accept",
      0x08: "sync",
      0x09: "accept",
      0x0a: "register",
      0x0f: "accept",
      ...(isStub && {
        0x10: "begin",
        0x11: "data",
        0x12: "accept",
        0x13: "digest",
        0xd2: "read",
      }),
    }[packet[1]];
    const stretch = () => this.flash.subarray(word(0), word(0) + word(1));

    switch (command) {
      case "accept":
        return reply();
      case "sync":
        for (let i = 0; i < 8; i++) reply(isStub ? 0 : 0x55201207);
        return;
      case "register":
        return reply(word(0) === CHIP_MAGIC.at ? CHIP_MAGIC.value : 0);
      case "run":
        reply();
        this.state = "stub";
        return this.send(slip(Buffer.from("OHAI")));
      case "digest":
        return reply(0, md5(stretch()));
      case "read":
        reply();
        for (let at = 0; at < word(1); at += word(2)) {
          this.#acknowledgements++;
          this.send(slip(stretch().subarray(at, at + word(2))));
        }
        return this.send(slip(md5(stretch())));
      case "begin":
        this.#writing = { address: word(3), blocks: [], count: word(1) };
        return reply();
      case "data": {
        const block = data.subarray(16);
        const sum = block.reduce((sum, byte) => sum ^ byte, 0xef);
        if (sum !== packet[4]) return reply(0, undefined, 0xc1);
        const { address, blocks, count } = this.#writing;
        if (blocks.push(block) === count) {
          this.#write(address, zlib.inflateSync(Buffer.concat(blocks)));
        }
        return this.state === "off" ? undefined : reply();
      }
      default:
        return reply(0, undefined, 0x05);
    }
  }

  /** The step at which the power fails is left half done. */
  #write(address, bytes) {
    const step = (act) => {
      if (this.state === "off") return;
      if (this.stepsLeft-- === 0) this.state = "off";
      act(this.state === "off" ? SECTOR / 2 : SECTOR);
    };
    for (let at = 0; at < bytes.length; at += SECTOR) {
      const start = address + at;
      step((size) =>
        this.flash.fill(0xff, start + SECTOR - size, start + SECTOR),
      );
      step((size) => {
        this.written.push(start);
        bytes.copy(this.flash, start, at, at + size);
      });
    }
  }
}

/** As much of serialport's binding as reaches some chips, each `{ path, vendorId, chip }`. */
export function bindingOf(ports) {
  return {
    list: async () => ports.map(({ path, vendorId }) => ({ path, vendorId })),
    async open({ path }) {
      const { chip } = ports.find((port) => port.path === path);
      let [waiting, wake, isOpen] = [Buffer.alloc(0), () => {}, true];
      chip.send = (bytes) => {
        waiting = Buffer.concat([waiting, bytes]);
        wake();
      };
      return {
        async read(buffer, offset, length) {
          while (isOpen && waiting.length === 0) {
            await new Promise((resolve) => (wake = resolve));
          }
          if (!isOpen) throw new Error("Canceled");
          const bytesRead = waiting.copy(buffer, offset, 0, length);
          waiting = waiting.subarray(bytesRead);
          return { buffer, bytesRead };
        },
        async write(bytes) {
          chip.receive(bytes);
          // A board with no power leaves the USB.
          if (chip.state === "off") throw new Error("Input/output error");
        },
        set: async (lines) => chip.setLines(lines),
        async update() {},
        async close() {
          isOpen = false;
          wake();
        },
      };
    },
  };
}
