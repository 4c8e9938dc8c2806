import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect } from "chai";
import { estimateFrameRate } from "../../../boards/frame-rate.js";
import { BOARDS } from "../../../boards/table.js";
import { layOut } from "../../../src/index.js";
import { writeApp } from "../../../tools/boards/sdk/app.js";
import { findSdk } from "../../../tools/boards/sdk/sdk.js";

const boardOf = (id) => BOARDS.find((board) => board.id === id);

describe("the frame rate estimate", () => {
  it("is the wire's own limit when the processor has nothing to do", () => {
    const free = { script: 0, perPixel: 0 };
    expect(
      estimateFrameRate(boardOf("moddable_two"), 320 * 240, free),
    ).to.be.closeTo(32.55, 0.01);
    expect(
      estimateFrameRate(boardOf("m5stack_core2"), 320 * 240, free),
    ).to.be.closeTo(21.7, 0.05);
  });

  it("adds the script to the slower of painting and sending", () => {
    const cost = { script: 600_000, perPixel: 30 };
    const milliseconds = (id) =>
      1000 / estimateFrameRate(boardOf(id), 64_000, cost);
    expect(milliseconds("moddable_two")).to.be.closeTo(5 + 25.6, 0.01);
    expect(milliseconds("moddable_six")).to.be.closeTo(5 + 16, 0.01);
  });
});

describe("the host's files", () => {
  it("have a row in docs/boards.md for each board, with its name and estimate", () => {
    const rows = fs.readFileSync("docs/boards.md", "utf8").split("\n");
    for (const board of BOARDS) {
      const { width, height } = layOut(board);
      const rate = Math.round(estimateFrameRate(board, width * height));
      const cells = rows
        .find((row) => row.includes(`| \`${board.id}\` `))
        ?.split(/\s*\|\s*/);
      expect(cells, board.name).to.include.members([
        board.name,
        `${board.width}×${board.height}`,
        `${rate}`,
      ]);
    }
  });
});

describe("without the SDK", () => {
  it("pococaster sim says what to install, and exits 1 @slow", () => {
    const { status, stderr } = spawnSync(
      process.execPath,
      ["--import", "tsx", "tools/cli.ts", "sim"],
      {
        env: { ...process.env, MODDABLE: "" },
        encoding: "utf8",
      },
    );
    expect(status).to.equal(1);
    expect(stderr).to.match(/MODDABLE is not set[^]*Install the Moddable SDK/);
  });

  it("an older SDK is refused, with both versions", () => {
    const root = fs.mkdtempSync(path.join(os.tmpdir(), "pococaster-"));
    for (const name of ["examples", "tools"]) fs.mkdirSync(`${root}/${name}`);
    fs.writeFileSync(`${root}/examples/manifest_base.json`, "{}");
    expect(() => findSdk(root)).to.throw("of no known version");
    for (const [version, cause] of [
      ["5.10.0", "is 5.10.0, and pococaster needs 8.2.3"],
      ["8.2.2", "is 8.2.2, and pococaster needs 8.2.3"],
      ["8.2.3", "tools are not built"],
      ["8.10.0", "tools are not built"],
      ["10.0.0", "tools are not built"],
    ]) {
      fs.writeFileSync(`${root}/tools/VERSION`, `${version}\r\n`);
      expect(() => findSdk(root)).to.throw(cause);
    }
    fs.rmSync(root, { recursive: true });
  });

  it("a MODDABLE that names another folder is refused", () => {
    expect(() => findSdk("docs")).to.throw("docs, which is not a Moddable SDK");
  });
});

describe("an app for mcsim", () => {
  it("is refused, with nothing written, in a folder that make would misread", async () => {
    const top = fs.mkdtempSync(path.join(os.tmpdir(), "pococaster-"));
    const project = { root: top, game: undefined, pack: new Uint8Array(4) };
    for (const name of ["my game", "$(date)", "a;b", "it's"]) {
      const error = await writeApp(path.join(top, name), project, {}).catch(
        (error) => error,
      );
      expect(error.message).to.contain(name).and.contain("move or rename it");
    }
    expect(fs.readdirSync(top)).to.deep.equal([]);
    fs.rmdirSync(top);
  });
});
