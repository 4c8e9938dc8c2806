/** ESP-IDF's partition table. */

export const TABLE_ADDRESS = 0x8000;

const ENTRY_BYTES = 32;
const MAGIC = 0x50aa;

export interface Partition {
  /** 0 is an app. */
  readonly type: number;
  readonly offset: number;
  readonly size: number;
}

export function readPartitions(table: Uint8Array): Partition[] {
  const view = new DataView(table.buffer, table.byteOffset, table.length);
  const partitions = [];
  for (let at = 0; at + ENTRY_BYTES <= table.length; at += ENTRY_BYTES) {
    if (view.getUint16(at, true) !== MAGIC) break;
    partitions.push({
      type: view.getUint8(at + 2),
      offset: view.getUint32(at + 4, true),
      size: view.getUint32(at + 8, true),
    });
  }
  return partitions;
}
