/** The manual against the product. */
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { folderWith } from "../support/command.js";
import { runCommand } from "../support/commands.js";

const inPackage = (...names) => path.join(PACKAGE_ROOT, ...names);
const read = (page) => fs.readFileSync(inPackage(page), "utf8");
const prose = (page) => read(page).replace(/^```[^]*?^```/gm, "");

const PAGES = fs
  .readdirSync(inPackage("docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

/** As GitHub makes them. */
const anchorsOf = (page) =>
  Array.from(prose(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe("the manual", () => {
  it("has no link to a file or heading that is not there", () => {
    const broken = ["README.md", ...PAGES].flatMap((page) =>
      Array.from(prose(page).matchAll(/\]\((?!https:)([^)]*)\)/g)).flatMap(
        ([, link]) => {
          const [name, anchor] = link.split("#");
          const target = name ? path.join(path.dirname(page), name) : page;
          const isSound =
            fs.existsSync(inPackage(target)) &&
            (!anchor || anchorsOf(target).includes(anchor));
          return isSound ? [] : `${page}: ${link}`;
        },
      ),
    );
    expect(broken).to.eql([]);
  });

  it("has every page in the README's table", () => {
    const readme = read("README.md");
    expect(PAGES.filter((page) => !readme.includes(`(${page})`))).to.eql([]);
  });

  it("shows what the commands print for a new project's level", async () => {
    const samples = [
      ...read("docs/projects.md").matchAll(
        /^\$ npx pococaster (\w+) (\S+)\n(?:Wrote .*\n)?([^…`]*)/gm,
      ),
    ];
    expect(samples).to.have.length(3);
    for (const [, command, level, shown] of samples) {
      const output = ["-o", path.join(folderWith(), "cellar.pack")];
      const { stdout } = await runCommand(
        command,
        inPackage("template", level),
        ...(command === "pack" ? output : []),
      );
      expect(stdout).to.include(shown.trimEnd());
    }
  });
});
