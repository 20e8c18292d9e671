// The cards of the exhibits in the gallery.

import { button, dialog, element, make } from "../dom.ts";
import { type Exhibit, LESSONS, SAMPLES } from "../exhibits.ts";
import { counted } from "../numbers.ts";
import { corner, putImage } from "../render.ts";
import { setPlaying } from "../state/playback.ts";
import { request } from "../state/requests.ts";
import { openScene } from "../state/scene.ts";

export function openExhibit({ title, about, make }: Exhibit): void {
  const { run, headerTurn } = make();
  openScene({ run, turn: run.turn, title, about, headerTurn });
  // A sample opens paused, because it asks about one turn, which playing would run past.
  setPlaying(headerTurn === undefined);
}

function card(exhibit: Exhibit): HTMLButtonElement {
  const { run, headerTurn } = exhibit.make();
  const canvas = make("canvas");
  run.seek(exhibit.cardTurn ?? 0n);
  putImage(canvas, corner(run));
  run.free();
  const caption = headerTurn === undefined ? exhibit.about : counted(Number(headerTurn), "turn");
  const made = make("button", canvas, make("strong", exhibit.title), make("small", caption));
  made.onclick = () => {
    dialog("gallery").close();
    request("Not opened", "nothing", () => openExhibit(exhibit));
  };
  return made;
}

button("show-gallery").addEventListener("click", () => {
  if (element("lessons").childElementCount > 0) return;
  element("lessons").append(...LESSONS.map(card));
  element("samples").append(...SAMPLES.map(card));
});
