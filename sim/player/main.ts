/** The page that `pococaster export` writes: a game alone, for its players. */
import { Button, type Game, Mixer, Pack } from "../../src/index.js";
import { keepKeysForGame, onUse } from "../browser/focus.js";
import { listenForInput, wantPointer } from "../browser/input.js";
import { browserSetup, runLoop } from "../browser/loop.js";
import { showNotice } from "../browser/notices.js";
import { Pace } from "../browser/pace.js";
import { type PadButton, fillPad } from "../browser/pad.js";
import { readRecords, storedSaves } from "../browser/saves.js";
import { openShelf } from "../browser/shelf.js";
import { SAMPLE_RATE, createSpeaker } from "../browser/speaker.js";
import { Panel } from "../panel.js";
import { startGame } from "../start-game.js";
import { findOldShelf } from "./old-shelf.js";

const { Forward, Back, TurnLeft, TurnRight, StrafeLeft, StrafeRight } = Button;

// prettier-ignore
const MOVES: PadButton[] = [
  ["◤", Forward | TurnLeft], ["▲", Forward], ["◥", Forward | TurnRight],
  ["↺", TurnLeft],           ["", 0],        ["↻", TurnRight],
  ["◁", StrafeLeft],         ["▼", Back],    ["▷", StrafeRight],
];

const ACTIONS: PadButton[] = [
  ["Map", Button.Map],
  ["Special", Button.Special],
  ["Use", Button.Use],
  ["Jump", Button.Jump],
  ["Fire", Button.Fire],
];

const byId = <T extends HTMLElement>(id: string) =>
  document.getElementById(id) as T;

function halt(error: unknown): void {
  document.exitPointerLock?.();
  showNotice("halt", `The game has stopped: ${error}`);
}

// This runs before the game's own modules do, so it hears what they throw.
addEventListener("error", ({ error, message }) => halt(error ?? message));

export function start(game: Game): void {
  const { width, height, controls } = browserSetup();
  const canvas = byId<HTMLCanvasElement>("screen");
  keepKeysForGame();
  offerFullScreen(byId("full-screen"));
  const readInput = listenForInput({
    controls: "keys",
    screen: canvas,
    pads: offerPads(controls === "touch"),
    signal: new AbortController().signal,
  });

  const [id, ...savedAs] = JSON.parse(embedded("owners"));
  const shelf = openShelf(id, () => findOldShelf(savedAs));
  const pack = embeddedPack();
  const screen = new Panel(width, height, pack);
  const mixer = new Mixer(pack, SAMPLE_RATE);
  const speaker = createSpeaker(byId("sound"));
  const app = startGame(game, {
    screen,
    pack,
    controls,
    wantPointer,
    play: (sound, volume, options) => mixer.play(sound, volume, options),
    ...storedSaves(shelf, readRecords(shelf)),
  });
  const pace = new Pace(undefined);
  const onFrame = () => speaker(mixer);
  runLoop({ app, screen, canvas, pace, readInput, onFrame, onError: halt });
  canvas.focus();
}

function embedded(name: string): string {
  return byId<HTMLTemplateElement>(name).content.textContent!;
}

function embeddedPack(): Pack {
  const text = atob(embedded("pack"));
  return new Pack(Uint8Array.from(text, (byte) => byte.charCodeAt(0)));
}

/** A laptop with a touch screen gets its pads when it is first touched. */
function offerPads(isTouch: boolean): HTMLElement[] {
  const show = () => document.body.classList.add("touch");
  if (isTouch) show();
  addEventListener("pointerup", ({ pointerType }) => {
    if (pointerType === "touch") show();
  });
  const [moves, actions] = [byId("moves"), byId("actions")];
  fillPad(moves, MOVES);
  fillPad(actions, ACTIONS);
  return [moves, actions];
}

function offerFullScreen(button: HTMLElement): void {
  button.hidden = !document.fullscreenEnabled;
  onUse(button, "click", () => {
    if (document.fullscreenElement) void document.exitFullscreen();
    else void document.documentElement.requestFullscreen();
  });
}
