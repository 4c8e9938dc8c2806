/** WAV and MIDI files, written byte by byte from their specifications. */

export function chunk(name, body) {
  const head = Buffer.alloc(8, name);
  head.writeUInt32LE(body.length, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length & 1)]);
}

/** `wave(seconds, channel)` gives each sample, from −1 to 1. */
export function wavOf(wave, seconds, options = {}) {
  const { rate = 44100, bits = 16, channels = 1, extra = [] } = options;
  const size = bits / 8;
  const count = Math.round(seconds * rate) * channels;
  const data = Buffer.alloc(count * size);
  for (let i = 0; i < count; i++) {
    const level = wave(Math.floor(i / channels) / rate, i % channels);
    const whole = Math.round(level * (2 ** (bits - 1) - 1));
    if (options.isFloat) data.writeFloatLE(level, i * size);
    else if (bits === 8) data[i] = whole + 128;
    else data.writeIntLE(whole, i * size, size);
  }
  const tag = options.tag ?? (options.isFloat ? 3 : 1);
  const format = Buffer.alloc(
    options.isExtensible ? 40 : (options.formatBytes ?? 16),
  );
  format.writeUInt16LE(options.isExtensible ? 0xfffe : tag);
  format.writeUInt16LE(channels, 2);
  format.writeUInt32LE(rate, 4);
  format.writeUInt32LE(rate * channels * size, 8);
  format.writeUInt16LE(channels * size, 12);
  format.writeUInt16LE(bits, 14);
  if (options.isExtensible) format.writeUInt16LE(tag, 24);
  const chunks = [chunk("fmt ", format), ...extra, chunk("data", data)];
  return chunk("RIFF", Buffer.concat([Buffer.from("WAVE"), ...chunks]));
}

export const sine =
  (hertz, peak = 0.5) =>
  (seconds) =>
    peak * Math.sin(2 * Math.PI * hertz * seconds);

/** Each event is its ticks since the last, and then its bytes. At the usual tempo, a tick is 5 ms. */
export function midiOf(...tracks) {
  const delay = (ticks) =>
    [21, 14, 7, 0].map((shift) => ((ticks >> shift) & 127) | (shift && 128));
  const block = (name, bytes) => {
    const head = Buffer.alloc(8, name);
    head.writeUInt32BE(bytes.length, 4);
    return Buffer.concat([head, Buffer.from(bytes)]);
  };
  return Buffer.concat([
    block("MThd", [0, 1, 0, tracks.length, 0, 100]),
    ...tracks.map((events) =>
      block(
        "MTrk",
        [...events, [0, 0xff, 0x2f, 0]].flatMap(([ticks, ...bytes]) => [
          ...delay(ticks),
          ...bytes,
        ]),
      ),
    ),
  ]);
}

/** The events of a note that starts at once, and lasts some ticks. */
export const note = (key, ticks, channel = 0) => [
  [0, 0x90 | channel, key, 100],
  [ticks, 0x80 | channel, key, 0],
];

/** A band of seven players and a drummer, for two seconds. */
export function bandMidi() {
  const part = (channel, program, keys) => [
    [0, 0xc0 | channel, program],
    ...keys.flatMap((key) => note(key, 400 / keys.length, channel)),
  ];
  return midiOf(
    part(0, 33, [36, 43, 41, 43]),
    ...[60, 64, 67].map((key, i) => part(1 + i, 48, [key, key + 2])),
    part(4, 80, [72, 74, 76, 79, 84, 91, 96, 103]),
    part(5, 0, [55, 57, 59, 60]),
    part(6, 16, [48]),
    part(9, 0, [36, 42, 38, 42, 45, 49, 38, 42]),
  );
}

/** The peak of the part of some samples that has a pitch, by Fourier's sum. */
export function strengthOf(samples, hertz, rate) {
  let [re, im] = [0, 0];
  samples.forEach((sample, i) => {
    re += sample * Math.cos((2 * Math.PI * hertz * i) / rate);
    im += sample * Math.sin((2 * Math.PI * hertz * i) / rate);
  });
  return (2 * Math.hypot(re, im)) / samples.length;
}
