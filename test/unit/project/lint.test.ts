import path from "node:path";
import { expect } from "chai";
import { lintGame } from "../../../tools/building/lint/lint.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";
import { folderWith } from "../../support/command.js";

/** A game whose top level is line 1 and whose tick is line 3. It returns each fault's file and line. */
async function faultsOf(top, tick, others = {}) {
  const game = `${top}\nexport default (machine) => ({ draw() {}, tick(i) {\n${tick}\n}});`;
  const folder = folderWith({ "game.ts": game, ...others });
  const problems = await lintGame(path.join(folder, "game.ts"));
  return problems.map(
    ({ place }) => `${path.basename(place.file)}:${place.line}`,
  );
}

describe("lint", () => {
  // prettier-ignore
  for (const [top, tick, line = 3] of [
    ["", "setTimeout(() => {}, 1);"],
    ["const later = () => setTimeout(later);", "", 1],
    ["", "performance.now();"],
    ["", "const copy = { structuredClone };"],
    ["", "globalThis.setInterval(() => {});"],
    ["const text = new TextEncoder();", "", 1],
    ["const S = new Set<number>();", "if (i === 999) S.add(i);"],
    ["const M = Object.freeze(new Map());", "M.delete(i);"],
    ["const T = new Uint8Array(4);", "T[i]++;"],
    ["const T = Int16Array.of(1);", "[T[0]] = [i];"],
    ["const T = new Int32Array(4);", "T.subarray(1).fill(0);"],
    ["const D = new DataView(new ArrayBuffer(4));", "D.setInt8(0, i);"],
    ["const make = () => new Int8Array(2); const T = make();", "T[0] = i;"],
    ["const A = { rows: [new Int8Array(2)] };", "const { rows } = A; for (const row of rows) row[0] |= 1;"],
    ["const T = new Int8Array(2); function put(to, n) { to[0] = n; }", "put(T, i);", 1],
    ["const S = new Set(); const F = { note(n) { S.add(n); } };", "F.note(i);", 1],
    ["class P { w = new Int8Array(2); put(n) { this.w[0] = n; } } const p = new P();", "p.put(i);", 1],
    ["class C { static seen = new Set(); }", "C.seen.clear();"],
    ["class C { static made = 0; constructor() { C.made++; } }", "new C();", 1],
    ["const note = (() => { const S = new Set(); return (n) => S.add(n); })();", "note(i);", 1],
  ]) {
    it(`finds ${top} ${tick}`, async () => {
      expect(await faultsOf(top, tick)).to.eql([`game.ts:${line}`]);
    });
  }

  it("finds a write from one module to another's table, at the writer's line", async () => {
    const others = {
      "parts/table.ts": "export const SEEN = new Set();",
      "parts/note.ts": `import * as table from "./table.js";\r\n\r\nexport const note = (n) => table.SEEN.add(n);`,
    };
    const top = 'import { note } from "./parts/note.js";';
    expect(await faultsOf(top, "note(i);", others)).to.eql(["note.ts:3"]);
  });

  // prettier-ignore
  for (const [top, tick] of [
    ["", "console.log(Math.abs(i), JSON, Date.now(), arguments);"],
    ["const setTimeout = () => {};", "setTimeout(); machine.performance;"],
    ["", "if (typeof window !== 'undefined') window.x = i;"],
    ["const S = new Set([1]); const T = Int8Array.of(2);", "S.has(T[0]); T.slice().fill(1); new Set(S).add(i);"],
    ["const T = new Int8Array(9); function fill() { T[0] = 1; } fill(); [1].forEach((n) => (T[n] = n));", "T[i];"],
    ["const T = new Int8Array(9);", "const own = new Int8Array(9); own.set(T); own[T[0]] = T[1];"],
    ["function notebook() { const S = new Set(); return (n) => S.add(n); }", "notebook()(i);"],
    ["let S = new Set();", "S = new Set(); S.add(i);"],
    ["const A = { seen: new Set() };", "A.seen = new Set(); A.seen.add(i);"],
    ["const T = new Int8Array(9);", "let t = T; t = t.slice(); t[0] = i;"],
    ["const L = [1], O = { n: 0 }; let n = 0;", "L.push(n++); L[0] = O.n++;"],
    ["class P { w = new Int8Array(2); put(n) { this.w[0] = n; return this; } } const p = new P().put(1);", "new P().put(p.w[0]);"],
  ]) {
    it(`allows ${top} ${tick}`, async () => {
      expect(await faultsOf(top, tick)).to.eql([]);
    });
  }

  for (const folder of ["demo", "template", "examples/guide"]) {
    it(`finds nothing in ${folder}`, async () => {
      const game = path.join(PACKAGE_ROOT, folder, "game.ts");
      expect(await lintGame(game)).to.eql([]);
    });
  }
});
