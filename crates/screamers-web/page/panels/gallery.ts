// The gallery's cards.

import { thumbnail } from "../art.ts";
import { button, dialog, element, make } from "../dom.ts";
import { attempt } from "../messages.ts";
import { counted } from "../numbers.ts";
import { type Scene, show } from "../scene.ts";
import { hasDrawing, type Kept, recall } from "../storage.ts";
import { goTo, setPlaying } from "../time.ts";
import { type Exhibit, LESSONS, SAMPLES } from "../worlds.ts";

export const staged = ({ title, about, make }: Exhibit): Scene => ({ title, about, ...make() });

export function resume({ scene, turn, isPlaying }: Kept): Promise<void> {
  show(scene);
  setPlaying(isPlaying);
  return goTo(turn);
}

function card(exhibit: Exhibit): HTMLButtonElement {
  const { run, asked } = exhibit.make();
  run.seek(exhibit.pose ?? 0n);
  const caption = asked === undefined ? exhibit.about : counted(Number(asked), "turn");
  const made = make("button", thumbnail(run), make("strong", exhibit.title), make("span", caption));
  run.free();
  made.onclick = () => {
    dialog("gallery").close();
    show(staged(exhibit));
    // A sample is a question about one turn, which playing would run past.
    setPlaying(asked === undefined);
  };
  return made;
}

button("show-gallery").addEventListener("click", () => {
  button("last-drawing").hidden = !hasDrawing();
  if (element("lessons").childElementCount > 0) return;
  element("lessons").append(...LESSONS.map(card));
  element("samples").append(...SAMPLES.map(card));
});

button("last-drawing").onclick = () => {
  dialog("gallery").close();
  attempt("Not restored", () => {
    const kept = recall("localStorage");
    return kept && resume(kept);
  });
};
