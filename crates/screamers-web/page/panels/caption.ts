// The caption: the world's title, where it comes from, and whether the browser keeps it.

import { revealBoard } from "../board/camera.ts";
import { button, setText } from "../dom.ts";
import { areEqual, CONTEST } from "../durations.ts";
import { grouped } from "../numbers.ts";
import { stopAt } from "../state/playback.ts";
import { committedScene, type Scene } from "../state/scene.ts";
import { failureOf } from "../storage/drawing-store.ts";
import { readDrawing, statusOf } from "../storage/drawings.ts";
import type { Failure } from "../storage/store.ts";

const STATUS_TEXTS = {
  listed: "This browser keeps it for you, in the gallery.",
  replaced: "It has been changed elsewhere since. An edit here makes a copy.",
  unlisted: "It is no longer in the gallery. An edit makes it a new drawing.",
};

function describeStorage({ drawing, link }: Scene, tabFailure: Failure | undefined): string {
  if (!drawing) return tabFailure ? `A reload will not bring it back, as this browser’s storage ${tabFailure}.` : "";
  if (!link || !drawing.stored) return "Storing it…";
  const failure = failureOf(drawing.stored.key);
  if (failure)
    return `It is not kept, as this browser’s storage ${failure}. Save a snapshot before you close this tab.`;
  return STATUS_TEXTS[statusOf(drawing)];
}

/** `tabFailure` says why the scene could not be stored for a reload, if it could not. */
export function showCaption(tabFailure?: Failure): void {
  const scene = committedScene();
  const { run, drawing, about, headerTurn } = scene;
  // The drawing may have been renamed in the gallery of any tab.
  if (drawing?.stored) drawing.name = readDrawing(drawing.stored.key)?.title ?? drawing.name;
  setText("title", drawing?.name ?? scene.title);
  setText("about", about);
  setText("keeping", describeStorage(scene, tabFailure));
  setText("rules", areEqual(run, CONTEST) ? "" : "Its durations are not the contest’s 3, 5 and 10.");
  setText("start", run.firstTurn > 0n ? `It starts at turn ${grouped(run.firstTurn)}.` : "");
  setText("asked", `Go to turn ${grouped(headerTurn ?? 0)}, as its header asks`);
  button("asked").hidden = headerTurn === undefined || headerTurn < run.firstTurn;
}

button("asked").onclick = () => {
  const { headerTurn = 0n } = committedScene();
  stopAt(() => headerTurn);
  revealBoard();
};
