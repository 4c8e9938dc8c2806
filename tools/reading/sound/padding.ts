/**
 * An MP3 encoder adds silence at each end, which would be a gap in a loop. The decoder
 * takes it off if the file's header says how much there is. This does so if it does not.
 */

/** An MP3 that was not trimmed has a whole number of these. */
const GRANULE = 576;
/** What LAME and a decoder put before the first sample. */
const DELAY = 1105;
const MOST_AFTER = 3 * GRANULE;
/** The most that is heard in the padding at each end, as a share of the loudest sample. */
const ECHO = 0.12;
const QUIET = 0.03;

export function withoutPadding(channels: Float32Array[]): Float32Array[] {
  const { length } = channels[0];
  if (length % GRANULE !== 0 || length <= DELAY + MOST_AFTER) return channels;
  const peak = channels
    .map((one) => one.reduce((most, it) => Math.max(most, Math.abs(it)), 0))
    .reduce((a, b) => Math.max(a, b));
  const isQuiet = (at: number, share: number) =>
    channels.every((one) => Math.abs(one[at]) <= peak * share);

  let start = 0;
  while (start < DELAY && isQuiet(start, ECHO)) start++;
  if (start < GRANULE) return channels;
  let end = length;
  while (end > length - MOST_AFTER && isQuiet(end - 1, QUIET)) end--;
  return channels.map((one) => one.subarray(start, end));
}
