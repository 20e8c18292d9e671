// The gallery's ready-made worlds.

import { detail, putImage } from "../art.ts";
import { button, dialog, element, make } from "../dom.ts";
import { counted } from "../numbers.ts";
import { setPlaying } from "../state/playback.ts";
import { request } from "../state/requests.ts";
import { show } from "../state/scene.ts";
import { type Exhibit, LESSONS, SAMPLES } from "../worlds.ts";

export function showExhibit({ title, about, make }: Exhibit): void {
  const { run, headerTurn } = make();
  show({ run, turn: run.turn, title, about, headerTurn });
  // A sample is a question about one turn, which playing would run past.
  setPlaying(headerTurn === undefined);
}

function card(exhibit: Exhibit): HTMLButtonElement {
  const { run, headerTurn } = exhibit.make();
  const canvas = make("canvas");
  run.seek(exhibit.cardTurn ?? 0n);
  putImage(canvas, detail(run));
  run.free();
  const caption = headerTurn === undefined ? exhibit.about : counted(Number(headerTurn), "turn");
  const made = make("button", canvas, make("strong", exhibit.title), make("span", caption));
  made.onclick = () => {
    dialog("gallery").close();
    request("Not opened", "nothing", () => showExhibit(exhibit));
  };
  return made;
}

button("show-gallery").addEventListener("click", () => {
  if (element("lessons").childElementCount > 0) return;
  element("lessons").append(...LESSONS.map(card));
  element("samples").append(...SAMPLES.map(card));
});
