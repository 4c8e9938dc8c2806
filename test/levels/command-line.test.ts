/** What only a real process shows: exit codes, streams and pipes. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect } from "chai";
import { folderOf, shorten } from "../support/level-files.js";

const CLI = ["--import", "tsx", "tools/cli.ts"];
const run = (...args) =>
  spawnSync(process.execPath, [...CLI, ...args], { encoding: "utf8" });

const at = folderOf({ "a.txt": "000\n000", "bad.txt": "111\n1\x1b1" });
const LONG_CAST = [
  ...CLI,
  "cast",
  at("a.txt"),
  "--json",
  "--size",
  "2000x10",
  ...Array(5).fill("--pose=1,1,0"),
];

describe("the command line", () => {
  it("has a version, and help that lists every command", () => {
    const { version } = JSON.parse(fs.readFileSync("package.json", "utf8"));
    expect(run("--version")).to.include({ status: 0, stdout: `${version}\n` });
    const commands = run("--help")
      .stdout.match(/^ {2}[a-z]+/gm)
      .map((name) => name.trim());
    expect(commands).to.have.members([
      "new",
      "play",
      "check",
      "lint",
      "export",
      "cast",
      "render",
      "pack",
      "bench",
      "sim",
      "flash",
      "cartridge",
      "install",
      "help",
    ]);
  });

  it("refuses in one line on stderr, with control characters spelled out", () => {
    const { status, stdout, stderr } = run("check", at("bad.txt"), "--json");
    expect([status, stdout]).to.deep.equal([1, ""]);
    expect(shorten(stderr)).to.match(
      /^bad.txt:2:2: "\\u\{1b\}" is not a cell.*\n$/,
    );
  });

  it("exits 1 on a bad option, without a stack trace", () => {
    for (const flags of [["--fov", "1"], ["--nope"]]) {
      const { status, stderr } = run("cast", at("a.txt"), ...flags);
      expect(status).to.equal(1);
      expect(stderr)
        .to.match(/^error: /)
        .and.not.match(/^\s+at /m);
    }
  });

  it("refuses a pipe without waiting on it", () => {
    execFileSync("mkfifo", [at("pipe.png")]);
    expect(run("check", at("pipe.png")).stderr).to.match(/a device or a pipe/);
    expect(run("render", at("a.txt"), "-o", at("pipe.png")).stderr).to.match(
      /a device or a pipe/,
    );
  });

  it("gives all of its output to a slow reader", async () => {
    const child = spawn(process.execPath, LONG_CAST);
    let text = "";
    for await (const chunk of child.stdout) {
      text += chunk;
      await setTimeout(20);
    }
    expect(JSON.parse(text).map(({ columns }) => columns.length)).to.deep.equal(
      Array(5).fill(2000),
    );
  });

  it("is quiet when its reader leaves early", async () => {
    const child = spawn(process.execPath, LONG_CAST);
    let stderr = "";
    child.stderr.on("data", (chunk) => (stderr += chunk));
    child.stdout.once("data", () => child.stdout.destroy());
    const [status] = await once(child, "close");
    expect([status, stderr]).to.deep.equal([0, ""]);
  });
});
