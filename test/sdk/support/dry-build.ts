/** Everything in an ESP32 build that comes before the C compiler, which needs ESP-IDF. */
import fs from "node:fs";
import path from "node:path";
import { runTool } from "../../../tools/sdk/sdk.js";
import { OUTPUT, sdk } from "./build.js";

/**
 * Compiles and links the app in `folder` for a board. `like` is an earlier
 * result for the same app, whose stripped TypeScript saves doing that again.
 */
export function dryBuild(folder, board, like, kind = "debug") {
  fs.mkdirSync(OUTPUT, { recursive: true });
  const name = path.basename(folder);
  const work = path.join(OUTPUT, "tmp/esp32", board.id, kind, name);
  let log = runTool(
    sdk,
    "mcconfig",
    [...(kind === "debug" ? ["-d"] : []), "-p", board.platform, "-o", OUTPUT],
    folder,
  );
  if (like) {
    fs.cpSync(path.join(like.work, "tsc"), path.join(work, "tsc"), {
      recursive: true,
    });
  }
  const header = path.join(work, "sdkconfig.h");
  const args = ["-f", path.join(work, "makefile"), "-o", header];
  args.push(`SDKCONFIG_H=${header}`, `IDF_PATH=${work}`, "IDF_VERSION=none");
  args.push(path.join(work, "mc.xs.c"), path.join(work, "mc.resources.c"));
  log += runTool(sdk, "make", args, folder);
  const read = (file) => fs.readFileSync(path.join(work, file), "utf8");
  return { work, log, read, manifest: JSON.parse(read("manifest_flat.json")) };
}
