/** "Put it on my board", on a page that `export` has given firmware. */
import { type Port, withFlash } from "./link.js";

/** What the page carries for one board. */
export interface Carried {
  readonly name: string;
  readonly chip: string;
  readonly parts: readonly { address: number; base64: string }[];
}

const { serial } = navigator as { serial?: { requestPort(): Promise<Port> } };

const byId = <T extends HTMLElement>(id: string) =>
  document.getElementById(id) as T;

export function offerInstall(): void {
  const { content } = byId<HTMLTemplateElement>("firmware");
  const boards: Carried[] = JSON.parse(content.textContent!);
  const dialog = byId<HTMLDialogElement>("installer");
  const choice = byId<HTMLSelectElement>("board");
  const [start, close] = ["install", "close"].map(byId<HTMLButtonElement>);
  const bar = byId<HTMLProgressElement>("sent");
  const say = (text: string) => (byId("outcome").textContent = text);

  choice.append(...boards.map(({ name }) => new Option(name)));
  byId("offer").hidden = false;
  byId("offer").addEventListener("click", () => dialog.showModal());
  close.addEventListener("click", () => dialog.close());
  if (!serial) {
    start.disabled = true;
    say(
      "This needs Chrome or Edge on a computer, and a page from its disk or an https address.",
    );
    return;
  }

  // A board with half its firmware does not start, so leaving is made hard.
  const stay = (event: Event) =>
    void (close.disabled && event.preventDefault());
  dialog.addEventListener("cancel", stay);
  addEventListener("beforeunload", stay);
  const setBusy = (isBusy: boolean) => {
    start.disabled = close.disabled = choice.disabled = isBusy;
    bar.hidden = !isBusy;
    bar.removeAttribute("value");
  };
  start.addEventListener("click", async () => {
    try {
      const port = await serial.requestPort();
      setBusy(true);
      say("Connecting…");
      await install(port, boards[choice.selectedIndex], (share) => {
        bar.value = share;
        say("Sending. Leave the board plugged in.");
      });
      say("Done. If the game does not start, press the board's reset.");
    } catch (error) {
      say(explain(error as Error));
    } finally {
      setBusy(false);
    }
  });
}

function install(port: Port, board: Carried, show: (share: number) => void) {
  const parts = board.parts.map(({ address, base64 }) => ({
    address,
    data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
  }));
  return withFlash(port, async (flash) => {
    if (flash.chip !== board.chip) {
      throw new Error(
        `this board has an ${flash.chip}, and the ${board.name} has an ${board.chip}. Nothing was changed`,
      );
    }
    await flash.write(parts, (done, total) => show(done / total));
  });
}

function explain({ name, message }: Error): string {
  if (name === "NotFoundError") {
    return "No port was chosen. If the board is not listed, try a cable that carries data.";
  }
  if (name === "SecurityError") {
    return "This site does not let a game reach USB. Open the game in a tab of its own, or download it.";
  }
  return `It was not installed: ${message}.`;
}
