/** Errors, notices and warnings. Each stays until its cause has gone. */
import { page, setText } from "./elements.js";
import type { Status } from "./status.js";

const errors: { build?: string; game?: string } = {};
const notices = new Map<string, string>();

function showLines(element: HTMLElement, lines: (string | undefined)[]): void {
  const text = lines.filter(Boolean).join("\n\n");
  setText(element, text);
  element.hidden = text === "";
}

/** Sets the notice on a topic, or takes it away. */
export function showNotice(topic: string, text = ""): void {
  notices.set(topic, text);
  showLines(page.notice, [...notices.values()]);
}

export function showStatus({ name, error, warnings }: Status): void {
  const shown = name === "pococaster" ? "" : name;
  setText(page.name, shown);
  document.title = shown ? `${shown} · pococaster` : "pococaster";
  errors.build = error;
  showLines(page.error, [errors.build, errors.game]);

  const [summary, list] = page.warnings.children;
  page.warnings.hidden = warnings.length === 0;
  setText(summary, `Warnings (${warnings.length})`);
  setText(list, warnings.join("\n"));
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

  const stack = (error instanceof Error && error.stack) || "";
  const frames = stack.matchAll(/\/app\.js:(\d+:\d+)/g);
  const query = Array.from(frames, ([, place]) => `at=${place}`).slice(0, 10);
  const places: string[] = await fetch(`trace?${query.join("&")}`)
    .then((response) => response.json())
    .catch(() => []);
  if (errors.game !== reason) return;
  showHalt([reason, ...places].join("\n    at "));
}
