/** Which random games to play. `POCOCASTER_GAMES` is how many, and `POCOCASTER_SEED` the first. */
export const TICKS = 180;

export function seedsToPlay(usual) {
  const { POCOCASTER_GAMES = usual, POCOCASTER_SEED = 1 } = process.env;
  const [length, first] = [Number(POCOCASTER_GAMES), Number(POCOCASTER_SEED)];
  if (!(Number.isInteger(length) && length > 0 && Number.isInteger(first))) {
    throw new Error("POCOCASTER_GAMES and POCOCASTER_SEED are whole numbers");
  }
  return Array.from({ length }, (_, i) => first + i);
}
