/** Errors and warnings. Each stays until its cause has gone. */
import { stackOf } from "../thrown.js";
import { page, setText } from "./elements.js";
import type { Status } from "./status.js";

/** Deep enough to reach from the engine's innermost call to the user's own. */
Error.stackTraceLimit = 50;

const MOST_PLACES_SHOWN = 10;

const errors: { build?: string; game?: string } = {};

function showLines(element: HTMLElement, lines: (string | undefined)[]): void {
  const text = lines.filter(Boolean).join("\n\n");
  setText(element, text);
  element.hidden = text === "";
}

export function showStatus({ name, error, warnings }: Status): void {
  const shown = name === "pococaster" ? "" : name;
  setText(page.name, shown);
  document.title = shown ? `${shown} · pococaster` : "pococaster";
  errors.build = error;
  showLines(page.error, [errors.build, errors.game]);

  setText(page.warnings, warnings.join("\n"));
  page.warnings.hidden = warnings.length === 0;
}

/** Shows why the game has stopped, or that it no longer has. */
export function showHalt(reason?: string): void {
  errors.game = reason;
  document.body.toggleAttribute("data-halted", reason !== undefined);
  showLines(page.error, [errors.build, errors.game]);
}

/** Shows what a game threw, and then where in its sources. */
export async function showThrown(error: unknown): Promise<void> {
  console.error(error);
  document.exitPointerLock?.();
  const reason = String(error);
  showHalt(reason);

  const frames = stackOf(error).matchAll(/\/app\.js:(\d+:\d+)/g);
  const query = Array.from(frames, ([, place]) => `at=${place}`);
  const places: string[] = await fetch(`trace?${query.join("&")}`)
    .then((response) => response.json())
    .catch(() => []);
  if (errors.game !== reason) return;
  showHalt([reason, ...places.slice(0, MOST_PLACES_SHOWN)].join("\n    at "));
}
