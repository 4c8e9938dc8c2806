/** What the game has asked of the mouse and the fingers, since its last tick began. */
export const wanted = { pointer: false, taps: false };

/** A `Machine`'s methods of these names. */
export const wishes = {
  wantPointer: () => void (wanted.pointer = true),
  wantTaps: () => void (wanted.taps = true),
};
