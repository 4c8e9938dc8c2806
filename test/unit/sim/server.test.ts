import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "chai";
import {
  listen,
  simulatorServer,
} from "../../../tools/running/server/serve.js";
import { fileSaved } from "../../../tools/running/server/watch.js";
import { folderWith, runCommand } from "../../support/command.js";

describe("the simulator's server", () => {
  const site = {
    status: { build: "b1", name: "<b>", project: "p", warnings: [] },
    bundle: { script: "the script", sourceMap: '{"sources":[],"mappings":""}' },
    pack: Buffer.from("the pack"),
  };
  const server = simulatorServer(() => site);
  before(() => listen(server, [0]));
  after(() => server.close());

  async function ask(path, options = {}) {
    const { address: host, port } = server.address();
    const request = http.request({
      host,
      port,
      path,
      agent: false,
      ...options,
    });
    const [response] = await once(request.end(), "response");
    const { statusCode: code, headers } = response;
    return { code, headers, body: await text(response) };
  }

  it("listens on loopback alone", () => {
    expect(server.address().address).to.equal("127.0.0.1");
  });

  it("serves the app, to its own pages only, with no name in the markup", async () => {
    expect((await ask("/game.pack")).body).to.equal("the pack");
    const script = await ask("/app.js");
    expect(script.body).to.equal("the script");
    expect(script.headers["cross-origin-resource-policy"]).to.equal(
      "same-origin",
    );
    const { body } = await ask("/?board=cyd");
    expect(body).to.include('data-build="b1"').and.not.include("<b>");
  });

  it("serves nothing else", async () => {
    // prettier-ignore
    for (const path of ["/package.json", "/main.ts", "/../package.json", "/%2e%2e/package.json", "/app.js/", "//", "/%"]) {
      expect((await ask(path)).code, path).to.equal(404);
    }
    expect((await ask("/", { method: "POST" })).code).to.equal(405);
    expect((await ask("/trace?at=x&at=-1:1e99&at=%")).body).to.equal("[]");
  });

  it("answers only to loopback's names", async () => {
    const codeFor = async (host) =>
      (await ask("/app.js", { headers: { host } })).code;
    for (const host of ["localhost:9000", "127.0.0.1"]) {
      expect(await codeFor(host), host).to.equal(200);
    }
    for (const host of [
      "game.test",
      "localhost.game.test",
      "127.0.0.1.test:80",
    ]) {
      expect(await codeFor(host), host).to.equal(403);
    }
  });

  it("moves on from a busy port", async () => {
    const second = simulatorServer(() => site);
    await listen(second, [server.address().port, 0]);
    const { port } = second.address();
    second.close();
    expect(port).not.to.equal(server.address().port);
  });

  it("is refused a busy port that was asked for, or a bad level, with exit 1 @slow", () => {
    const folder = folderWith({
      "good.txt": "111\n101\n111",
      "bad.txt": "1E1\n1E1",
    });
    const { port } = server.address();
    const busy = runCommand(folder, "play", "good.txt", "--port", `${port}`);
    expect(busy).to.include({ status: 1, stdout: "" });
    expect(busy.stderr).to.equal(
      `error: port ${port} is busy: try another --port\n`,
    );
    const bad = runCommand(folder, "play", "bad.txt", "--port", "0");
    expect(bad).to.include({ status: 1, stdout: "" });
    expect(bad.stderr).to.match(/^bad\.txt:2:2: .*\n$/);
  });
});

describe("watching files", () => {
  /** Whether the watcher reports what `act` does, and nothing before it. */
  async function sees(files, wanted, act, patience = 20_000) {
    const at = (name) => path.join(folder, name);
    const folder = folderWith(files);
    fs.symlinkSync("art/a", at("link"));
    await sleep(50);
    const stop = new AbortController();
    const saved = fileSaved(wanted.map(at), Date.now(), stop.signal);
    const within = (ms) =>
      Promise.race([
        saved.then(() => true),
        sleep(ms, false, { signal: stop.signal }),
      ]);
    try {
      expect(await within(300), "before anything was done").to.equal(false);
      act(at);
      return await within(patience);
    } finally {
      stop.abort();
    }
  }

  for (const [what, wanted, act] of [
    ["a write", "map", (at) => fs.writeFileSync(at("map"), "3")],
    ["a save by rename", "map", (at) => fs.renameSync(at("draft"), at("map"))],
    [
      "a write behind a link",
      "link",
      (at) => fs.writeFileSync(at("art/a"), "3"),
    ],
    ["a deletion", "map", (at) => fs.rmSync(at("map"))],
    ["a missing folder come", "a/b/c", (at) => fs.mkdirSync(at("a"))],
    [
      "a new name in a folder",
      "art",
      (at) => fs.writeFileSync(at("art/b"), ""),
    ],
    ["a folder go", "art/a", (at) => fs.renameSync(at("art"), at("old"))],
  ]) {
    it(`sees ${what}`, async () => {
      const files = { map: "1", draft: "2", "art/a": "" };
      expect(await sees(files, [wanted], act)).to.equal(true);
    });
  }

  it("pays no heed to the files beside those", async () => {
    const act = (at) => fs.writeFileSync(at("notes"), "2");
    expect(await sees({ map: "1" }, ["map"], act, 500)).to.equal(false);
  });

  it("misses no save that was made while a build ran", async () => {
    const started = Date.now();
    const file = path.join(folderWith({ map: "1" }), "map");
    const signal = AbortSignal.timeout(20_000);
    await fileSaved([file], started, signal);
    expect(signal.aborted).to.equal(false);
  });
});
