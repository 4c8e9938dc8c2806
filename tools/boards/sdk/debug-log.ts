/**
 * Takes the place of xsbug, the SDK's debugger, to print what a debug build says.
 * XS connects to a port, sends XML documents, and waits for "go" whenever it stops.
 */
import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { SaxesParser } from "saxes";
import { describeAt } from "../../problem.js";
import { PACKAGE_ROOT } from "../../root.js";

export interface DebugLog {
  /** For XSBUG_PORT, on 127.0.0.1. */
  readonly port: number;
  close(): void;
}

/** A trace; or, with a place, an exception. */
interface Log {
  text: string;
  path?: string;
  line?: string;
}

/** The line that host/device/loop.ts traces before an error's stack. */
const STOPPED = /^pococaster: .*\n(?=[^]*\n at )/;

const ENGINE = ["src", "host", "dist"].map(
  (name) => path.join(PACKAGE_ROOT, name) + path.sep,
);

/** `print` gets each trace as it is, and `report` each error that stops the game. */
export async function openDebugLog(
  print: (text: string) => void,
  report: (error: string) => void,
): Promise<DebugLog> {
  // XS tells of every exception as it is thrown, and most are then caught.
  let thrown = "";
  const show = ({ path: file, line, text }: Log) => {
    if (file) thrown = placed(file, line, text.replace(/^# \w+: |!\n$/g, ""));
    else if (text.startsWith("XS abort: unhandled")) report(thrown || text);
    else if (text.startsWith("XS abort: ")) report(text.trimEnd());
    else if (STOPPED.test(text)) report(describeStop(text));
    else print(text);
  };

  const server = net.createServer((socket) => readLogs(socket, show));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as net.AddressInfo;
  return { port, close: () => server.close() };
}

function readLogs(socket: net.Socket, show: (log: Log) => void): void {
  const parser = new SaxesParser({ fragment: true, xmlns: false });
  let log: Log = { text: "" };
  parser.on("opentag", ({ attributes }) => (log = { ...attributes, text: "" }));
  parser.on("text", (text) => (log.text += text));
  parser.on("closetag", ({ name }) => {
    if (name === "log") show(log);
    if (name === "login" || name === "break") socket.write("\r\n<go/>\r\n");
  });
  // A game may trace characters that XML forbids, and mcsim may be closed at any moment.
  parser.on("error", () => {});
  socket.on("error", () => {});
  socket.setEncoding("utf8").on("data", (text: string) => parser.write(text));
}

/** Puts the innermost line that is not the engine's before the error and its stack. */
function describeStop(text: string): string {
  const stack = text.replace(STOPPED, "").trimEnd();
  const frames = [...stack.matchAll(/^ at .*?\((.+):(\d+)\)$/gm)];
  const own = frames.find(
    ([, file]) => !ENGINE.some((folder) => file.startsWith(folder)),
  );
  const [, file, line] = own ?? frames[0] ?? [];
  return file ? placed(file, line, stack) : stack;
}

function placed(file: string, line: string | undefined, text: string): string {
  const place = { file: path.relative(".", file), line: Number(line) };
  return describeAt(place, text);
}
