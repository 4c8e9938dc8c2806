/** A board's serial port on Node, in the shape of Web Serial's, which esptool-js takes. */
import fs from "node:fs";
import { SerialPort } from "serialport";
import type { Port } from "../../../sim/install/link.js";

type Binding = typeof SerialPort.binding;
type Opened = Awaited<ReturnType<Binding["open"]>>;
type Listed = Pick<
  Awaited<ReturnType<Binding["list"]>>[number],
  "path" | "vendorId" | "productId"
>;

/** The makers of the USB chips on boards: Espressif, WCH, Silicon Labs and FTDI. */
const VENDORS = ["303a", "1a86", "10c4", "0403"];

const READ_BYTES = 4096;

/** The port that is named, or else the only one that could be a board's. No other is touched. */
export async function findPort(
  named: string | undefined,
  binding: Binding = SerialPort.binding,
): Promise<Port> {
  if (named !== undefined) {
    // The list only says which kind of USB it is, and a system may be unable to make one.
    const ports = await binding.list().catch(() => []);
    // macOS has two names for a port, and Linux has links to it.
    const real = fs.existsSync(named) ? fs.realpathSync(named) : named;
    const names = [real, real.replace("/cu.", "/tty.")];
    const listed = ports.find(({ path }) => names.includes(path));
    return portOf({ ...listed, path: named } as Listed, binding);
  }
  const ports = await binding.list().catch(({ message }: Error) => {
    throw new Error(
      `the serial ports cannot be listed (${message}): name the board's --port`,
    );
  });
  const boards = ports.filter(({ vendorId = "" }) =>
    VENDORS.includes(vendorId.toLowerCase()),
  );
  if (boards.length === 1) return portOf(boards[0], binding);
  throw new Error(
    boards.length === 0
      ? "no board was found. Plug it in with a cable that carries data, or name its --port"
      : `there are several boards: choose one with --port.\n${boards.map(({ path }) => `  ${path}`).join("\n")}`,
  );
}

function portOf({ path, vendorId, productId }: Listed, binding: Binding): Port {
  let device: Opened | undefined;
  const lines = { dtr: false, rts: false };
  const port = {
    readable: null as Port["readable"],
    writable: null as Port["writable"],
    getInfo: () => ({
      usbVendorId: vendorId ? parseInt(vendorId, 16) : undefined,
      usbProductId: productId ? parseInt(productId, 16) : undefined,
    }),
    async open({ baudRate }: { baudRate: number }) {
      const opened = (device = await binding.open({ path, baudRate }));
      port.readable = new ReadableStream({
        async pull(stream) {
          const buffer = Buffer.alloc(READ_BYTES);
          const { bytesRead } = await opened.read(buffer, 0, READ_BYTES);
          stream.enqueue(buffer.subarray(0, bytesRead));
        },
      });
      port.writable = new WritableStream({
        write: (bytes) =>
          opened.write(Buffer.from(bytes)).catch((error) => {
            // As a browser does. esptool-js would wait for ever for a stream that has failed.
            port.writable = null;
            throw error;
          }),
      });
    },
    async close() {
      port.readable = port.writable = null;
      await device?.close();
      device = undefined;
    },
    async setSignals(signals: Parameters<Port["setSignals"]>[0]) {
      lines.dtr = signals.dataTerminalReady ?? lines.dtr;
      lines.rts = signals.requestToSend ?? lines.rts;
      // As with esptool, a port with no such lines serves a board that is reset by hand.
      await device?.set({ ...lines }).catch(() => {});
    },
    setBaudRate: async (baudRate: number) => device?.update({ baudRate }),
  };
  return port;
}
