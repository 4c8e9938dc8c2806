/** Installs the package as users do, outside the checkout. It needs git and the npm registry. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { PNG } from "pngjs";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { folderWith, serve } from "../support/command.js";

/** A user's shell has neither this checkout's programs nor the settings of `npm run`. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(path.delimiter),
  npm_config_prefer_offline: "true",
  npm_config_engine_strict: "true",
};

function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env,
    encoding: "utf8",
  });
  expect(status, `${command} ${args.join(" ")}\n${stdout}${stderr}`).to.equal(
    0,
  );
  return stdout;
}

/** `--no` keeps npx from fetching a name that is not installed. */
const npx = (cwd, ...args) => run(cwd, "npx", "--no", "--", ...args);
const evaluate = (cwd, code) =>
  run(cwd, process.execPath, "--input-type=module", "-e", code).trim();

/** A new repository with the checkout's files as they are now, and nothing built. */
function freshClone() {
  const clone = folderWith();
  const listed = run(
    PACKAGE_ROOT,
    "git",
    "ls-files",
    "-zco",
    "--exclude-standard",
  );
  for (const file of listed.split("\0").filter(Boolean)) {
    const source = path.join(PACKAGE_ROOT, file);
    if (fs.existsSync(source)) fs.cpSync(source, path.join(clone, file));
  }
  run(clone, "git", "init", "-q");
  run(clone, "git", "add", ".");
  const settings = ["user.name=test", "user.email=", "commit.gpgsign=false"];
  run(
    clone,
    "git",
    ...settings.flatMap((it) => ["-c", it]),
    "commit",
    "-qm",
    "Test",
  );
  return clone;
}

const USER_FILES = {
  "package.json": '{ "private": true, "type": "module" }',
  "room.txt": "1111\n1E02\n1111\n",
  "use.ts": `
    import { type Game, forEachInCircle, viewer } from "pococaster";
    import { run } from "pococaster/host";
    import { headlessMachine, loadProject } from "pococaster/tools";
    const game: Game = viewer;
    game(headlessMachine((await loadProject("room.txt")).pack)).draw();
    run(game);
    // @ts-expect-error The types are real, so they refuse this.
    forEachInCircle(0, 0, "1", () => {});`,
};

describe("the package", function () {
  this.timeout(900_000);
  let clone;
  before(() => {
    clone = freshClone();
    run(clone, "npm", "ci");
  });

  it("works in a clone after npm ci alone", () => {
    const builtAt = () => fs.statSync(`${clone}/dist/tools/cli.js`).mtimeMs;
    const first = builtAt();
    expect(npx(clone, "pococaster", "--help")).to.include("play");
    expect(builtAt(), "npx does not build it again").to.equal(first);
    const code = `import { circleContains } from "pococaster"; console.log(circleContains(0, 0, 5, 3, 4))`;
    expect(evaluate(clone, code)).to.equal("true");
    expect(npx(clone, "pococaster", "check", "build/game.pack")).not.to.equal(
      "",
    );
    expect(run(clone, "git", "status", "--short")).to.equal("");
  });

  it("has a lock file that names no registry", () => {
    const lock = fs.readFileSync(path.join(clone, "package-lock.json"), "utf8");
    expect(lock).not.to.include('"resolved"');
  });

  const sources = {
    "npm pack": () => {
      const folder = folderWith();
      const name = run(
        clone,
        "npm",
        "pack",
        "-s",
        "--pack-destination",
        folder,
      );
      return path.join(folder, name.trim());
    },
    "a git URL": () => `git+${pathToFileURL(clone)}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    describe(`installed from ${name}`, () => {
      let home;
      before(() => {
        home = folderWith(USER_FILES);
        run(home, "npm", "install", source());
      });

      it("renders a level", () => {
        npx(home, "pococaster", "render", "room.txt", "-o", "room.png");
        const png = PNG.sync.read(fs.readFileSync(path.join(home, "room.png")));
        expect([png.width, png.height]).to.eql([320, 200]);
        expect(new Set(png.data).size).to.be.above(10);
      });

      it("has types, which need no others to be installed", () => {
        const tsc = path.join(PACKAGE_ROOT, "node_modules/typescript/bin/tsc");
        run(
          home,
          process.execPath,
          tsc,
          "--noEmit",
          "--strict",
          "--module",
          "nodenext",
          "use.ts",
        );
      });

      it("serves the simulator", async () => {
        const cli = [path.join(home, "node_modules/.bin/pococaster")];
        const server = await serve(home, ["room.txt", "--port", "0"], cli);
        try {
          const get = async (name) => (await fetch(server.url + name)).text();
          expect(await get("")).to.include("<canvas");
          expect(await get("app.js")).to.include("requestAnimationFrame");
          expect(await get("game.pack")).to.match(/^PCST/);
          expect(JSON.parse(await get("status"))).not.to.have.property("error");
        } finally {
          await server.stop();
        }
      });

      it("has host/manifest.json, and every file of the device's code", () => {
        const code = `console.log(import.meta.resolve("pococaster/host/manifest.json"))`;
        const installed = path.join(home, "node_modules/pococaster");
        expect(evaluate(home, code)).to.equal(
          pathToFileURL(path.join(installed, "host/manifest.json")).href,
        );
        const files = run(clone, "git", "ls-files", "host", "src")
          .trim()
          .split("\n");
        expect(files).to.include("host/manifest.json");
        const lost = files.filter(
          (file) => !fs.existsSync(path.join(installed, file)),
        );
        expect(lost).to.eql([]);
      });

      it("makes a project that installs, passes its tests and packs, wherever it is moved", () => {
        npx(home, "pococaster", "new", "my-game");
        const project = path.join(folderWith(), "my-game");
        fs.renameSync(path.join(home, "my-game"), project);
        fs.rmSync(path.join(home, "node_modules"), { recursive: true });
        run(project, "npm", "install");
        expect(fs.readdirSync(`${project}/build`)).to.include("game.pack");
        expect(run(project, "npm", "test")).to.match(/pass 2\b/);
        expect(run(project, "npm", "run", "build")).to.include(
          "build/game.pack",
        );

        run(project, "npm", "run", "export");
        expect(
          fs.readFileSync(`${project}/build/my-game.html`, "utf8"),
        ).to.include("<canvas");

        // A Tiled tileset is not TypeScript, and what XS lacks fails at its line.
        fs.writeFileSync(
          `${project}/levels/walls.tsx`,
          '<?xml version="1.0"?>',
        );
        const game = fs.readFileSync(`${project}/game.ts`, "utf8");
        fs.writeFileSync(`${project}/game.ts`, `performance.now();\n${game}`);
        const options = { cwd: project, env, encoding: "utf8" };
        const failed = spawnSync("npm", ["test"], options);
        expect(failed.status).to.equal(1);
        expect(failed.stderr).to.include(
          'game.ts:1:1: a board has no "performance"',
        );

        // As the guide leaves it.
        fs.rmSync(`${project}/levels`, { recursive: true });
        fs.cpSync(`${clone}/examples/guide`, project, { recursive: true });
        expect(run(project, "npm", "test")).to.match(/pass 1\b/);
      });
    });
  }
});
