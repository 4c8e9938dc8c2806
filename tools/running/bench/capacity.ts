/** What a board has for a game, once the SDK and pococaster's host have taken theirs. */
import { z } from "zod";
import type { Board } from "../../../boards/table.js";
import { readManifest } from "../../building/project/manifest.js";

export const SLOT_BYTES = 16;

/** As in host/manifest-boards.json and host/manifest-small-ram.json. */
const STACK_SLOTS = 1024;
const FIRST_CHUNK_BYTES = 8192;

/**
 * What the host keeps in XS's heaps, beyond what the rig sees. These and the
 * next are the firmware's figures in benchmark mode, in an emulator, less the rig's.
 */
export const HOST = { slots: 100, chunkBytes: 650 };

/** The system's heap that is free for a game, on an original ESP32. */
const ESP32_BYTES = 179_000;

/** The same on the XIAO, less 40 KB for Wi-Fi's static RAM, which that firmware lacked. */
const XIAO_BYTES = 155_000;

/** The least that any listed board with PSRAM can reach. */
const PSRAM_BYTES = 4_000_000;
const WITH_PSRAM = [
  "moddable_six",
  "m5stack_core2",
  "m5stack_cores3",
  "lilygo_tdisplay_s3",
];

/** The audio driver's task and buffers. Benchmark mode has none, so this is from play on the M5Stack Basic. */
const SPEAKER_BYTES = 13_000;

export interface Capacity {
  stackSlots: number;
  /** Slots cannot grow, and chunks grow into the system's heap; or both share one block. */
  heaps: { slots: number; firstChunkBytes: number } | { sharedBytes: number };
  systemBytes: number;
}

const count = z.number().int().nonnegative().optional();
const manifestSchema = z.object({
  creation: z
    .object({
      static: count,
      stack: count,
      heap: z.object({ initial: count }).optional(),
    })
    .optional(),
});

/** What a project's manifest.json says of XS's memory. */
export function creationOf(projectRoot: string | undefined) {
  return readManifest(projectRoot, manifestSchema)?.creation;
}

/** A project's manifest.json may give XS more slots or stack, which the system's heap then lacks. */
export function capacityOf(board: Board, projectRoot?: string): Capacity {
  const own = creationOf(projectRoot);
  const stackSlots = own?.stack ?? STACK_SLOTS;
  const free = freeBytesOf(board) - (board.speaker ? SPEAKER_BYTES : 0);
  const { memory } = board;
  if ("staticBytes" in memory) {
    const bytes = own?.static || memory.staticBytes;
    return {
      stackSlots,
      heaps: { sharedBytes: bytes - stackSlots * SLOT_BYTES },
      systemBytes: free - (bytes - memory.staticBytes),
    };
  }
  const slots = own?.heap?.initial ?? memory.slots;
  const added = slots - memory.slots + stackSlots - STACK_SLOTS;
  return {
    stackSlots,
    heaps: { slots, firstChunkBytes: FIRST_CHUNK_BYTES },
    systemBytes: free - added * SLOT_BYTES,
  };
}

function freeBytesOf({ id }: Board): number {
  if (WITH_PSRAM.includes(id)) return PSRAM_BYTES;
  return id.startsWith("xiao") ? XIAO_BYTES : ESP32_BYTES;
}

/** The samples a second of the board's speaker, if it has one. */
export function sampleRateOf({ id, speaker }: Board): number | undefined {
  if (!speaker) return undefined;
  return ["m5stack", "m5stack_core2"].includes(id) ? 12_000 : 24_000;
}
