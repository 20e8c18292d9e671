// The world on show, with undo and redo.

import type { Run } from "generated/core.js";
import { refresh } from "./frame.ts";
import { tell } from "./messages.ts";
import { clamp } from "./numbers.ts";
import { cancelTask } from "./task.ts";

export interface Scene {
  /** It belongs to the scene, and is freed when the scene is forgotten. */
  run: Run;
  title: string;
  about: string;
  /** The turn that a problem's header asks for. */
  asked?: bigint | undefined;
  /** Whether it is the user's own work, which no file, seed or link could bring back. */
  isDrawn?: boolean;
  /** It is the same for a world and all that edits make of it. */
  lineage?: symbol;
}

/** The undo steps of a large world are fewer, so that together they hold about this many tiles. */
const TILES_KEPT = 2 ** 26;

const past: Scene[] = [];
const future: Scene[] = [];
const listeners: ((isAnotherWorld: boolean) => void)[] = [];
let present: Scene | undefined;

export function scene(): Scene {
  if (!present) throw new Error("no world is on show yet");
  return present;
}

export const canUndo = (): boolean => past.length > 0;
export const canRedo = (): boolean => future.length > 0;

/** `listener` is called when the start changes, and not when only the turn does. */
export function onNewScene(listener: (isAnotherWorld: boolean) => void): void {
  listeners.push(listener);
}

function put(next: Scene): void {
  cancelTask();
  next.lineage ??= Symbol();
  const isAnotherWorld = next.lineage !== present?.lineage;
  present = next;
  for (const listener of listeners) listener(isAnotherWorld);
  refresh();
}

function forget(scenes: Scene[]): void {
  for (const { run } of scenes) run.free();
}

/** Shows a scene, as one step of undo. */
export function show(next: Scene): void {
  if (present) past.push(present);
  const largest = Math.max(...past.map(({ run }) => run.rows * Math.max(run.columns, 64)));
  forget([...future.splice(0), ...past.splice(0, past.length - clamp(Math.floor(TILES_KEPT / largest), 16, 200))]);
  put(next);
}

/** Shows what painting or resizing has made of the present turn. */
export function showEdit(run: Run, changes: Partial<Scene>): void {
  if (run.turn < scene().run.turn) tell(["The count of turns was near its end, so it starts again at 0."]);
  show({ ...scene(), ...changes, run });
}

export function showDrawing(run: Run): void {
  showEdit(run, { title: "Your drawing", about: "This browser keeps it for you.", isDrawn: true });
}

/** Changes the scene within its step of undo. */
export function amend(run: Run): void {
  const old = scene();
  put({ ...old, run });
  forget([old]);
}

function shift(from: Scene[], to: Scene[]): void {
  const next = from.pop();
  if (!next) return;
  to.push(scene());
  put(next);
}

export const undo = (): void => shift(past, future);
export const redo = (): void => shift(future, past);

/** Takes the last step back for good. */
export function retract(): void {
  undo();
  forget(future.splice(0));
}
