import { createHash } from "node:crypto";
import { describePlayer } from "../../host/player/cartridge.js";
import { writeCartridge } from "../../tools/boards/cartridge/file.js";

export const VERSIONS = { engine: "1.0.0+abc", xs: "17.7" };
export const SHELF = { address: 0x20000, bytes: 0x60000 };

/** Bytes that do not repeat, and are the same for the same seed. */
export const noise = (seed, outputLength) =>
  createHash("shake128", { outputLength }).update(seed).digest();

/** A cartridge that can be sent, and not played. */
export function cartridgeOf(id, packBytes, { code = "code", ...label } = {}) {
  return writeCartridge(
    {
      title: id.toUpperCase(),
      owners: [id],
      slots: 0,
      ram: 50_000,
      hasKernels: false,
      ...VERSIONS,
      ...label,
    },
    [noise(id, packBytes), noise("picture", 1000), noise(code, 3000)],
  );
}

/** A flash chip with a player's table and description, and noise for its app and its saves. */
export function playerFlash(board = "cyd") {
  const flash = Buffer.alloc(SHELF.address + SHELF.bytes, 0xff);
  noise("saves and app", SHELF.address - 0x9000).copy(flash, 0x9000);
  [
    [1, 2, 0x9000, 0x6000],
    [0, 0, 0x10000, 0x10000],
    [0x40, 1, SHELF.address, SHELF.bytes],
  ].forEach(([type, subtype, address, bytes], i) => {
    const entry = flash.subarray(0x8000 + i * 32);
    entry.set([0xaa, 0x50, type, subtype]);
    entry.writeUInt32LE(address, 4);
    entry.writeUInt32LE(bytes, 8);
  });
  flash.write(`${describePlayer({ ...VERSIONS, board })}\0`, 0x10120);
  return flash;
}
