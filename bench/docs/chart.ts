/** The chart of docs/contributing/performance.md: a bar for each raycaster in the two main scenes. */
import type { Row } from "../rows.js";

const SCENES = ["rooms", "hall"];
const BARS = {
  textbook: "Textbook",
  "float-dda": "Float DDA",
  "tuned-float-dda": "Float DDA, tuned",
  "integer-dda": "Integer DDA",
  pococaster: "pococaster",
};

const WIDTH = 720;
const TOP = 44;
const LINE = 24;
const BAR_LEFT = 150;
const BAR_ROOM = 500;

export function drawChart(row: (name: string, variant: string) => Row): string {
  const variants = Object.keys(BARS) as (keyof typeof BARS)[];
  const mean = (scene: string, variant: string) =>
    row(`cast/${scene}`, variant).meanInstructions;
  const most = Math.max(
    ...SCENES.flatMap((scene) => variants.map((each) => mean(scene, each))),
  );

  const parts: string[] = [];
  const text = (x: number, y: number, words: string, style = "") =>
    parts.push(`<text x="${x}" y="${y}"${style}>${words}</text>`);
  const title = "Millions of instructions to cast 320 columns (mean)";
  text(16, 26, title, ' font-size="16"');

  let y = TOP;
  for (const scene of SCENES) {
    text(16, y + 17, scene, ' font-style="italic"');
    y += LINE;
    for (const variant of variants) {
      const count = mean(scene, variant);
      const length = Math.max(1, Math.round((count / most) * BAR_ROOM));
      const isOurs = variant === "pococaster";
      const weight = isOurs ? ' font-weight="bold"' : "";
      text(BAR_LEFT - 8, y + 14, BARS[variant], ` text-anchor="end"${weight}`);
      parts.push(
        `<rect x="${BAR_LEFT}" y="${y}" width="${length}" height="18" fill="${isOurs ? "#d9480f" : "#8e9aab"}"/>`,
      );
      text(BAR_LEFT + length + 6, y + 14, (count / 1e6).toFixed(2), weight);
      y += LINE;
    }
  }

  const height = y + 8;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13" fill="#1c2430">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    ...parts,
    "</svg>\n",
  ].join("\n");
}
