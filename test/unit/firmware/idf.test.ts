import path from "node:path";
import { expect } from "chai";
import { checkIdf } from "../../../tools/firmware/idf.js";
import { folderWith } from "../../support/command.js";

function idf(major, minor, tools = ["idf.py", "esptool"]) {
  const folder = folderWith({
    "tools/cmake/version.cmake": `set(IDF_VERSION_MAJOR ${major})\r\nset(IDF_VERSION_MINOR ${minor})\r\nset(IDF_VERSION_PATCH 2)\r\n`,
    ...Object.fromEntries(tools.map((tool) => [`bin/${tool}`, ""])),
  });
  return { IDF_PATH: folder, PATH: path.join(folder, "bin") };
}

describe("the check for ESP-IDF", () => {
  it("passes a patch release that has been exported", () => {
    expect(() => checkIdf(idf(6, 0))).not.to.throw();
  });

  it("names what is wrong", () => {
    for (const [env, cause] of [
      [{}, /IDF_PATH is not set.\nInstall ESP-IDF v6\.0/],
      [{ IDF_PATH: folderWith() }, /which is not ESP-IDF/],
      [idf(5, 4), /is v5\.4\.\nInstall ESP-IDF v6\.0/],
      [idf(6, 1), /is v6\.1\./],
      [idf(6, 0, []), /no idf\.py and no esptool\.\n.*\n.*export\./],
      [idf(6, 0, ["esptool"]), /has no idf\.py\./],
    ]) {
      expect(() => checkIdf(env)).to.throw(cause);
    }
  });
});
