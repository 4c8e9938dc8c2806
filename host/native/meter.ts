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
