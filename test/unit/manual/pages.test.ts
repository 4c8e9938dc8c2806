/** The manual against the product. */
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { folderWith } from "../../support/command.js";
import { runCommand } from "../../support/commands.js";
import { PAGES, inPackage, read } from "./pages.js";

const prose = (page) => read(page).replace(/^```[^]*?^```/gm, "");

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
    const broken = ["CHANGELOG.md", "demo/README.md", ...PAGES].flatMap(
      (page) =>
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
    expect(
      PAGES.slice(1).filter((page) => !readme.includes(`(${page})`)),
    ).to.eql([]);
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
