import path from "node:path";
import { expect } from "chai";
import { imagesOf } from "../../../tools/boards/firmware/image.js";
import { folderWith } from "../../support/command.js";

const SECTOR = 0x1000;
const SAVED = 0x5a;

/** The SDK's table, and after the app a partition of data that no part fills. */
const partitions = [
  { offset: 0x9000, size: 0x6000 },
  { offset: 0xf000, size: 0x1000 },
  { offset: 0x10000, size: 0x10000 },
  { offset: 0x20000, size: 0x10000 },
];

describe("the files of an image", () => {
  for (const bootloader of [0, 0x1000]) {
    it(`write each part and no partition of data, with a bootloader at ${bootloader}`, () => {
      const contents = { app: "A".repeat(5000), boot: "BBB", table: "TT" };
      const folder = folderWith(contents);
      const offsets = { app: 0x10000, boot: bootloader, table: 0x8000 };
      const parts = Object.entries(offsets).map(([name, offset]) => ({
        offset,
        file: path.join(folder, name),
      }));
      const images = imagesOf({ parts, partitions });
      expect(images.map(({ address }) => address)).to.eql([
        bootloader,
        0x10000,
      ]);

      // As esptool does: every sector that a file touches is erased first.
      const flash = Buffer.alloc(0x30000, SAVED);
      for (const { address, bytes } of images) {
        const end = Math.ceil((address + bytes.length) / SECTOR) * SECTOR;
        bytes.copy(flash.fill(0xff, address, end), address);
      }
      for (const [name, at] of Object.entries(offsets)) {
        const text = contents[name];
        expect(flash.toString("latin1", at, at + text.length)).to.equal(text);
      }
      for (const { offset, size } of partitions.toSpliced(2, 1)) {
        const data = flash.subarray(offset, offset + size);
        expect(new Set(data)).to.eql(new Set([SAVED]));
      }
    });
  }
});
