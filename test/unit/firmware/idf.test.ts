import path from "node:path";
import { expect } from "chai";
import { checkIdf, idfVersionFor } from "../../../tools/boards/firmware/idf.js";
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
    expect(() => checkIdf("6.0", idf(6, 0))).not.to.throw();
  });

  it("asks for the version that the SDK does", () => {
    const sdk = folderWith({
      "build/devices/esp32/manifest.json":
        '{\r\n\t"build": {\r\n\t\t"EXPECTED_ESP_IDF": "v6.1.2"\r\n\t}\r\n}',
    });
    const wanted = idfVersionFor(sdk);
    expect(() => checkIdf(wanted, idf(6, 1))).not.to.throw();
    expect(() => checkIdf(wanted, idf(6, 0))).to.throw(
      /is v6\.0\.\nInstall ESP-IDF v6\.1, which your Moddable SDK needs/,
    );
  });

  it("leaves the version to an SDK that names none", () => {
    const wanted = idfVersionFor(folderWith());
    expect(() => checkIdf(wanted, idf(7, 3))).not.to.throw();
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
      expect(() => checkIdf("6.0", env)).to.throw(cause);
    }
  });
});
