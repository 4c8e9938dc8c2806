/**
 * The boards that pococaster has settings for. This is plain data, shared by
 * the browser, the tests and the docs; host/manifest-boards.json gives the
 * same settings to the SDK, and test:sdk holds the two together.
 */
import type { Controls } from "../src/input/controls.js";

export type Rotation = 0 | 90 | 180 | 270;

export interface Board {
  /** The target's name, after `esp32/`. All are the SDK's but `cyd` and `cyd2usb`. */
  readonly id: string;
  readonly name: string;
  /** What follows `mcconfig -p`. */
  readonly platform: string;
  /** In landscape. */
  readonly width: number;
  readonly height: number;
  /** Poco's rotation. Every panel is scanned in portrait, so that a band runs along wall columns. */
  readonly rotation: Rotation;
  /** The data lines to the panel (1 is SPI), and their clock at the SDK's own setting. */
  readonly bus: { readonly bits: 1 | 8; readonly hertz: number };
  readonly processorHertz: number;
  /** The flash that firmware and its pack may take. */
  readonly appBytes: number;
  readonly controls: Exclude<Controls, "keys">;
  readonly speaker: boolean;
  /**
   * XS's memory: two heaps, or one block for both and the stack. Slots cannot
   * grow. Chunks start at 8 KB and grow into the system's heap, so their figure
   * is only what the SDK's own target would set aside.
   */
  readonly memory:
    | { readonly chunkBytes: number; readonly slots: number }
    | { readonly staticBytes: number };
}

const MHZ = 1_000_000;

/** The SDK asks for 27 or 32 MHz, and an ESP32 gives the nearest whole part of 80. */
const SLOW_SPI = { bits: 1, hertz: 26.7 * MHZ } as const;

const USUAL = {
  width: 320,
  height: 240,
  rotation: 90,
  bus: { bits: 1, hertz: 40 * MHZ },
  processorHertz: 240 * MHZ,
  appBytes: 0x3f_0000,
  controls: "touch",
  speaker: false,
  memory: { chunkBytes: 78_848, slots: 4_096 },
} as const;

const WITH_PSRAM = { chunkBytes: 78_848, slots: 4_928 } as const;

function board(id: string, name: string, differences: Partial<Board>): Board {
  return { ...USUAL, id, name, platform: `esp32/${id}`, ...differences };
}

export const BOARDS: readonly Board[] = [
  board("moddable_two", "Moddable Two", {}),
  board("moddable_six", "Moddable Six", {
    appBytes: 0x7f_0000,
    bus: { bits: 8, hertz: 20 * MHZ },
    speaker: true,
    memory: WITH_PSRAM,
  }),
  board("m5stack", "M5Stack Basic", {
    controls: "threeButtons",
    speaker: true,
  }),
  board("m5stack_core2", "M5Stack Core2", {
    // It has 16 MB, but an original ESP32 can address only 4 MB of constants, beside its code.
    appBytes: 0x48_0000,
    bus: SLOW_SPI,
    speaker: true,
    memory: WITH_PSRAM,
  }),
  board("m5stack_cores3", "M5Stack CoreS3", {
    appBytes: 0xfe_0000,
    speaker: true,
    memory: WITH_PSRAM,
  }),
  board("m5stick_cplus", "M5StickC Plus", {
    width: 240,
    height: 135,
    bus: SLOW_SPI,
    controls: "twoButtons",
  }),
  board("lilygo_ttgo", "LilyGo TTGO T-Display", {
    width: 240,
    height: 135,
    bus: SLOW_SPI,
    controls: "twoButtons",
  }),
  board("lilygo_tdisplay_s3", "LilyGo T-Display S3", {
    appBytes: 0xfe_0000,
    height: 170,
    bus: { bits: 8, hertz: 20 * MHZ },
    memory: WITH_PSRAM,
  }),
  board("xiao_esp32c3_ili9341", "XIAO ESP32-C3 with an ILI9341", {
    processorHertz: 160 * MHZ,
    controls: "oneButton",
    memory: { staticBytes: 94_208 },
  }),
  board("cyd", "Cheap Yellow Display (ESP32-2432S028R)", { speaker: true }),
  board("cyd2usb", "Cheap Yellow Display with two USB sockets", {
    speaker: true,
  }),
];
