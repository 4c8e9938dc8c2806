/** Takes the place of "pins/audioout", and prints what it is asked to play. */
export default class Mixer {
  static Flush = 2;
  static RawSamples = 5;
  sampleRate = 11025;
  start() {}
  enqueue(stream, kind, buffer, repeat, offset, count) {
    if (kind !== Mixer.RawSamples) return;
    trace(`${count} samples from ${new Int16Array(buffer)[0]}\n`);
  }
}
