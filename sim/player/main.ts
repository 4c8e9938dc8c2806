/** The page that `pococaster export` writes: a game alone, for its players. */
import { type Game, Mixer, Pack } from "../../src/index.js";
import { keepKeysForGame, onUse } from "../browser/focus.js";
import { listenForInput } from "../browser/input.js";
import { browserSetup, runLoop } from "../browser/loop.js";
import { showNotice } from "../browser/notices.js";
import { Pace } from "../browser/pace.js";
import { readRecords, storedSaves } from "../browser/saves.js";
import { openShelf } from "../browser/shelf.js";
import { SAMPLE_RATE, createSpeaker } from "../browser/speaker.js";
import { wishes } from "../browser/wishes.js";
import { Panel } from "../panel.js";
import { startGame } from "../start-game.js";
import { offerPads, showButtons } from "./controls.js";
import { findOldShelf } from "./old-shelf.js";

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
    hasPads: controls === "touch",
    ...wishes,
    play: (sound, volume, options) => mixer.play(sound, volume, options),
    ...storedSaves(shelf, readRecords(shelf)),
  });
  showButtons(app.buttons);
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

function offerFullScreen(button: HTMLElement): void {
  button.hidden = !document.fullscreenEnabled;
  onUse(button, "click", () => {
    if (document.fullscreenElement) void document.exitFullscreen();
    else void document.documentElement.requestFullscreen();
  });
}
