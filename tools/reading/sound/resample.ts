/** Changes a sound's rate. A windowed sinc takes out the pitches that the lower rate cannot hold. */

/** The filter spans this many samples of the lower rate to each side. */
const REACH = 12;
/** The share of that rate's highest pitch that is kept. */
const CUTOFF = 0.9;
/** The filter is tabled for this many places between two of the old samples. */
const PHASES = 256;

/** `outside` gives what is heard before the first sample and after the last. */
export function resample(
  samples: Float32Array,
  from: number,
  to: number,
  outside: (at: number) => number = () => 0,
): Float32Array {
  if (from === to) return samples;
  const stretch = Math.max(1, from / to);
  const reach = Math.ceil(REACH * stretch);
  const taps = reach * 2 + 1;
  const filter = Float32Array.from({ length: (PHASES + 1) * taps }, (_, i) => {
    const offset = (i % taps) - reach - Math.floor(i / taps) / PHASES;
    return weightAt(offset / stretch) / stretch;
  });

  const padded = new Float32Array(samples.length + taps);
  padded.set(samples, reach);
  for (let i = 0; i < reach; i++) {
    padded[i] = outside(i - reach);
    padded[reach + samples.length + i] = outside(samples.length + i);
  }

  const result = new Float32Array(Math.ceil((samples.length * to) / from));
  for (let i = 0; i < result.length; i++) {
    const exact = (i * from) / to;
    const first = Math.floor(exact);
    const row = Math.round((exact - first) * PHASES) * taps;
    let sum = 0;
    for (let tap = 0; tap < taps; tap++) {
      sum += padded[first + tap] * filter[row + tap];
    }
    result[i] = sum;
  }
  return result;
}

function weightAt(offset: number): number {
  if (Math.abs(offset) >= REACH) return 0;
  const x = Math.PI * offset;
  const sinc = x === 0 ? 1 : Math.sin(x * CUTOFF) / (x * CUTOFF);
  return (sinc * CUTOFF * (1 + Math.cos(x / REACH))) / 2;
}
