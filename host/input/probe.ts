/**
 * Looks for a chip that a board may lack: the T-Display S3 is sold with and
 * without its touch panel. The SDK's driver finds that out by throwing, and a
 * debugger stops at every exception, even one that is caught.
 */

export interface I2cChip {
  readonly address: number;
  readonly resetPin: number;
}

/** The SDK's global `device`. */
export interface I2cBoard {
  readonly I2C: { readonly internal: object };
  readonly io: {
    readonly I2C: new (options: object) => {
      /** Writing no bytes only calls the address, and gives 1 if nothing answers. */
      write(bytes: ArrayBuffer): number | undefined;
      close(): void;
    };
    readonly Digital: {
      readonly Output: number;
      new (options: object): { write(level: number): void; close(): void };
    };
  };
}

/** The times that the SDK's driver gives a CST816. */
const RESET_MILLISECONDS = 5;
const WAKING_MILLISECONDS = 150;

/** Resets the chip first, since it does not answer in its sleep. */
export function answers(
  board: I2cBoard,
  { address, resetPin }: I2cChip,
  delay: (milliseconds: number) => void,
): boolean {
  const { I2C, Digital } = board.io;
  const reset = new Digital({ pin: resetPin, mode: Digital.Output });
  reset.write(0);
  delay(RESET_MILLISECONDS);
  reset.write(1);
  delay(WAKING_MILLISECONDS);
  const bus = new I2C({ ...board.I2C.internal, hz: 100_000, address });
  const isAbsent = bus.write(new ArrayBuffer(0));
  bus.close();
  reset.close();
  return !isAbsent;
}
