/** Finds the test inputs that are not part of the project. */
import fs from "node:fs";
import path from "node:path";

export function sharedLevels(relative) {
  const root = process.env.POCOCASTER_SHARED;
  if (!root || !fs.existsSync(path.join(root, "levels"))) {
    throw new Error(
      "these tests need POCOCASTER_SHARED to name a folder that holds levels/",
    );
  }
  return path.join(root, "levels", relative);
}
