// Stores the current scene: in the tab's store, so that a reload brings it back, and in the gallery if it is a drawing.
//
// One rule holds for the gallery: a stored drawing is the version that the user last saw, never one that they undid.
// The record holds the drawing's first turn and not the current one, so playing or stepping does not change it.

import { encodeLink } from "generated/core.js";
import { durationsOf } from "../durations.ts";
import { showCaption } from "../panels/caption.ts";
import { playback } from "../state/playback.ts";
import { committedScene, onNewScene, type Scene } from "../state/scene.ts";
import { Task } from "../work/tasks.ts";
import { inBackground } from "../work/workers.ts";
import * as drawingStore from "./drawing-store.ts";
import { storeDrawing, withdrawDrawing } from "./drawings.ts";
import { serialise, WORLD_KEY, type WorldRecord } from "./record.ts";
import { tabStore } from "./store.ts";

let encoding = new Task();

/** Returns the record of a scene at its start. If its link is not ready, that is encoded on the page's thread. */
function recordOf(scene: Scene): WorldRecord {
  const { run, title, about, headerTurn } = scene;
  scene.link ??= encodeLink(run.originalSnapshot(), run.firstTurn);
  const durations = run.hasOtherDurations ? durationsOf(run) : undefined;
  const tiles = run.rows * run.columns;
  return { link: scene.link, durations, tiles, turn: run.firstTurn, asked: headerTurn, title, about };
}

/** Stores the current scene without waiting for a worker. */
export function storeNow(): void {
  const scene = committedScene();
  const { drawing, turn, fragment } = scene;
  const record = recordOf(scene);
  if (drawing) storeDrawing(drawing, record);
  // After a reload, a key without an entry means that the user deleted the drawing. If the reload itself will lose the
  // entry, the key is left out, so that the drawing is stored anew from the tab's world.
  const entry = drawing?.stored && drawingStore.survivesReload(drawing.stored.key) ? drawing.stored : undefined;
  const ofDrawing = drawing && { isDrawn: true, title: drawing.name, key: entry?.key, isAuthor: entry?.isAuthor };
  const { isPlaying } = playback;
  const failure = tabStore.set(WORLD_KEY, serialise({ ...record, ...ofDrawing, turn, fragment, isPlaying }));
  // Otherwise a reload would bring back an earlier world as if it were this one.
  if (failure) tabStore.remove(WORLD_KEY);
  showCaption(failure);
}

/** Stores the current scene once its link is encoded, which a worker does for a large world. */
async function storeSoon(): Promise<void> {
  const scene = committedScene();
  const { run } = scene;
  encoding.abort();
  const task = new Task();
  encoding = task;
  const args = (): [Uint8Array, bigint] => [run.originalSnapshot(), run.firstTurn];
  // If the worker fails, `storeNow` encodes the link itself.
  scene.link ??= await inBackground(task, run.cost, "encodeLink", args).catch(() => scene.link);
  if (!task.signal.aborted) storeNow();
}

onNewScene((change, previous) => {
  if (previous?.drawing && previous.drawing !== committedScene().drawing) {
    // Undo leaves a drawing only by taking back the edit that created it, so no version of it remains to be stored.
    if (change === "undo") withdrawDrawing(previous.drawing);
    else storeDrawing(previous.drawing, recordOf(previous));
  }
  showCaption();
  storeSoon();
});

export function startAutosave(): void {
  drawingStore.changes.addEventListener("change", storeSoon);
  // A phone may discard a hidden page without sending any other event.
  document.addEventListener("visibilitychange", () => document.hidden && storeNow());
  addEventListener("beforeunload", (event) => {
    storeNow();
    if (drawingStore.keys().some(drawingStore.failureOf)) event.preventDefault();
  });
}
