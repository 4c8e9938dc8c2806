/** XS's own, which host/device/console.ts writes to. */
declare function trace(text: string): void;
