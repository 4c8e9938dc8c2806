export interface Memory {
  /** What is live in XS's two heaps. */
  chunkBytes: number;
  slots: number;
  /** What is left of the system's heap, on an ESP32. */
  freeBytes?: number;
}

/** Collects garbage first, which is slow. */
export function measureMemory(this: void): Memory {
  return native("xs_pc_measureMemory").call(this);
}

/** A clock of 30 bits, so that it is never a double. */
export function microseconds(this: void): number {
  return native("xs_pc_microseconds").call(this);
}

export function microsecondsSince(start: number): number {
  return (microseconds() - start) & 0x3fffffff;
}

/**
 * Starts or stops hashing the pixels that Poco gives the display's driver. Are
 * they now being hashed? Only a driver in C can be tapped, so not in mcsim.
 */
export function hashPixels(this: void, isOn: boolean): boolean {
  return native("xs_pc_hashPixels").call(this, isOn);
}

/** `mix` of each such pixel so far, as a `Colour`, in the order that they were sent. */
export function pixelHash(this: void): number {
  return native("xs_pc_pixelHash").call(this);
}

/** Ends the line of figures that the SDK prints every second, in a build that has them. */
export function stopInstruments(this: void): void {
  native("xs_pc_stopInstruments").call(this);
}
