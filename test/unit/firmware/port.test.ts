import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { debugOnBoard } from "../../../tools/boards/firmware/deploy.js";
import { portFor } from "../../../tools/boards/firmware/port.js";
import { folderWith } from "../../support/command.js";

/** Any character device will do for a port, since nothing here opens one. */
const [PORT, OTHER] = ["/dev/null", "/dev/zero"];

/** An SDK whose tools are these scripts. */
function sdkWith(scripts) {
  const tools = folderWith();
  for (const [name, script] of Object.entries(scripts)) {
    fs.writeFileSync(path.join(tools, name), `#!/bin/sh\n${script}\n`, {
      mode: 0o755,
    });
  }
  return { root: tools, system: "lin", tools };
}

/** What esptool 5 prints when the first port that it tries has no board. */
const FOUND = `echo "Found 2 serial ports...
Serial port ${OTHER}:
Connecting......
${OTHER} failed to connect: No serial data received.
Serial port ${PORT}:
Connecting....
Connected to ESP32-C3 on ${PORT}:
Chip type:          ESP32-C3 (QFN32) (revision v0.4)"`;

describe("a board's port", () => {
  it("is the one that is named, whatever else is plugged in", () => {
    const sdk = sdkWith({ esptool: FOUND });
    expect(portFor(sdk, "esp32c3", OTHER)).to.equal(OTHER);
    expect(() => portFor(sdk, "esp32c3", "/dev/ttyGone")).to.throw(
      "there is no serial port /dev/ttyGone",
    );
  });

  it("is otherwise where esptool finds the chip, and the SDK is told of it", () => {
    const sdk = sdkWith({
      esptool: `[ "$2" = esp32c3 ] && ${FOUND}`,
      mcconfig: 'printf %s "$UPLOAD_PORT" > told',
    });
    const mcconfig = { folder: sdk.root, args: [] };
    debugOnBoard(sdk, { mcconfig }, portFor(sdk, "esp32c3", undefined));
    expect(fs.readFileSync(path.join(sdk.root, "told"), "utf8")).to.equal(PORT);
    expect(() => portFor(sdk, "esp32", undefined)).to.throw(
      "no board was found",
    );
  });
});
