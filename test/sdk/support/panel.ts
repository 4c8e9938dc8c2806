/** Where a build's pixels land in a panel's memory: Poco's turn, the SDK's driver, and the chip's MADCTL. */
import { onPanel } from "./play.js";

const MY = 0x80;
const MX = 0x40;
const MV = 0x20;
/** What modIli9341.c XORs into MADCTL for each `screen.rotation`. */
const TURNS = { 0: 0, 90: MX | MV, 180: MY | MX, 270: MY | MV };
const DEFAULT_MADCTL = 0x48;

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
