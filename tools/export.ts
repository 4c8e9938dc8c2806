/** Puts a game, its pack and the page that plays them in one HTML file. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { transform } from "esbuild";
import type { Bundle } from "./project/bundle.js";
import type { Identity } from "./project/identity.js";
import { PLAYER } from "./project/page.js";
import { PACKAGE_ROOT } from "./root.js";

export async function exportPage(
  { title, id, savedAs }: Identity,
  bundle: Bundle,
  pack: Uint8Array,
): Promise<string> {
  const read = (...parts: string[]) =>
    fs.readFileSync(path.join(...parts), "utf8").replaceAll("\r", "");
  const licence = `/* The engine is pococaster.\n\n${read(PACKAGE_ROOT, "LICENSE")}*/\n`;
  const script = licence + withoutScriptTags(bundle.script);
  const { code: style } = await transform(read(PLAYER, "style.css"), {
    loader: "css",
    minify: true,
  });

  const parts: Record<string, string> = {
    // The browser itself then refuses any request, and any other script.
    policy: `default-src 'none'; img-src data:; script-src ${hashOf(script)}; style-src ${hashOf(style)}`,
    title: asText(title),
    owners: asText(JSON.stringify([id, ...savedAs])),
    pack: Buffer.from(pack).toString("base64"),
    style: `<style>${style}</style>`,
    script: `<script type="module">${script}</script>`,
  };
  // In one pass, so that no part is searched for the name of another.
  return read(PLAYER, "index.html").replace(
    /(?:<!-- )?\{\{(\w+)\}\}(?: -->)?/g,
    (_, part) => parts[part],
  );
}

const asText = (text: string) =>
  text.replace(/[&<>"']/g, (it) => `&#${it.charCodeAt(0)};`);

const hashOf = (text: string) =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * HTML acts on a script tag even inside a string. An escape for its first letter
 * means the same to JavaScript: in a string, a pattern or a name.
 */
function withoutScriptTags(script: string): string {
  return script.replace(
    /(?<=<\/?)s(?=cript)/gi,
    (letter) => `\\u00${letter.charCodeAt(0).toString(16)}`,
  );
}
