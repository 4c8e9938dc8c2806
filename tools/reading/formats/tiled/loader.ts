/** Opens the files of one map, and keeps count of them. */
import { readText } from "../../files.js";
import { findFile, placesOfMissing } from "../../find-file.js";
import { blank, quote } from "../../lines.js";
import { type Place, Problem } from "../../../problem.js";
import type { Element } from "./element.js";
import { parseTiledJson } from "./json.js";
import { MAX_FILE_BYTES, newBudget } from "../../tilemap/limits.js";
import { parseXml } from "./xml.js";

type RootTag = "map" | "tileset" | "template";

export class Loader {
  /** Every file that was read or looked for. */
  readonly files = new Set<string>();
  readonly charge = newBudget();
  private readonly found = new Map<string, string | undefined>();
  private readonly roots = new Map<string, Element>();

  /** The root of a file in either syntax, whatever its extension says. */
  open(file: string, tag: RootTag): Element {
    const root = this.roots.get(file) ?? this.parse(file, tag);
    if (root.tag !== tag) {
      throw new Problem(
        root.place,
        `expected a Tiled ${tag}, but this file holds a ${quote(root.tag)}`,
      );
    }
    if (tag !== "map") this.roots.set(file, root);
    return root;
  }

  /** Opens the tileset or template that is named at `place`. */
  follow(written: string, place: Place, tag: RootTag): Element {
    const file = this.find(written, place);
    if (!file) {
      throw new Problem(place, `the ${tag} ${quote(written)} was not found`);
    }
    return this.open(file, tag);
  }

  find(written: string, place: Place): string | undefined {
    const from = place.file;
    const key = `${from}\n${written}`;
    if (!this.found.has(key)) {
      this.charge("files", 1, place);
      const file = findFile(written, from);
      this.found.set(key, file);
      const places = file ? [file] : placesOfMissing(written, from);
      for (const one of places) this.files.add(one);
    }
    return this.found.get(key);
  }

  private parse(file: string, tag: RootTag): Element {
    this.files.add(file);
    const text = readText(file, MAX_FILE_BYTES);
    this.charge("text", text.length, { file });
    const first = /\S/.exec(text)?.[0];
    if (first === "<") return parseXml(file, text, this.charge);
    if (first === "{") return parseTiledJson(file, text, this.charge);
    // Tiled's JavaScript export is its JSON, passed to a function. Blanks keep the places right.
    const from = /"tilesets"\s*:/.test(text) ? text.search(/\{\s*"/) : -1;
    if (from >= 0) {
      const json = text.slice(from, text.lastIndexOf("}") + 1);
      return parseTiledJson(
        file,
        blank(text.slice(0, from)) + json,
        this.charge,
      );
    }
    const cause = first ? "it is neither XML nor a JSON object" : "it is empty";
    throw new Problem({ file }, `this is not a Tiled ${tag}: ${cause}`);
  }
}
