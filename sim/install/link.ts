/** A board's flash, reached through the loader in its ROM. This runs on Node and in a browser. */
import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { ESPLoader, Transport } from "esptool-js";

/** As much of Web Serial's SerialPort as esptool-js uses. */
export interface Port {
  readonly readable: ReadableStream<Uint8Array> | null;
  readonly writable: WritableStream<Uint8Array> | null;
  getInfo(): { usbVendorId?: number; usbProductId?: number };
  open(options: { baudRate: number }): Promise<void>;
  close(): Promise<void>;
  setSignals(signals: {
    dataTerminalReady?: boolean;
    requestToSend?: boolean;
  }): Promise<void>;
  /** Without this, a port is closed and opened again for a new speed. */
  setBaudRate?(baudRate: number): Promise<void>;
}

/** Bytes for an address that starts a sector. The rest of their last sector is erased. */
export interface Part {
  readonly address: number;
  readonly data: Uint8Array;
}

/** Is told how many bytes have been written, and of how many. */
export type Progress = (done: number, total: number) => void;

export interface Flash {
  /** As esptool names it, such as "esp32c3". */
  readonly chip: string;
  read(address: number, bytes: number): Promise<Uint8Array>;
  /** Whether it has these bytes there already. This is much quicker than reading. */
  holds(part: Part): Promise<boolean>;
  /** Writes parts in order, and checks each. */
  write(parts: readonly Part[], progress?: Progress): Promise<void>;
}

/** ESP-IDF's own default. Cheap USB serial chips fail above it. */
const BAUD = 460_800;

const READ_MILLISECONDS = 5000;

const SILENT = { clean() {}, write() {}, writeLine() {} };

const md5Of = (data: Uint8Array) => bytesToHex(md5(data));

/** Stops the board for some work on its flash, and then restarts it. */
export async function withFlash<T>(
  port: Port,
  work: (flash: Flash) => Promise<T>,
): Promise<T> {
  const transport = new Transport(port);
  // It traces some things to the console even when it is not asked to.
  transport.trace = () => {};
  const loader = new ESPLoader({ transport, baudrate: BAUD, terminal: SILENT });
  loader.FLASH_READ_TIMEOUT = READ_MILLISECONDS;
  try {
    await loader.main().catch((error: Error) => {
      throw new Error(
        `the board does not answer (${error.message}). Check that its cable carries data and that no other program has its port, or hold its BOOT button while you plug it in`,
      );
    });
    // The ROM alone would erase past the end of what it writes.
    if (!loader.IS_STUB) throw new Error("this board's flash is locked");
    return await work(flashOf(loader, transport));
  } finally {
    // A cable that has been pulled fails these too, and the first error says more.
    await restart(loader, transport).catch(() => {});
    await transport.disconnect().catch(() => {});
  }
}

async function restart(loader: ESPLoader, transport: Transport) {
  // esptool-js only lets go of the reset line, and never pulls it.
  await transport.setSignals(false, true);
  await loader.after("hard_reset", false);
}

function flashOf(loader: ESPLoader, transport: Transport): Flash {
  const lost = (error: Error): never => {
    throw new Error(
      `the link to the board failed (${error.message}). Its saves are safe: check the cable, and try again`,
    );
  };
  return {
    chip: loader.chip.CHIP_NAME.replace("-", "").toLowerCase(),
    async read(address, bytes) {
      const data = await loader.readFlash(address, bytes).catch(lost);
      // A digest follows, which esptool-js leaves unread.
      const digest = await transport.read(READ_MILLISECONDS).catch(lost);
      if (bytesToHex(digest) === md5Of(data)) return data;
      return lost(new Error("what it sent was garbled"));
    },
    holds: async ({ address, data }) =>
      (await loader.flashMd5sum(address, data.length).catch(lost)) ===
      md5Of(data),
    write(parts, progress) {
      const bytesBefore = (count: number) =>
        parts.slice(0, count).reduce((sum, { data }) => sum + data.length, 0);
      const total = bytesBefore(parts.length);
      return loader
        .writeFlash({
          fileArray: [...parts],
          flashMode: "keep",
          flashFreq: "keep",
          flashSize: "keep",
          eraseAll: false,
          compress: true,
          calculateMD5Hash: md5Of,
          reportProgress(i, sent, compressed) {
            const done = (parts[i].data.length * sent) / compressed;
            progress?.(bytesBefore(i) + Math.floor(done), total);
          },
        })
        .catch(lost);
    },
  };
}
