/** A project that has each name which the manual's examples ask for. */
import { aseprite, cel, layer, tags } from "../../support/aseprite.js";
import { folderWith } from "../../support/command.js";
import { sine, wavOf } from "../../support/sounds.js";

const LEVEL = `
1111111111111
1000000!00001
1E00000000001
100000g0000x1
111G111111111
1000000000001
1111111111111
`;

const MAPPING = {
  ambient: 12,
  legend: {
    "!": {
      is: "wall",
      name: "lever",
      properties: { opens: { object: "gate" } },
    },
    G: { is: "door", name: "gate" },
    g: "guard",
    x: "exit",
  },
};

const glyphOf = (letter) => `STARTCHAR ${letter}
ENCODING ${letter.charCodeAt(0)}
DWIDTH 2 0
BBX 1 1 0 0
BITMAP
80
ENDCHAR
`;
const FONT = `STARTFONT 2.1
FONT serif
SIZE 1 75 75
FONTBOUNDINGBOX 1 1 0 0
${[..."Helo"].map(glyphOf).join("")}`;

const red = cel(0, { width: 1, height: 1, data: Buffer.of(255, 0, 0, 255) });
const SHEET = aseprite(2, 2, [
  [layer("a"), tags(["reload", 1, 2]), red],
  ...Array(7).fill([red]),
]);
const BEEP = wavOf(sine(440), 0.1);

const each = (names, folder, extension, contents) =>
  Object.fromEntries(
    names
      .split(" ")
      .map((name) => [`${folder}/${name}.${extension}`, contents]),
  );

export const makeProject = () =>
  folderWith({
    "package.json": '{ "type": "module" }',
    "pococaster.json": JSON.stringify({
      levels: ["cellar.txt"],
      art: ["art"],
      images: ["images"],
      fonts: ["serif.bdf"],
      sounds: ["door.wav"],
      music: ["theme.wav"],
    }),
    "cellar.txt": LEVEL,
    "mapping.json": JSON.stringify(MAPPING),
    ...each(
      "guard coin smoke grenade wall1 wall6 door floor sky key exit lamp",
      "art",
      "ase",
      SHEET,
    ),
    ...each("title gun", "images", "ase", SHEET),
    "serif.bdf": FONT,
    "door.wav": BEEP,
    "theme.wav": BEEP,
  });
