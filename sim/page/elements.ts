/** The parts of index.html that change. Everything is written to them as text. */
const byId = <T extends HTMLElement>(id: string) =>
  document.getElementById(id) as T;

export const page = {
  name: byId("name"),
  board: byId<HTMLSelectElement>("board"),
  sound: byId("sound"),
  restart: byId("restart"),
  record: byId("record"),
  error: byId("error"),
  warnings: byId("warnings"),
  stage: byId("stage"),
  screen: byId<HTMLCanvasElement>("screen"),
  zones: byId("zones"),
  buttons: byId("buttons"),
  zoom: byId("zoom"),
  map: byId<HTMLCanvasElement>("map"),
  legend: byId("legend"),
  frames: byId("frames"),
  rate: byId("rate"),
  bus: byId("bus"),
  pose: byId("pose"),
  keyHelp: byId("key-help"),
  touchHelp: byId("touch-help"),
  buttonHelp: byId("button-help"),
  hint: byId("hint"),
};

/** Leaves equal text alone, so that a selection in it survives. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Replaces an element's children with one for each text. */
export function fillWith(
  parent: HTMLElement,
  tag: string,
  texts: readonly string[],
): HTMLElement[] {
  const children = texts.map((textContent) =>
    Object.assign(document.createElement(tag), { textContent }),
  );
  parent.replaceChildren(...children);
  return children;
}
