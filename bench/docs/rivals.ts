/** Whole frames by other raycasters. They are measured outside the project, as the performance page says. */
import { type Row, requireRow } from "../rows.js";

/** Mean instructions for a frame, by a plain ray in C and by raycastlib. */
const RIVALS = [
  { scene: "rooms", title: "Small rooms", plain: 624_882, library: 997_124 },
  { scene: "hall", title: "An open hall", plain: 344_372, library: 777_052 },
  { scene: "terraces", title: "A town with heights", library: 2_542_455 },
];

const millions = (count?: number) =>
  count === undefined ? "" : `${(count / 1e6).toFixed(2)} M`;

export function rivals(rows: Row[]): string[][] {
  // This is the same in every scene.
  const setUp = requireRow(rows, "cast/rooms", "pococaster-set-up");
  return [
    [
      "Instructions to draw 320×200",
      "pococaster",
      "A plain ray in C",
      "raycastlib",
    ],
    ...RIVALS.map(({ scene, title, plain, library }) => {
      const { meanInstructions } = requireRow(rows, `paint/${scene}`);
      const ours = setUp.meanInstructions + meanInstructions;
      return [title, ...[ours, plain, library].map(millions)];
    }),
  ];
}
