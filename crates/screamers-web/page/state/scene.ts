// The scene: the world and the turn that the user wants to see. Each opened world has an undo history of its own.

import type { Run } from "generated/core.js";
import { refresh } from "../frame.ts";
import { showNotes } from "../messages.ts";
import { clamp } from "../numbers.ts";

/** A world that the user has painted on. All the scenes that are versions of one drawing share this object. */
export interface Drawing {
  name: string;
  /** The version that this tab last read from the gallery or wrote to it. `isAuthor` is true if it wrote it. */
  stored?: { key: string; content: string; isAuthor: boolean } | undefined;
}

/** One step of the undo history. */
export interface Scene {
  /** The scene owns its run, which is freed when the scene leaves the history. */
  run: Run;
  /** The turn that the user wants. It differs from the run's own turn while a jump is under way. */
  turn: bigint;
  title: string;
  about: string;
  /** The turn that a problem's header asks for. */
  headerTurn?: bigint | undefined;
  /** The `#…` of the address that the world came from. An edit clears it. */
  fragment?: string | undefined;
  /** The world as it was opened or last painted, in a link's encoding. Autosave fills this in when it stores it. */
  link?: string | undefined;
  drawing?: Drawing | undefined;
  /** Whether the drawing is a copy that was made to try other durations, and has had no other edit since. */
  isTrial?: boolean | undefined;
}

/** A large world gets fewer undo steps, so that all of them together hold about this many tiles. */
const UNDO_TILES = 2 ** 26;

const past: Scene[] = [];
const future: Scene[] = [];
let current: Scene | undefined;
/** The current scene plus a stroke that is still being painted. It is not yet an undo step, and is never stored. */
let draft: Scene | undefined;

type Change = "open" | "edit" | "undo" | "redo";
type Listener = (change: Change, previous: Scene | undefined) => void;
const listeners: Listener[] = [];

/** Returns the scene without the stroke that is being painted. */
export function committedScene(): Scene {
  if (!current) throw new Error("no world has been opened yet");
  return current;
}

export const scene = (): Scene => draft ?? committedScene();
export const canMove = (direction: "undo" | "redo"): boolean => (direction === "undo" ? past : future).length > 0;

/** Calls `listener` whenever another scene becomes current. Going to another turn does not change the scene. */
export function onNewScene(listener: Listener): void {
  listeners.push(listener);
}

function setCurrent(next: Scene, change: Change): void {
  const previous = current;
  current = next;
  for (const listener of listeners) listener(change, previous);
  refresh();
}

/** Shows another world, with an empty undo history. */
export function openScene(next: Scene): void {
  const closed = [...past.splice(0), ...future.splice(0), current];
  setCurrent(next, "open");
  for (const old of closed) old?.run.free();
}

/** Adds an undo step. With `makesCopy`, the changes go to a new drawing, and the current drawing stays as it is. */
function edit(changes: Partial<Scene>, makesCopy: boolean): void {
  const old = committedScene();
  past.push(old);
  const largest = Math.max(...past.map(({ run }) => run.cost));
  const steps = clamp(Math.floor(UNDO_TILES / largest), 16, 200);
  for (const { run } of [...future.splice(0), ...past.splice(0, past.length - steps)]) run.free();
  const drawing = old.drawing && makesCopy ? { name: old.drawing.name } : old.drawing;
  setCurrent({ ...old, fragment: undefined, drawing, ...changes }, "edit");
}

/** Shows a run that was made by painting or resizing the current turn. */
export function editTiles(run: Run, changes: Partial<Scene>): void {
  const { turn, run: old } = committedScene();
  if (run.turn < turn) showNotes(["The count of turns was near its end, so it starts again at 0."]);
  // An edit at a later turn discards the turns before it, and a smaller size discards tiles, so both make a copy.
  const discards = turn > old.firstTurn || run.rows < old.rows || run.columns < old.columns;
  edit({ run, turn: run.turn, link: undefined, isTrial: false, ...changes }, discards);
}

/** Shows a run of the same world under other durations, at the same turn. */
export function editDurations(run: Run): void {
  const { turn, isTrial } = committedScene();
  // Each press of a field's arrow is an edit, so a series of changes shares one copy.
  const makesCopy = turn > run.firstTurn && !isTrial;
  edit({ run, isTrial: isTrial || makesCopy }, makesCopy);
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

/** Turns the stroke that is being painted into an undo step. The first stroke on a world makes it a drawing. */
export function commitDraft(): void {
  if (!draft) return;
  const { run, drawing } = draft;
  draft = undefined;
  editTiles(run, drawing ? {} : { about: "", drawing: { name: "Your drawing" } });
}

export function moveInHistory(direction: "undo" | "redo"): void {
  const [from, to] = direction === "undo" ? [past, future] : [future, past];
  const next = from.pop();
  if (!next) return;
  to.push(committedScene());
  setCurrent(next, direction);
}
