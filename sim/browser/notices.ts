/** Notices for the player, one for each topic, in the page's `#notice`. Each can be closed. */
const shown = new Map<string, HTMLElement>();

/** Sets the notice on a topic, or takes it away. `undo` gives it a button of that name. */
export function showNotice(topic: string, text = "", undo?: () => void): void {
  const old = shown.get(topic);
  if ((old?.firstChild!.textContent ?? "") === text) return;
  old?.remove();
  shown.delete(topic);
  if (!text) return;

  const notice = document.createElement("p");
  const close = document.createElement("button");
  close.textContent = "×";
  close.ariaLabel = "Close this notice";
  // It is not forgotten, so that the same words do not come straight back.
  close.onclick = () => notice.remove();
  notice.append(text, close);
  if (undo) {
    const button = document.createElement("button");
    Object.assign(button, { textContent: "Undo", onclick: undo });
    close.before(button);
  }
  shown.set(topic, notice);
  document.getElementById("notice")!.append(notice);
}
