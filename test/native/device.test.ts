import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { builtEngine } from "../../tools/building/kernels/built.js";
import { BUILT_APP } from "../../tools/building/kernels/modules.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { deepestStack } from "../support/call-graph.js";
import { folderWith } from "../support/command.js";

describe("the engine's kernels, compiled for a 32-bit processor", function () {
  this.timeout(300_000);
  let folder;
  let compiled;
  before(async () => {
    await builtEngine();
    folder = folderWith({});
    compiled = spawnSync(
      "riscv64-unknown-elf-gcc",
      [
        ...["-march=rv32imac", "-mabi=ilp32", "--specs=picolibc.specs", "-Os"],
        ...["-std=c99", "-Wall", "-Wextra", "-fcallgraph-info=su"],
        `-I${path.join(PACKAGE_ROOT, "host/kernels")}`,
        ...["-c", path.join(BUILT_APP, "kernels.c")],
      ],
      { cwd: folder, encoding: "utf8" },
    );
  });

  it("give no warning", () => {
    expect([compiled.status, compiled.stderr]).to.eql([0, ""]);
  });

  it("need no floating point, and no library but for wide division", () => {
    const nm = spawnSync("riscv64-unknown-elf-nm", ["-uj", "kernels.o"], {
      cwd: folder,
      encoding: "utf8",
    });
    const allowed = "__divdi3 __udivdi3 __clzsi2 memcpy memset";
    const needed = nm.stdout.trim().split("\n");
    expect(needed).to.include("pcFail");
    const others = needed.filter((name) => !/^pc[A-Z]/.test(name));
    expect(allowed.split(" ")).to.include.members(others);
  });

  // XS's task on an ESP32 has 11 KB. XS takes up to 3.5 KB of it, and the glue 2 KB.
  it("take less than 5 KB of stack, at the deepest recursion that is allowed", () => {
    const graph = fs.readFileSync(path.join(folder, "kernels.ci"), "utf8");
    const header = path.join(PACKAGE_ROOT, "host/kernels/arithmetic.h");
    const [, depth] = /PC_MOST_DEPTH = (\d+)/.exec(
      fs.readFileSync(header, "utf8"),
    );
    const bytes = deepestStack([graph], {
      depth: +depth,
      isIndirect: () => false,
    });
    expect(bytes).to.be.within(200, 5 * 1024);
  });
});
