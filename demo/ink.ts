import { rgb } from "pococaster";

/** The colours of the status bar and of text. */
export const Ink = Object.freeze({
  Panel: rgb(28, 20, 32),
  Trim: rgb(168, 112, 48),
  Well: rgb(68, 56, 72),
  Text: rgb(240, 228, 200),
  Quiet: rgb(172, 160, 168),
  Gold: rgb(255, 208, 64),
  Red: rgb(232, 48, 48),
  Pink: rgb(255, 136, 112),
  Steel: rgb(140, 152, 176),
});
