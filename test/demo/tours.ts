/** What the bot does in the three levels besides finishing them: see `createBot`. */
import { Button } from "../../src/index.js";

export const TOURS = [
  [
    ["hold", 0, 30],
    ["go", 10, 10],
    ["go", 3, 7],
    ["go", 15, 6],
    ["bomb", 18, 6],
    ["go", 19, 6],
    // Round to the tower and up it, over the bridge, and back beneath.
    ["go", 21, 9],
    ["face", 24, 4],
    ["hold", 0, 10],
    ["go", 23, 5, 1.25],
    ["go", 24, 10, 1.25],
    ["go", 25, 12],
    ["face", 24, 4],
    ["hold", 0, 10],
    ["go", 26, 11],
    ["go", 22, 9],
    ["go", 15, 11],
    ["go", 18, 11],
    ["face", 10, 5],
    ["hold", 0, 10],
    ["map"],
  ],
  [
    ["go", 11, 12],
    ["go", 2, 13],
    ["push", 2, 14],
    ["hold", 0, 60],
    ["go", 3, 17],
  ],
  [
    ["go", 1, 12],
    ["go", 20, 12],
    ["go", 11, 11],
    ["hold", Button.LookUp, 2],
    ["go", 11, 5],
    ["hold", 0, 40],
  ],
];
