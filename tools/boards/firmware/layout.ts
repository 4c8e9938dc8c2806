/** What ESP-IDF has built, and where each part of it goes in a board's flash. */
import fs from "node:fs";
import path from "node:path";
import {
  type Partition,
  readPartitions,
} from "../../../sim/install/partitions.js";

export interface Firmware {
  /** ESP-IDF's build folder. Its flash_args tells esptool of the parts. */
  readonly folder: string;
  /** esptool's name for it, such as "esp32c3". */
  readonly chip: string;
  /** The size of the board's flash. */
  readonly flashBytes: number;
  /** The bootloader, the partition table and the app. */
  readonly parts: readonly { offset: number; file: string }[];
  /** The places that the partition table sets aside: the app's, and those of data such as saves. */
  readonly partitions: readonly Partition[];
  /** The app: ESP-IDF, XS, the engine, the game and its pack. */
  readonly appBytes: number;
  /** The size of the app's partition. */
  readonly appRoom: number;
}

/** ESP-IDF's flasher_args.json. Offsets are in hexadecimal. */
interface FlasherArgs {
  flash_settings: { flash_size: string };
  flash_files: Record<string, string>;
  app: { offset: string; file: string };
  "partition-table": { file: string };
  extra_esptool_args: { chip: string };
}

export function readFirmware(folder: string): Firmware {
  const read = (file: string) => fs.readFileSync(path.join(folder, file));
  const args: FlasherArgs = JSON.parse(read("flasher_args.json").toString());
  const partitions = readPartitions(read(args["partition-table"].file));
  const app = partitions.find(({ offset }) => offset === +args.app.offset);
  if (!app) throw new Error("the partition table has no place for the app");
  return {
    folder,
    chip: args.extra_esptool_args.chip,
    flashBytes: parseInt(args.flash_settings.flash_size) << 20,
    parts: Object.entries(args.flash_files).map(([offset, file]) => ({
      offset: Number(offset),
      file: path.join(folder, file),
    })),
    partitions,
    appBytes: read(args.app.file).length,
    appRoom: app.size,
  };
}
