/** Puts a game, its pack and the page that plays them in one HTML file. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { transform } from "esbuild";
import type { Carried } from "../../sim/install/main.js";
import { type Bundle, bundle } from "./project/bundle.js";
import type { Identity } from "./project/identity.js";
import { PLAYER } from "./project/page.js";
import { PACKAGE_ROOT } from "../root.js";

const INSTALLER = path.join(PACKAGE_ROOT, "sim/install");

/** With `firmware`, the page can also put the game on those boards. */
export async function exportPage(
  { title, id, savedAs }: Identity,
  game: Bundle,
  pack: Uint8Array,
  firmware: readonly Carried[] = [],
): Promise<string> {
  const licence = `/* The engine is pococaster.\n\n${read(PACKAGE_ROOT, "LICENSE")}*/\n`;
  const script = licence + withoutScriptTags(game.script);
  const { code: style } = await transform(read(PLAYER, "style.css"), {
    loader: "css",
    minify: true,
  });

  const installer =
    firmware.length > 0 ? await installerOf(firmware) : undefined;
  const hashes = [script, ...(installer ? [installer.script] : [])].map(hashOf);

  const parts: Record<string, string> = {
    // The browser itself then refuses any request, and any other script.
    policy: `default-src 'none'; img-src data:; script-src ${hashes.join(" ")}; style-src ${hashOf(style)}`,
    title: asText(title),
    owners: asText(JSON.stringify([id, ...savedAs])),
    pack: Buffer.from(pack).toString("base64"),
    style: `<style>${style}</style>`,
    installer: installer?.html ?? "",
    script: `<script type="module">${script}</script>`,
  };
  // In one pass, so that no part is searched for the name of another.
  return read(PLAYER, "index.html").replace(
    /(?:<!-- )?\{\{(\w+)\}\}(?: -->)?/g,
    (_, part) => parts[part],
  );
}

async function installerOf(firmware: readonly Carried[]) {
  const { script: code, files } = await bundle(INSTALLER, {
    stdin: {
      contents: 'import { offerInstall } from "./main.js"; offerInstall();',
      resolveDir: INSTALLER,
    },
    minify: true,
  });
  const script = withoutScriptTags(licencesOf(files) + code);
  const html = [
    read(INSTALLER, "dialog.html"),
    `<template id="firmware">${asText(JSON.stringify(firmware))}</template>`,
    `<script type="module">${script}</script>`,
  ].join("\n");
  return { script, html };
}

/** A comment for each package that a bundle has files of. */
function licencesOf(files: string[]): string {
  const folders = files.flatMap(
    (file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)]
    .filter((folder) => !folder.endsWith("/pococaster"))
    .flatMap((folder) =>
      fs
        .readdirSync(folder)
        .filter((name) => /^licen[cs]e/i.test(name))
        .map(
          (name) =>
            `${folder.split("node_modules/").at(-1)}:\n\n${read(folder, name)}`,
        ),
    )
    .map((text) => `/* ${text.replaceAll("*/", "* /")}*/\n`)
    .join("");
}

const read = (...parts: string[]) =>
  fs.readFileSync(path.join(...parts), "utf8").replaceAll("\r", "");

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
