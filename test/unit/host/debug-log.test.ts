import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { expect } from "chai";
import { openDebugLog } from "../../../tools/boards/sdk/debug-log.js";

const GAME = path.resolve("maze/game.ts");
const ENGINE = path.resolve("src/view/view.ts");

/** Sends what xsDebug.c would, a few bytes at a time, and then stops as at a breakpoint. */
async function logOf(...elements) {
  const heard = { printed: "", errors: [] };
  const log = await openDebugLog(
    (text) => (heard.printed += text),
    (error) => heard.errors.push(error),
  );
  const socket = net.connect(log.port, "127.0.0.1");
  const bytes = Buffer.from(
    [...elements, `<break path="${GAME}" line="1"># Break: debugger!</break>`]
      .map((element) => `\r\n<xsbug>${element}</xsbug>\r\n`)
      .join(""),
  );
  for (let i = 0; i < bytes.length; i += 7)
    socket.write(bytes.subarray(i, i + 7));
  const [answer] = await once(socket, "data");
  socket.destroy();
  log.close();
  expect(String(answer)).to.equal("\r\n<go/>\r\n");
  return heard;
}

const exception = `<log path="${GAME}" line="7"># Exception: get x: no such thing!&#10;</log>`;

describe("a debug build's log", () => {
  it("prints traces as they were written, and no exception that was caught", async () => {
    expect(
      await logOf("<log>é &lt;1&gt;</log>", exception, "<log> 2&#10;</log>"),
    ).to.deep.equal({ printed: "é <1> 2\n", errors: [] });
  });

  it("places an error that stops the game at the user's own line", async () => {
    const stack = `RangeError: too wide\n at View (${ENGINE}:40)\n at start (${GAME}:12)`;
    const { errors } = await logOf(
      `<log>pococaster: too wide\n${stack}\n</log>`,
    );
    expect(errors).to.deep.equal([`maze/game.ts:12:1: ${stack}`]);
  });

  it("places an exception that nothing caught, and names any other abort", async () => {
    const { errors } = await logOf(
      exception,
      "<log>XS abort: unhandled exception&#10;</log>",
      "<log>XS abort: memory full&#10;</log>",
    );
    expect(errors).to.deep.equal([
      "maze/game.ts:7:1: get x: no such thing",
      "XS abort: memory full",
    ]);
  });
});
