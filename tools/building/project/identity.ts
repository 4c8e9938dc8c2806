/** What a game is called, and what its saves are kept under. */
import { randomBytes } from "node:crypto";
import path from "node:path";
import { z } from "zod";
import { readManifest } from "./manifest.js";
import { addSettings } from "./settings.js";
import type { Sources } from "./target.js";

export interface Identity {
  /** For players. It may change. */
  title: string;
  /** Saves are kept under this, wherever the game goes. Without one, it is the project's name. */
  id: string;
  /** The names that it kept saves under before it had an id. */
  savedAs: string[];
}

export const MAX_TITLE = 40;
const MAX_ID = 40;

/** The settings of pococaster.json that make an `Identity`. */
export const identitySettings = {
  title: z
    .string()
    .trim()
    .regex(/^\P{Cc}+$/u, "expected one line of text")
    .max(MAX_TITLE)
    .optional(),
  id: z
    .string()
    .regex(/^[a-z\d-]+$/, "expected small letters, digits and hyphens")
    .max(MAX_ID)
    .optional(),
  savedAs: z.array(z.string().min(1).max(255)).max(8).default([]),
};

/** A name's words, in small ASCII letters and digits, with hyphens between them. */
export function slugOf(name: string, most: number): string | undefined {
  const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain
    .slice(0, most)
    .match(/[a-z\d]+/g)
    ?.join("-");
}

/** The games of strangers meet on one board and on one web host, so a name alone will not do. */
export function newId(name: string): string {
  return `${slugOf(name, 24) ?? "game"}-${randomBytes(4).toString("hex")}`;
}

/**
 * Gives a game that has no id one, in its pococaster.json, with the names that
 * its saves have so far. Every command that builds a game for players does this.
 */
export function ensureId(
  project: Pick<Sources, "name" | "root" | "identity" | "needsId">,
  tell: (text: string) => void = console.error,
): void {
  const { name, root, identity, needsId: file } = project;
  if (file === undefined) return;
  const id = newId(name);
  const savedAs = [
    ...new Set([...identity.savedAs, ...namesOnBoards(root), name]),
  ];
  addSettings(file, { id, savedAs });
  Object.assign(project, {
    identity: { ...identity, id, savedAs },
    needsId: undefined,
  });
  tell(
    `Set "id" in ${path.basename(file)}. Saves belong to it, so keep it, and commit it.`,
  );
}

const manifestSchema = z.object({
  config: z.object({ saves: z.string().optional() }).optional(),
});

/** Before there were ids, a manifest could name a game's saves. */
function namesOnBoards(root: string): string[] {
  const name = readManifest(root, manifestSchema)?.config?.saves;
  return name ? [name] : [];
}
