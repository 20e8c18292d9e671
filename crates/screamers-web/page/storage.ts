// What the browser keeps: each tab's world for a reload, and the last drawing for the next visit.
// They are kept apart, so that neither a second tab nor a link can wipe out a drawing.

import { encodeLink, openLink, Run } from "generated/core.js";
import { errand } from "./errand.ts";
import { complain } from "./messages.ts";
import { LAST_TURN, wholeNumber } from "./numbers.ts";
import { onNewScene, type Scene, scene } from "./scene.ts";
import { clock } from "./time.ts";

const KEY = "screamers-playground";
const VERSION = 1;
/** Milliseconds of quiet before a world is stored. */
const PAUSE = 300;

type Place = "sessionStorage" | "localStorage";

export interface Kept {
  scene: Scene;
  turn: bigint;
  isPlaying: boolean;
}

let shown: Scene;
/** The last drawing as it was while a scene was on show, so that undo takes back what a stroke wrote over it. */
let lastDrawingAt = new WeakMap<Scene, string | null>();
/** The start of the scene on show as a link, once it has been made. */
let link: string | undefined;
let making = new AbortController();
let timer: number | undefined;
/** Whether this tab has a drawing that is not stored yet. */
let isUnkept = false;

function stored(place: Place): string | null {
  try {
    return window[place].getItem(KEY);
  } catch {
    // Storage is switched off, which is said when there is a drawing to lose.
    return null;
  }
}

export const hasDrawing = (): boolean => stored("localStorage") !== null;

export function recall(place: Place): Kept | undefined {
  const text = stored(place);
  if (text === null) return undefined;
  try {
    const kept = JSON.parse(text);
    if (kept.version !== VERSION) throw kept.version;
    const turnOf = (digits: unknown): bigint => wholeNumber(String(digits), "a turn", 0n, LAST_TURN);
    const [turn, asked] = [turnOf(kept.turn), kept.asked === undefined ? undefined : turnOf(kept.asked)];
    const [title, about, opened] = [String(kept.title), String(kept.about), openLink(String(kept.link))];
    const run = new Run(opened.snapshot);
    opened.free();
    return {
      scene: { run, title, about, asked, isDrawn: kept.isDrawn === true },
      turn,
      isPlaying: kept.isPlaying === true,
    };
  } catch {
    complain("Not restored", "the world that this browser kept is damaged, or comes from a newer playground");
    return undefined;
  }
}

function put(place: Place, text: string | null): boolean {
  try {
    if (text === null) window[place].removeItem(KEY);
    else window[place].setItem(KEY, text);
    return true;
  } catch {
    return false;
  }
}

function store(): void {
  const { run, title, about, asked, isDrawn } = shown;
  link ??= encodeLink(run.firstSnapshot(), run.firstTurn);
  const kept = { version: VERSION, link, turn: String(run.turn), title, about, asked: asked?.toString(), isDrawn };
  const isInTab = put("sessionStorage", JSON.stringify({ ...kept, isPlaying: clock.isPlaying }));
  if (!isUnkept) return;
  isUnkept = !(put("localStorage", JSON.stringify(kept)) && isInTab);
  if (isUnkept) complain("Not kept", "this browser will not store your drawing, so save a snapshot before you leave");
}

async function storeSoon(signal: AbortSignal): Promise<void> {
  const { run } = scene();
  try {
    link = await errand(signal, "encodeLink", run.firstSnapshot(), run.firstTurn);
    store();
  } catch (error) {
    complain("Not kept", error);
  }
}

export function startStoring(): void {
  shown = scene();
  // What another tab has stored is not this one's to take back.
  addEventListener("storage", ({ key }) => {
    if (key === KEY) lastDrawingAt = new WeakMap();
  });
  onNewScene((isAnotherWorld) => {
    // A drawing may be left before its pause is over.
    if (isUnkept && isAnotherWorld) store();
    if (!isUnkept) lastDrawingAt.set(shown, stored("localStorage"));
    [shown, link] = [scene(), undefined];
    const earlier = lastDrawingAt.get(shown);
    const isRestored = earlier !== undefined && put("localStorage", earlier);
    isUnkept = shown.isDrawn === true && !isRestored;
    making.abort();
    making = new AbortController();
    clearTimeout(timer);
    timer = setTimeout(storeSoon, PAUSE, making.signal);
  });
  // A phone may end a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && store());
  addEventListener("beforeunload", (event) => {
    store();
    if (isUnkept) event.preventDefault();
  });
}
