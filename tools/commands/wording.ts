/** How results are put for people to read. */
import type { Stance } from "../reading/levels/settings.js";

/** To four decimal places at most, which tells any two positions apart. */
export function brief(value: number): string {
  return String(+value.toFixed(4));
}

export function describeStance({ x, y, angle }: Stance): string {
  return `${brief(x)},${brief(y)} facing ${+angle.toFixed(2)}°`;
}

/** With commas between thousands. */
export function grouped(count: number): string {
  return count.toLocaleString("en");
}

/** "1 door", "2,000 doors". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Indented lines, with the columns lined up. Those listed in `toRight` end together. */
export function tabulate(rows: string[][], toRight: number[] = []): string {
  const widths = rows[0].map((_, i) =>
    rows.reduce((widest, row) => Math.max(widest, row[i].length), 0),
  );
  const pad = (text: string, i: number) =>
    toRight.includes(i) ? text.padStart(widths[i]) : text.padEnd(widths[i]);
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd()).join("\n");
}
