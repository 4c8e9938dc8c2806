/** Firmware as files that anyone can flash, with no SDK. */
import fs from "node:fs";
import type { Partition } from "../../../sim/install/partitions.js";
import type { Firmware } from "./layout.js";

export interface Image {
  readonly address: number;
  readonly bytes: Buffer;
}

const ERASED = 0xff;

/**
 * The parts, joined where no partition lies between them. One file would span
 * the partition that holds saves and touch calibration, and so erase it.
 */
export function imagesOf({ parts, partitions }: Firmware): Image[] {
  const images: Image[] = [];
  const inOrder = [...parts].sort((a, b) => a.offset - b.offset);
  for (const { offset, file } of inOrder) {
    const bytes = fs.readFileSync(file);
    const last = images.at(-1);
    const end = last ? last.address + last.bytes.length : 0;
    const isInGap = (partition: Partition) =>
      partition.offset < offset && partition.offset + partition.size > end;
    if (!last || partitions.some(isInGap)) {
      images.push({ address: offset, bytes });
    } else {
      const gap = Buffer.alloc(offset - end, ERASED);
      const joined = Buffer.concat([last.bytes, gap, bytes]);
      images[images.length - 1] = { ...last, bytes: joined };
    }
  }
  return images;
}
