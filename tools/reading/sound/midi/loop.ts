/** Where a piece repeats, by the marks that games' MIDI files use. */
import type { Timed } from "./file.js";

/** In pulses. Either is undefined if the file does not mark it. */
export function findLoop(events: Timed[]): { start?: number; end?: number } {
  const controller = (number: number) =>
    events.find(
      ({ event }) =>
        event.type === "controller" && event.controllerType === number,
    )?.pulse;
  const marker = (name: RegExp) =>
    events.find(
      ({ event }) =>
        (event.type === "marker" || event.type === "cuePoint") &&
        name.test(event.text),
    )?.pulse;

  const marks = [
    [marker(/^\s*loop[ _-]?start/i), marker(/^\s*loop[ _-]?end/i)],
    // Apogee's EMIDI, and XMI.
    [controller(116), controller(117)],
    // HMI.
    [controller(110), controller(111)],
    // RPG Maker.
    [controller(111), undefined],
  ];
  for (const [start, end] of marks) {
    if (start === undefined) continue;
    return { start, end: end !== undefined && end > start ? end : undefined };
  }
  return { end: marks[0][1] || undefined };
}
