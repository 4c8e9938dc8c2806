/** Brings the tables and the chart of the docs up to date. */
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { format } from "prettier";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { type Row, requireRow } from "../rows.js";
import { drawChart } from "./chart.js";
import { TABLES } from "./tables.js";

const PAGES = ["README", "docs/contributing/performance", "docs/kernels"].map(
  (name) => join(PACKAGE_ROOT, `${name}.md`),
);
const CHART = join(PACKAGE_ROOT, "docs/images/performance.svg");

/** A comment that names a table, and the table under it. */
const MARKED_TABLE = /^<!-- table: (\w+) -->\n\n(?:\|.*\n)*/gm;

function markdown([head, ...lines]: string[][]): string {
  const isNumbers = (column: number) =>
    lines.every((line) => /^($|[\d≥≤])/.test(line[column]));
  const rule = head.map((_, column) => (isNumbers(column) ? "-:" : "-"));
  return [head, rule, ...lines]
    .map((line) => `| ${line.join(" | ")} |\n`)
    .join("");
}

export async function writeDocs(rows: Row[]): Promise<void> {
  for (const file of PAGES) {
    const page = (await readFile(file, "utf8")).replace(
      MARKED_TABLE,
      (_, name) =>
        `<!-- table: ${name} -->\n\n${markdown(TABLES[name](rows))}\n`,
    );
    await writeFile(file, await format(page, { parser: "markdown" }));
  }
  const chart = drawChart((name, variant) => requireRow(rows, name, variant));
  await writeFile(CHART, chart);
}
