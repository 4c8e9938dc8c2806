/** An entry of a project's `fonts`. */
import { z } from "zod";
import { charactersSchema } from "./characters.js";
import { MAX_SIZE, MIN_SIZE } from "./limits.js";

const settings = z.strictObject({
  file: z.string().min(1),
  name: z.string().min(1).optional(),
  size: z.number().min(MIN_SIZE).max(MAX_SIZE).optional(),
  characters: charactersSchema.optional(),
});

export const fontEntry = z.union([z.string().min(1), settings]);

export type FontSettings = Omit<z.infer<typeof settings>, "file">;
