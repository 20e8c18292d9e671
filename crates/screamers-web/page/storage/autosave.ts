// Stores the scene as it changes: for the tab, so that a reload brings it back, and in the list if it is a drawing.

import { encodeLink } from "generated/core.js";
import { write } from "../dom.ts";
import { durationsOf } from "../durations.ts";
import { complain } from "../messages.ts";
import type { Drawing } from "../state/drawing.ts";
import { playback } from "../state/playback.ts";
import { committedScene, onNewScene, type Scene, undoneScenes } from "../state/scene.ts";
import { inBackground } from "../work/workers.ts";
import { onListChange, readDrawing, saveDrawing, standing } from "./drawings.ts";
import { serialise, type WorldRecord } from "./record.ts";
import { type Failure, tabStore } from "./store.ts";

export const TAB_KEY = "screamers-playground";

const CAUSES: Record<Failure, string> = {
  full: "this browser’s storage has no room for it",
  off: "this browser’s storage is switched off",
};

const STANDINGS: Record<ReturnType<typeof standing>, string> = {
  new: "",
  kept: "This browser keeps it for you, in the gallery.",
  replaced: "It has been changed elsewhere since. An edit here makes a copy.",
  deleted: "It is no longer in the gallery. An edit makes it a new drawing.",
};

/** Each scene's world as a link, once that has been made. */
const links = new WeakMap<Scene, string>();
/** The drawings whose last version the browser refused. */
const unsaved = new Map<Drawing, Failure>();
let tabFailure: Failure | undefined;
let encoding = new AbortController();

/** Spares a scene that has come from storage the work of making its link again. */
export function setLink(scene: Scene, link: string): void {
  links.set(scene, link);
}

function recordOf(scene: Scene): WorldRecord {
  const { run, turn, title, about, headerTurn } = scene;
  const link = links.get(scene) ?? encodeLink(run.originalSnapshot(), run.firstTurn);
  links.set(scene, link);
  const durations = run.hasOtherDurations ? durationsOf(run) : undefined;
  return { link, durations, tiles: run.rows * run.columns, turn, asked: headerTurn, title, about };
}

function storeDrawing(scene: Scene): void {
  const { drawing, run } = scene;
  if (!drawing) return;
  // When another tab builds on what was drawn in this one, both versions stay.
  const isOverwritten = drawing.saved?.isAuthor && standing(drawing) === "replaced";
  const failure = drawing.saved?.run !== run || isOverwritten ? saveDrawing(drawing, run, recordOf(scene)) : undefined;
  if (failure && !unsaved.has(drawing)) complain("Not kept", `${CAUSES[failure]}, so save a snapshot before you leave`);
  if (failure) unsaved.set(drawing, failure);
  else unsaved.delete(drawing);
}

function storeTab(scene: Scene): void {
  const { drawing, run, fragment } = scene;
  const saved = drawing?.saved?.run === run ? drawing.saved : undefined;
  const record: WorldRecord = {
    ...recordOf(scene),
    title: drawing?.name ?? scene.title,
    isDrawn: drawing !== undefined,
    key: saved?.key,
    isAuthor: saved?.isAuthor,
    fragment,
    isPlaying: playback.isPlaying,
  };
  tabFailure = tabStore.set(TAB_KEY, serialise(record));
  // Otherwise a reload would bring back the world before this one.
  if (tabFailure) tabStore.remove(TAB_KEY);
}

/** What the caption can truly say about keeping a scene. */
function status(scene: Scene): string {
  const { drawing, run } = scene;
  if (!links.has(scene)) return drawing ? "Storing it…" : "";
  if (!drawing) return tabFailure ? `A reload will not bring it back, as ${CAUSES[tabFailure]}.` : "";
  const failure = unsaved.get(drawing);
  if (failure) return `It is not kept, as ${CAUSES[failure]}. Save a snapshot before you leave.`;
  return drawing.saved?.run === run ? STANDINGS[standing(drawing)] : "";
}

function showCaption(): void {
  const scene = committedScene();
  const { drawing } = scene;
  if (drawing?.saved) drawing.name = readDrawing(drawing.saved.key)?.title ?? drawing.name;
  write("title", drawing?.name ?? scene.title);
  write("keeping", status(scene));
}

function store(): void {
  storeDrawing(committedScene());
  storeTab(committedScene());
  showCaption();
}

async function storeSoon(): Promise<void> {
  const scene = committedScene();
  const { run } = scene;
  encoding.abort();
  const current = new AbortController();
  encoding = current;
  showCaption();
  try {
    const args = (): [Uint8Array, bigint] => [run.originalSnapshot(), run.firstTurn];
    if (!links.has(scene)) links.set(scene, await inBackground(current, run.cost, "encodeLink", args));
  } catch {
    // If the worker failed, `store` makes the link itself.
  }
  if (!current.signal.aborted) store();
}

/** Stores a drawing that the user leaves, which may be before its link is ready. */
function storeLeft(left: Scene): void {
  // Undoing all of a drawing is the way back to an earlier world, and must not throw away what was drawn.
  const isUndone = left.drawing?.first === left.run;
  const last = isUndone ? undoneScenes().find(({ drawing }) => drawing === left.drawing) : undefined;
  storeDrawing(last ?? left);
}

onNewScene((_, previous) => {
  const { drawing, run } = committedScene();
  if (drawing) drawing.first ??= run;
  if (previous && previous.drawing !== drawing) storeLeft(previous);
  storeSoon();
});

export function startAutosave(): void {
  onListChange(storeSoon);
  // A phone may end a hidden page without another event.
  document.addEventListener("visibilitychange", () => document.hidden && store());
  addEventListener("beforeunload", (event) => {
    store();
    if (unsaved.size > 0) event.preventDefault();
  });
}
