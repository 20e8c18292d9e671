// How the world ends, with buttons that go there.

import { revealBoard } from "../board/camera.ts";
import { element, make } from "../dom.ts";
import { errand, type Result } from "../errand.ts";
import { refresh } from "../frame.ts";
import { grouped, LAST_TURN } from "../numbers.ts";
import { onNewScene, scene } from "../scene.ts";
import { stopAt } from "../time.ts";

/** Milliseconds of quiet before the search, so that a stroke does not start one for each tile. */
const PAUSE = 150;

let fate: Result<"forecast"> | undefined;
let search = new AbortController();
let timer: number | undefined;

export const knownFate = (): typeof fate => fate;

function shortcut(label: string, turn: bigint | undefined): HTMLButtonElement[] {
  if (turn === undefined) return [];
  const onclick = (): void => {
    stopAt(turn);
    revealBoard();
  };
  return [Object.assign(make("button", label), { title: `Go to turn ${grouped(turn)}`, onclick })];
}

/** The command's sentence, with its digits grouped as on the rest of the page. */
function paragraph(sentence: string): HTMLElement {
  const text = sentence.replace(/\d+/g, (digits) => grouped(BigInt(digits)));
  return make("p", text);
}

async function foretell(signal: AbortSignal): Promise<void> {
  try {
    fate = await errand(signal, "forecast", scene().run.firstSnapshot());
  } catch (error) {
    if (signal.aborted) return;
    element("fate-text").textContent = `It could not be found: ${error}.`;
  }
  if (fate) element("fate-text").replaceChildren(...fate.sentences.map(paragraph));
  element("fate-turns").replaceChildren(
    ...shortcut("Last wolf", fate?.lastWolfDeath),
    ...shortcut("Last death", fate?.lastDeath),
    ...shortcut("Last turn", LAST_TURN),
  );
  element("fate").ariaBusy = "false";
  element("fate-turns").inert = false;
  refresh();
}

onNewScene(() => {
  fate = undefined;
  search.abort();
  search = new AbortController();
  element("fate").ariaBusy = "true";
  element("fate-turns").inert = true;
  clearTimeout(timer);
  timer = setTimeout(foretell, PAUSE, search.signal);
});
