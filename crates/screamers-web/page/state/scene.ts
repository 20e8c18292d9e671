// The world and the turn that the user wants, with undo and redo.

import type { Run } from "generated/core.js";
import { refresh } from "../frame.ts";
import { tell } from "../messages.ts";
import { clamp } from "../numbers.ts";
import type { Drawing } from "./drawing.ts";

export interface Scene {
  /** The scene owns its run, which is freed when the scene is forgotten. */
  run: Run;
  /** The turn that the user wants. The run's own turn lags behind it during a jump. */
  turn: bigint;
  title: string;
  about: string;
  /** The turn that a problem's header asks for. */
  headerTurn?: bigint | undefined;
  /** The `#…` of the address that the world came from, until the world is edited. */
  fragment?: string | undefined;
  /** The user's drawing that this scene is a version of. */
  drawing?: Drawing | undefined;
  /** A world and all that edits make of it have the same lineage. */
  lineage?: symbol | undefined;
}

/** The undo steps of a large world are fewer, so that together they hold about this many tiles. */
const TILES_KEPT = 2 ** 26;

const past: Scene[] = [];
const future: Scene[] = [];
let present: Scene | undefined;
/** The present with a stroke that is still under way. It is no step of undo yet, and is not stored. */
let draft: Scene | undefined;

type Listener = (isAnotherWorld: boolean, previous: Scene | undefined) => void;
const listeners: Listener[] = [];

export function committedScene(): Scene {
  if (!present) throw new Error("no world is on show yet");
  return present;
}

export const scene = (): Scene => draft ?? committedScene();

export const canUndo = (): boolean => past.length > 0;
/** The scenes that have been undone, from the latest edit to the earliest. */
export const undoneScenes = (): readonly Scene[] => future;

/** `listener` is called when the start changes, and not when only the turn does. */
export function onNewScene(listener: Listener): void {
  listeners.push(listener);
}

function put(next: Scene): void {
  const previous = present;
  next.lineage ??= Symbol();
  present = next;
  for (const listener of listeners) listener(next.lineage !== previous?.lineage, previous);
  refresh();
}

/** Shows a scene, as one step of undo. */
export function show(next: Scene): void {
  if (present) past.push(present);
  const largest = Math.max(...past.map(({ run }) => run.cost));
  const steps = clamp(Math.floor(TILES_KEPT / largest), 16, 200);
  for (const { run } of [...future.splice(0), ...past.splice(0, past.length - steps)]) run.free();
  put(next);
}

/** Shows what painting or resizing has made of the present turn. */
export function showEdit(run: Run, changes: Partial<Scene>): void {
  const old = committedScene();
  if (run.turn < old.turn) tell(["The count of turns was near its end, so it starts again at 0."]);
  // An edit at a later turn drops the turns before it, so the drawing that had them must stay as it is.
  const drawing = old.drawing && old.turn > old.run.firstTurn ? { name: old.drawing.name } : old.drawing;
  show({ ...old, run, turn: run.turn, fragment: undefined, drawing, ...changes });
}

export function showDraft(run: Run): void {
  discardDraft();
  draft = { ...committedScene(), run, turn: run.turn };
}

export function discardDraft(): void {
  draft?.run.free();
  draft = undefined;
  refresh();
}

export function commitDraft(): void {
  if (!draft) return;
  const { run, drawing } = draft;
  draft = undefined;
  showEdit(run, drawing ? {} : { about: "", drawing: { name: "Your drawing" } });
}

function shift(from: Scene[], to: Scene[]): void {
  const next = from.pop();
  if (!next) return;
  to.push(committedScene());
  put(next);
}

export const undo = (): void => shift(past, future);
export const redo = (): void => shift(future, past);
