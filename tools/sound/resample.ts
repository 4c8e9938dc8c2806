/** Lowers a sound's rate. A windowed sinc first takes out the pitches that the new rate cannot hold. */

/** The filter spans this many of the new samples to each side. */
const REACH = 12;
/** The share of the new rate's highest pitch that is kept. */
const CUTOFF = 0.9;
/** The filter is tabled at this many points in a new sample. */
const FINENESS = 512;

const FILTER = Float32Array.from({ length: REACH * FINENESS + 2 }, (_, i) => {
  const x = (Math.PI * i) / FINENESS;
  const sinc = i === 0 ? 1 : Math.sin(x * CUTOFF) / (x * CUTOFF);
  return (sinc * CUTOFF * (1 + Math.cos(x / REACH))) / 2;
});

export function resample(
  samples: Float32Array,
  from: number,
  to: number,
): Float32Array {
  if (from === to) return samples;
  const ratio = from / to;
  const length = Math.ceil(samples.length / ratio);
  return Float32Array.from({ length }, (_, i) => {
    const first = Math.max(0, Math.ceil((i - REACH) * ratio));
    const last = Math.min(samples.length - 1, (i + REACH) * ratio);
    let sum = 0;
    for (let at = first; at <= last; at++) {
      const offset = Math.round(Math.abs(at / ratio - i) * FINENESS);
      sum += samples[at] * FILTER[offset];
    }
    return sum / ratio;
  });
}
