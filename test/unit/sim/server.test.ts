import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "chai";
import { listen, simulatorServer } from "../../../sim/server/serve.js";
import {
  anyChanged,
  stampFiles,
  stampsAfter,
} from "../../../sim/server/watch.js";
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

  it("is refused a busy port that was asked for, or a bad level, with exit 1", () => {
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
  it("sees a save by rename that keeps the size and time, and a new file in a new folder", () => {
    const folder = folderWith({ map: "1", draft: "2" });
    const [map, draft, art] = ["map", "draft", "art/a"].map((f) =>
      path.join(folder, f),
    );
    for (const file of [map, draft]) fs.utimesSync(file, 1, 1);
    const [ofMap, ofArt] = [stampFiles([map]), stampFiles([art])];
    expect([ofMap, ofArt].map(anyChanged)).to.eql([false, false]);
    fs.renameSync(draft, map);
    fs.mkdirSync(path.dirname(art));
    fs.writeFileSync(art, "");
    expect([ofMap, ofArt].map(anyChanged)).to.eql([true, true]);
  });

  it("misses no save that was made while a build ran", () => {
    const file = path.join(folderWith({ map: "1" }), "map");
    const known = stampFiles([file]);
    fs.writeFileSync(file, "22");
    const saved = fs.statSync(file).ctimeMs;
    expect(anyChanged(stampsAfter([file], known, saved - 5))).to.equal(true);
    expect(anyChanged(stampsAfter([file], new Map(), saved - 5))).to.equal(
      true,
    );
    expect(anyChanged(stampsAfter([file], new Map(), saved + 5000))).to.equal(
      false,
    );
  });
});
