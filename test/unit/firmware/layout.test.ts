import path from "node:path";
import { expect } from "chai";
import { readFirmware } from "../../../tools/boards/firmware/layout.js";
import { folderWith } from "../../support/command.js";

/** Type, subtype, offset and size, little-endian, in ESP-IDF's entries of 32 bytes. */
const TABLE = Buffer.from(
  ["aa5001020090000000600000", "aa5000000000010000003f00", "ebeb"]
    .map((entry) => entry.padEnd(64, "0"))
    .join(""),
  "hex",
);

function built(appOffset) {
  return folderWith({
    "table.bin": TABLE,
    "app.bin": Buffer.alloc(1234),
    "flasher_args.json": JSON.stringify({
      flash_settings: { flash_size: "16MB" },
      flash_files: { "0x8000": "table.bin", [appOffset]: "app.bin" },
      app: { offset: appOffset, file: "app.bin" },
      "partition-table": { file: "table.bin" },
      extra_esptool_args: { chip: "esp32s3" },
    }),
  });
}

describe("a firmware's layout", () => {
  it("has the chip, the parts, and the room for the app", () => {
    const folder = built("0x10000");
    expect(readFirmware(folder)).to.deep.equal({
      folder,
      chip: "esp32s3",
      flashBytes: 16_777_216,
      parts: [
        { offset: 32_768, file: path.join(folder, "table.bin") },
        { offset: 65_536, file: path.join(folder, "app.bin") },
      ],
      partitions: [
        { type: 1, offset: 36_864, size: 24_576 },
        { type: 0, offset: 65_536, size: 4_128_768 },
      ],
      appBytes: 1234,
      appRoom: 4_128_768,
    });
  });

  it("is refused if no partition is the app's", () => {
    expect(() => readFirmware(built("0x20000"))).to.throw(
      "no place for the app",
    );
  });
});
