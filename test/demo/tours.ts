/** What the bot does in the three levels besides finishing them: see `createBot`. */
import { Button } from "../../src/index.js";

export const TOURS = [
  [
    ["hold", 0, 12],
    ["go", 11, 12],
    ["go", 23, 13],
    ["go", 20, 12],
    ["go", 19, 12],
    ["bomb", 19, 15],
    ["go", 19, 17],
    ["go", 22, 4],
    ["map"],
  ],
  [
    ["go", 8, 15],
    ["go", 2, 7],
    ["go", 14, 2],
    ["push", 14, 3],
    ["hold", 0, 30],
    ["go", 13, 6],
  ],
  [
    ["hold", Button.LookDown, 8],
    ["go", 15, 9],
  ],
];
