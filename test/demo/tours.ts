/** What the bot does in the three levels besides finishing them: see `createBot`. */
import { Button } from "../../src/index.js";

export const TOURS = [
  [
    ["hold", 0, 30],
    ["go", 11, 8],
    ["bomb", 14, 8],
    ["go", 17, 8],
    ["go", 20, 4],
    ["map"],
  ],
  [
    ["go", 8, 14],
    ["go", 2, 7],
    ["go", 13, 2],
    ["push", 13, 3],
    ["hold", 0, 30],
    ["go", 12, 6],
  ],
  [
    ["hold", Button.LookDown, 8],
    ["go", 14, 8],
  ],
];
