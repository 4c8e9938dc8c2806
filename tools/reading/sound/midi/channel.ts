/** One of MIDI's 16 channels: what its keys, pedals and controllers do to its notes. */
import { drumOf } from "./drums.js";
import type { Note } from "./note.js";

const Controller = {
  Bank: 0,
  Data: 6,
  Volume: 7,
  Expression: 11,
  FineData: 38,
  Pedal: 64,
  Sostenuto: 66,
  FineUnregistered: 98,
  Unregistered: 99,
  FineRegistered: 100,
  Registered: 101,
  AllSoundOff: 120,
  ResetControllers: 121,
  /** The mode messages that follow it also end every note. */
  AllNotesOff: 123,
};

/** Registered parameters. Each has 14 bits, of which `Data` sets the top seven. */
const Parameter = { BendRange: 0, FineTuning: 1, Tuning: 2, None: 0x3fff };
const MIDDLE = 0x2000;

const DRUM_CHANNEL = 9;
/** The bank that holds drum kits in General MIDI 2. */
const KIT_BANK = 120;

/** A note changes at most once in this many pulses, since each change takes flash. */
const CHANGE_GAP = 4;

interface Press {
  note: Note;
  velocity: number;
}

export class Channel {
  /** How many changes its notes have had. */
  changes = 0;

  private program = 0;
  private bank = 0;
  private kitBank = KIT_BANK;
  private isKit = false;
  private volume = 100;
  private expression = 127;
  private masterVolume = 1;
  private wheel = 0;
  private parameter = Parameter.None;
  private parameters: number[] = [];
  private isPedalDown = false;

  /** The notes that are held by any means, by key; those that a finger holds; and those that the middle pedal does. */
  private readonly held = new Map<number, Press>();
  private readonly fingers = new Map<number, number>();
  private caught?: Set<number>;
  /** Each key's latest note, which may still ring. */
  private readonly latest = new Map<number, Note>();

  constructor(private readonly number: number) {
    this.reset(0);
  }

  /** As when a synthesiser is switched on. */
  reset(pulse: number, kitBank = KIT_BANK): void {
    this.kitBank = kitBank;
    this.program = this.bank = 0;
    this.isKit = this.number === DRUM_CHANNEL;
    this.volume = 100;
    this.parameters = [2 << 7, MIDDLE, MIDDLE];
    this.control(Controller.ResetControllers, 0, pulse);
  }

  setKit(isKit: boolean): void {
    this.isKit = isKit;
  }

  setProgram(program: number): void {
    this.program = program;
  }

  setMasterVolume(share: number, pulse: number): void {
    this.masterVolume = share;
    this.update(pulse);
  }

  /** The wheel is from −8192 to 8191. */
  bend(wheel: number, pulse: number): void {
    this.wheel = wheel;
    this.update(pulse);
  }

  press(key: number, velocity: number, pulse: number): Note {
    const point = this.pointOf(velocity, pulse);
    const note: Note = {
      channel: this.number,
      instrument: this.program >> 3,
      key,
      start: pulse,
      end: pulse + 1,
      points: [point],
    };
    this.latest.set(key, note);
    if (this.isKit || this.bank === this.kitBank) {
      const { scale, ...drum } = drumOf(key);
      point.loudness *= scale;
      point.bend = 0;
      return Object.assign(note, drum);
    }
    // A key that is struck again ends its last note, and replaces one that has only just begun.
    const last = this.held.get(key);
    if (last) last.note.end = pulse;
    this.held.set(key, { note, velocity });
    this.fingers.set(key, (this.fingers.get(key) ?? 0) + 1);
    return note;
  }

  lift(key: number, pulse: number): void {
    this.fingers.set(key, Math.max(0, (this.fingers.get(key) ?? 0) - 1));
    this.letGo(pulse, [key]);
  }

  control(controller: number, value: number, pulse: number): void {
    switch (controller) {
      case Controller.Bank:
        this.bank = value;
        return;
      case Controller.Volume:
        this.volume = value;
        return this.update(pulse);
      case Controller.Expression:
        this.expression = value;
        return this.update(pulse);
      case Controller.Pedal:
        this.isPedalDown = value >= 64;
        return this.letGo(pulse);
      case Controller.Sostenuto:
        if (value >= 64) this.caught ??= new Set(this.held.keys());
        else this.caught = undefined;
        return this.letGo(pulse);
      case Controller.Registered:
        this.parameter = (value << 7) | (this.parameter & 0x7f);
        return;
      case Controller.FineRegistered:
        this.parameter = (this.parameter & ~0x7f) | value;
        return;
      case Controller.Unregistered:
      case Controller.FineUnregistered:
        this.parameter = Parameter.None;
        return;
      case Controller.Data:
        return this.setParameter(value << 7, pulse);
      case Controller.FineData:
        return this.setParameter(
          (this.parameters[this.parameter] & ~0x7f) | value,
          pulse,
        );
      case Controller.AllSoundOff:
        for (const note of this.latest.values()) note.silenced = pulse;
        this.latest.clear();
        return this.finish(pulse);
      case Controller.ResetControllers:
        this.expression = 127;
        this.wheel = 0;
        this.parameter = Parameter.None;
        this.isPedalDown = false;
        this.caught = undefined;
        this.letGo(pulse);
        return this.update(pulse);
    }
    if (controller < Controller.AllNotesOff) return;
    this.fingers.clear();
    this.letGo(pulse);
  }

  /** Ends every note, whatever holds it. */
  finish(pulse: number): void {
    this.fingers.clear();
    for (const key of this.held.keys()) this.end(key, pulse);
  }

  private letGo(pulse: number, keys: Iterable<number> = this.held.keys()) {
    if (this.isPedalDown) return;
    for (const key of keys) {
      if (!this.fingers.get(key) && !this.caught?.has(key))
        this.end(key, pulse);
    }
  }

  private end(key: number, pulse: number): void {
    const note = this.held.get(key)?.note;
    if (note) note.end = Math.max(pulse, note.start + 1);
    this.held.delete(key);
  }

  private setParameter(value: number, pulse: number): void {
    if (this.parameter > Parameter.Tuning) return;
    this.parameters[this.parameter] = value;
    this.update(pulse);
  }

  /** Makes the held notes follow the controllers. */
  private update(pulse: number): void {
    for (const { note, velocity } of this.held.values()) {
      const point = this.pointOf(velocity, pulse);
      const last = note.points.at(-1)!;
      if (point.loudness === last.loudness && point.bend === last.bend)
        continue;
      if (pulse <= last.pulse) {
        last.loudness = point.loudness;
        last.bend = point.bend;
      } else {
        point.pulse = Math.max(pulse, last.pulse + CHANGE_GAP);
        note.points.push(point);
        this.changes++;
      }
    }
  }

  private pointOf(velocity: number, pulse: number) {
    const [range, fine, coarse] = this.parameters;
    const semitones = (range >> 7) + (range & 0x7f) / 100;
    const tuning = (fine - MIDDLE) / MIDDLE + (coarse >> 7) - (MIDDLE >> 7);
    return {
      pulse,
      loudness: velocity * this.volume * this.expression * this.masterVolume,
      bend: (this.wheel / MIDDLE) * semitones + tuning,
    };
  }
}
