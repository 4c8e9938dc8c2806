import { SourceMap } from "node:module";
import path from "node:path";
import { PAGE } from "./bundle.js";

/**
 * Turns places in the bundle (`line:column`, from a browser's stack trace) into
 * places in the sources. The page's own are left out.
 */
export function traceToSources(sourceMap: string, places: string[]): string[] {
  const map = new SourceMap(JSON.parse(sourceMap));
  return places.flatMap((place) => {
    const [line, column] = place.split(":").map(Number);
    const entry = map.findEntry(line - 1, column - 1);
    if (!("originalSource" in entry) || entry.generatedLine !== line - 1) {
      return [];
    }
    const file = decodeURIComponent(entry.originalSource);
    if (path.dirname(path.resolve(file)) === PAGE) return [];
    return `${file}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
  });
}
