import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { FROM_SOURCE, folderWith } from "../../support/command.js";

const SETTINGS = '{ "levels": ["level.txt"] }';

function project() {
  return folderWith({
    "pococaster.json": SETTINGS,
    "level.txt": "111\n1N1\n111\n",
  });
}

function flash(cwd, ...args) {
  const env = { ...process.env, MODDABLE: "", IDF_PATH: "" };
  const { status, stderr } = spawnSync(
    process.execPath,
    [...FROM_SOURCE, "flash", ...args],
    { cwd, env, encoding: "utf8" },
  );
  expect(status).to.equal(1);
  return stderr;
}

describe("pococaster flash, with no toolchain @slow", () => {
  it("names both the SDK and ESP-IDF, and remembers the board for next time", () => {
    const folder = project();
    for (const args of [["--board", "cyd"], []]) {
      expect(flash(folder, ...args)).to.match(
        /MODDABLE is not set[^]*IDF_PATH is not set/,
      );
    }
    const file = path.join(folder, "pococaster.json");
    expect(JSON.parse(fs.readFileSync(file, "utf8")).board).to.equal("cyd");
  });

  for (const [args, cause] of [
    [["--board", "uno"], /no board called "uno"[^]*moddable_two/],
    [["--board", "cyd", "--image", "level.txt"], /ends in \.bin/],
    [["--board", "cyd", "--port", "COM3 COM4"], /is not a serial port/],
    [["--board", "cyd", "--debug", "--port", "/dev/ttyGone"], /no serial port/],
    [["--board", "cyd", "--port", "level.txt"], /no serial port level\.txt/],
  ]) {
    it(`refuses ${args.join(" ")}, and changes nothing`, () => {
      const folder = project();
      expect(flash(folder, ...args)).to.match(cause);
      const file = path.join(folder, "pococaster.json");
      expect(fs.readFileSync(file, "utf8")).to.equal(SETTINGS);
    });
  }
});
