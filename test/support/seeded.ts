/** A seeded source of numbers from 0 up to 1 (a Lehmer generator). It also runs on XS. */
export function seeded(seed) {
  let state = (Math.abs(seed) % 2147483646) + 1;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  next();
  next();
  return next;
}
