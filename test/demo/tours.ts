/** What the bot does in the three levels besides finishing them: see `createBot`. */
import { Button } from "../../src/index.js";

export const TOURS = [
  [
    ["hold", 0, 30],
    ["go", 10, 10],
    ["go", 13, 12],
    ["go", 3, 7],
    ["go", 14, 6],
    ["bomb", 17, 6],
    ["go", 19, 6],
    ["map"],
  ],
  [
    ["go", 2, 13],
    ["push", 2, 14],
    ["hold", 0, 60],
    ["go", 3, 17],
  ],
  [["hold", Button.LookUp, 2]],
];
