/** The game's three tunes. `npx tsx demo/music/compose.ts` writes them beside this file, as MIDI. */
import { writeFileSync } from "node:fs";
import { type MidiEvent, writeMidi } from "midi-file";

/** A General MIDI program, a velocity, and a word for each quaver: a note, "-" to hold it, or "." to rest. */
type Part = [program: number, velocity: number, quavers: string];

const [BELLS, ORGAN, LUTE, BASS, STRINGS, BRASS, FLUTE, PAD] = [
  14, 19, 24, 32, 48, 60, 73, 89,
];
const DRUMS = -1;
const DRUM_KEYS: Record<string, number> = { kick: 36, snare: 38, tom: 45 };
const DRUM_CHANNEL = 9;
const PULSES_A_QUAVER = 48;

/** A bar for each chord, in which 0, 1 and 2 stand for the chord's notes. */
function over(chords: string[], bar: string): string {
  return chords
    .map((chord) => bar.replace(/\d/g, (n) => chord.split(" ")[+n]) + " ")
    .join("");
}

const [Dm, C, Bb, A, F, Gm] = ["D3 A3 F4", "C3 G3 E4", "Bb2 F3 D4", "A2 E3 C#4", "F3 C4 A4", "G2 D3 Bb3"]; // prettier-ignore
const MARCH = [Dm, Dm, C, C, Bb, Gm, A, A, F, C, Gm, Dm, Bb, Gm, A, Dm];

const [Em, Fe, Am, B] = ["E3 B3 G4", "F3 C4 A4", "A2 E3 C4", "B2 F#3 D#4"];
const DIRGE = [Em, Em, Fe, Em, Am, Em, Fe, B];

const [Cm, Ab, Fm, G, Db] = ["C3 G3 Eb4", "Ab2 Eb3 C4", "F2 C3 Ab3", "G2 D3 B3", "Db3 Ab3 F4"]; // prettier-ignore
const DUEL = [Cm, Cm, Ab, G, Cm, Cm, Db, G, Fm, Cm, Ab, G, Fm, Cm, Db, G];

// prettier-ignore
const TUNES: Record<string, [beatsAMinute: number, ...parts: Part[]]> = {
  gatehouse: [104,
    [FLUTE, 110, `
      D5 - - A4 D5 - E5 F5    A5 - - - G5 F5 E5 D5    E5 - - C5 G4 - C5 E5   G5 - - - - - . .
      F5 - - D5 Bb4 - D5 F5   G5 - F5 - E5 - D5 -     C#5 - - D5 E5 - G5 -   E5 - - - - - . .
      A5 - - G5 A5 - C6 -     G5 - - E5 C5 - E5 G5    Bb5 - A5 - G5 - D5 E5  F5 - E5 - D5 - - -
      D5 - F5 - Bb5 - A5 G5   D5 - - E5 G5 - F5 E5    A4 - C#5 - E5 - C#5 -  D5 - - - - - . .`],
    [LUTE, 60, over(MARCH, ". 1 2 1 . 1 2 1")],
    [BASS, 80, over(MARCH, "0 - - . 0 - 0 .")],
    [DRUMS, 70, over(MARCH, "kick . . . tom . tom tom")],
  ],
  crypt: [66,
    [BELLS, 110, `
      B5 - - - G5 - F#5 -     E5 - - - - - B4 -       C5 - - F5 A5 - C6 -    B5 - - - - - . .
      E6 - - C6 A5 - B5 C6    B5 - G5 - E5 - - -      F5 - A5 - G5 - F5 -    D#5 - - - F#5 - - -`],
    [PAD, 80, over(DIRGE, "0 - - - - - - .")],
    [LUTE, 45, over(DIRGE, ". . 1 - 2 - 1 -")],
  ],
  throne: [132,
    [BRASS, 95, `
      C5 - - G4 C5 D5 Eb5 -   G5 - - - F#5 - G5 -     Ab5 - - Eb5 C5 - Eb5 - D5 - - - G4 - . .
      C5 - - G4 C5 D5 Eb5 -   G5 - - - Bb5 - G5 -     Ab5 - F5 - Db5 - C5 -  B4 - - - - - . .
      F5 - - G5 Ab5 - C6 -    G5 - - F5 Eb5 - C5 -    Eb5 - - F5 Eb5 - C5 -  D5 - G5 - B5 - . .
      C6 - Ab5 - F5 - Ab5 -   G5 - Eb5 - C5 - Eb5 -   F5 - Eb5 - Db5 - C5 -  B4 - D5 - G4 - . .`],
    [ORGAN, 55, over(DUEL, "2 - - 1 - - 2 .")],
    [STRINGS, 75, over(DUEL, "0 0 . 0 0 . 0 0")],
    [DRUMS, 75, over(DUEL, "kick . snare kick kick . snare tom")],
  ],
};

/** The MIDI key of a drum, or of a note such as "F#4". */
function keyOf(word: string): number {
  if (word in DRUM_KEYS) return DRUM_KEYS[word];
  const shift = word[1] === "#" ? 1 : word[1] === "b" ? -1 : 0;
  return "C D EF G A B".indexOf(word[0]) + shift + 12 * (+word.slice(-1) + 1);
}

function trackOf([program, velocity, quavers]: Part, i: number): MidiEvent[] {
  const channel = program === DRUMS ? DRUM_CHANNEL : i;
  const programNumber = Math.max(program, 0);
  const events: MidiEvent[] = [
    { deltaTime: 0, type: "programChange", channel, programNumber },
  ];
  let deltaTime = 0;
  let noteNumber = 0;
  const add = (type: "noteOn" | "noteOff") => {
    if (noteNumber === 0) return;
    events.push({ deltaTime, type, channel, noteNumber, velocity });
    deltaTime = 0;
  };
  for (const word of quavers.trim().split(/\s+/)) {
    if (word !== "-") {
      add("noteOff");
      noteNumber = word === "." ? 0 : keyOf(word);
      add("noteOn");
    }
    deltaTime += PULSES_A_QUAVER;
  }
  add("noteOff");
  return [...events, { deltaTime, type: "endOfTrack", meta: true }];
}

for (const [name, [beatsAMinute, ...parts]] of Object.entries(TUNES)) {
  const tracks = parts.map(trackOf);
  const microsecondsPerBeat = Math.round(60e6 / beatsAMinute);
  tracks[0].unshift({ deltaTime: 0, type: "setTempo", microsecondsPerBeat });
  const bytes = writeMidi({
    header: {
      format: 1,
      numTracks: tracks.length,
      ticksPerBeat: 2 * PULSES_A_QUAVER,
    },
    tracks,
  });
  writeFileSync(
    new URL(`${name}.mid`, import.meta.url),
    Uint8Array.from(bytes),
  );
}
