/** Small projects with pictures, and what their packs show. */
import { Pack, rgb } from "../../../src/index.js";
import { headlessMachine, loadProject } from "../../../tools/index.js";
import { folderOf, shorten } from "../../support/level-files.js";
import { draw, png } from "../images/files.js";

export const INKS = {
  r: 0xff0000ff,
  g: 0x00ff00ff,
  b: 0x0000ffff,
  m: 0xff00ffff,
  ".": 0,
};
const ROOM = "111\n1E1\n111\n";

export function sheetOf(text) {
  const rows = text.split(" ");
  return png(draw(rows[0].length, rows.length, (x, y) => INKS[rows[y][x]]));
}

export async function load(project, files) {
  const at = folderOf({
    "pococaster.json": { levels: ["room.txt"], ...project },
    "room.txt": ROOM,
    ...files,
  });
  const warnings = [];
  const warn = ({ file }, message) =>
    warnings.push(shorten(`${file}: ${message}`));
  return loadProject(at(), {}, warn).then(
    ({ pack }) => ({ pack: new Pack(pack), warnings }),
    (error) => ({ error: shorten(error.message) }),
  );
}

/** What a machine shows of an image, in the letters of `INKS`. */
export function shown(pack, image) {
  const [width, height] = [pack.imageWidth(image), pack.imageHeight(image)];
  const { screen } = headlessMachine(pack, { width, height });
  screen.begin(0, 0, width, height);
  screen.fill(0, 0, 0, width, height);
  screen.drawImage(image, 0, 0);
  const colourOf = (ink) =>
    rgb(ink >>> 24, (ink >> 16) & 255, (ink >> 8) & 255);
  const letters = Array.from(screen.pixels, (pixel) =>
    Object.keys(INKS).find((key) => colourOf(INKS[key]) === pixel),
  );
  return letters
    .join("")
    .match(RegExp(`.{${width}}`, "g"))
    .join(" ");
}

/** Each frame of a sheet or a tag. */
export function framesOf(pack, name) {
  const { first, count } = pack.imageAnimation(name);
  return Array.from({ length: count }, (_, i) => shown(pack, first + i));
}
