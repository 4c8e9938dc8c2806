/** Where a build's pixels land in a panel's memory: Poco's turn, the SDK's driver, and the chip's MADCTL. */
import { onPanel } from "./play.js";

const MY = 0x80;
const MX = 0x40;
const MV = 0x20;
/** What modIli9341.c XORs into MADCTL for each `screen.rotation`. */
const TURNS = { 0: 0, 90: MX | MV, 180: MY | MX, 270: MY | MV };
const DEFAULT_MADCTL = 0x48;

/**
 * An ST7789 has LCMCTRL where an ILI9341 has a power setting, and XORs its bits
 * into MADCTL's. This is what a value does, beside the chip's default of 0x2C.
 */
function lcmctrlFlips(value) {
  const changed = value ^ 0x2c;
  const reversesGates = changed & 0x01;
  return (
    (changed & 0x40 ? MY : 0) ^
    (reversesGates ? MY : 0) ^
    (changed & 0x08 ? MX : 0) ^
    (changed & 0x02 ? MV : 0)
  );
}

/** The scan that a build's start-up leaves an ST7789 with: MADCTL's bits, as if LCMCTRL were its default. */
export function st7789Scan({ defines }) {
  const { registers, registers_append: more = [] } = defines.ili9341;
  const sent = registers ?? ["0xC0, 1, 0x23,", "0x36, 1, 0x48,", ...more];
  const last = (name) =>
    Number(sent.findLast((line) => line.startsWith(name)).split(",")[2]);
  return (last("0x36") ^ lcmctrlFlips(last("0xC0"))) & (MY | MX | MV);
}

/**
 * `memory` is the chip's [columns, pages]. The result takes a point of Poco's
 * screen to a [column, page] there, by the address table in the data sheets.
 */
export function panelOf({ config, defines }, memory) {
  const driver = defines.ili9341;
  const { rotation = 0, driverRotation } = config;
  const registers = [
    ...(driver.registers ?? []),
    ...(driver.registers_append ?? []),
  ];
  const set = registers.findLast((line) => line.startsWith("0x36,"));
  // As build/devices/esp32/setup/commodetto.js does.
  const turn = driverRotation ? (driverRotation + rotation) % 360 : 0;
  const madctl =
    (set ? Number(set.split(",")[2]) : DEFAULT_MADCTL) ^ TURNS[turn];
  const scan =
    turn % 180 ? [driver.height, driver.width] : [driver.width, driver.height];
  const [width, height] = rotation % 180 ? scan.toReversed() : scan;
  return {
    width,
    height,
    scan,
    place(x, y) {
      const [across, down] = onPanel(rotation, { width, height }, x, y);
      const address = [
        across + (driver.column_offset ?? 0),
        down + (driver.row_offset ?? 0),
      ];
      const [column, page] = madctl & MV ? address.toReversed() : address;
      return [
        madctl & MX ? memory[0] - 1 - column : column,
        madctl & MY ? memory[1] - 1 - page : page,
      ];
    },
  };
}
