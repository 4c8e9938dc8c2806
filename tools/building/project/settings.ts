/** Changes a pococaster.json, and leaves the rest of it as it was written. */
import { applyEdits, modify } from "jsonc-parser";
import { MEGABYTE, readText, writeWhole } from "../../reading/files.js";

/** Those that are new go at the top, in this order. */
export function addSettings(file: string, settings: object): void {
  let text = readText(file, MEGABYTE);
  for (const [name, value] of Object.entries(settings).reverse()) {
    text = withSetting(text, name, value);
  }
  writeWhole(file, text);
}

function withSetting(text: string, name: string, value: unknown): string {
  // Without formatting options, no other line is laid out again.
  const [edit] = modify(text, [name], value, { getInsertionIndex: () => 0 });
  if (!edit.content.startsWith(`"${name}":`)) return applyEdits(text, [edit]);
  const [gap] = /^\s*/.exec(text.slice(edit.offset))!;
  return applyEdits(text, [{ ...edit, content: gap + edit.content }]);
}
