/** The most memory that a game holds, against what a board has. */
import type { Place } from "../../problem.js";
import { entriesOf } from "../rig/engines.js";
import { type Capacity, HOST, SLOT_BYTES } from "./capacity.js";
import type { Logs } from "./run.js";

export interface Held {
  slots: number;
  chunkBytes: number;
  /** Outside XS's heaps: SharedArrayBuffers, and the screen's list of what is drawn. */
  outsideBytes: number;
}

/** One kind of memory that can run out. */
export interface Pool {
  name: string;
  used: number;
  has: number;
  /** The user's line at which it first ran out, if it did and that is known. */
  overAt?: Place;
}

export interface Memory extends Held {
  stackSlots: number;
  pools: Pool[];
}

export function memoryOf(
  { profile, placeOf }: Logs,
  capacity: Capacity,
): Memory {
  const peaks = entriesOf(profile, "peak").map(
    ([slots, chunks, outside, module, line]) => {
      const held = {
        slots: +slots + HOST.slots,
        chunkBytes: +chunks + HOST.chunkBytes,
        outsideBytes: +outside,
      };
      return { held, pools: poolsOf(held, capacity), module, line };
    },
  );
  const most = peaks.at(-1)!;
  const pools = most.pools.map((pool, i): Pool => {
    // A peak that is noted between frames has no line, so the next one serves.
    const overAt = peaks
      .filter(({ pools }) => pools[i].used > pool.has)
      .map(({ module, line }) => placeOf(module, +line))
      .find((place) => place !== undefined);
    return { ...pool, overAt };
  });
  const stackSlots = +entriesOf(profile, "live").at(-1)![3];
  const stack = {
    name: "XS stack slots",
    used: stackSlots,
    has: capacity.stackSlots,
  };
  return { ...most.held, stackSlots, pools: [...pools, stack] };
}

function poolsOf(
  { slots, chunkBytes, outsideBytes }: Held,
  { heaps, systemBytes }: Capacity,
): Pool[] {
  if ("sharedBytes" in heaps) {
    const used = slots * SLOT_BYTES + chunkBytes;
    return [
      { name: "bytes of XS slots and chunks", used, has: heaps.sharedBytes },
      {
        name: "bytes outside XS's heaps",
        used: outsideBytes,
        has: systemBytes,
      },
    ];
  }
  // Chunks that outgrow their first block leave gaps of about its size.
  const chunkHeap =
    heaps.firstChunkBytes +
    (chunkBytes > heaps.firstChunkBytes ? chunkBytes : 0);
  return [
    { name: "XS slots", used: slots, has: heaps.slots },
    {
      name: "bytes of RAM",
      used: chunkHeap + outsideBytes,
      has: heaps.firstChunkBytes + systemBytes,
    },
  ];
}
