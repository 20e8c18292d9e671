// The list of the user's drawings. Each has a key of its own, so that writing one cannot touch another.

import type { Run } from "generated/core.js";
import type { Drawing } from "../state/drawing.ts";
import { contentOf, parse, serialise, type WorldRecord } from "./record.ts";
import { browserStore, type Failure } from "./store.ts";

/** Version 1 kept one drawing under this key. The keys of the list start with it. */
const FIRST_KEY = "screamers-playground";
const PREFIX = `${FIRST_KEY}-drawing-`;

export interface Entry {
  key: string;
  /** It is missing if what is stored cannot be read. */
  record: WorldRecord | undefined;
}

const listeners: (() => void)[] = [];

/** `listener` is called when the user renames, deletes or restores a drawing, and when another tab changes the list. */
export function onListChange(listener: () => void): void {
  listeners.push(listener);
}

function announce(): void {
  for (const listener of listeners) listener();
}

addEventListener("storage", announce);

const newKey = (): string => PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36);

export const readDrawing = (key: string): WorldRecord | undefined => parse(browserStore.get(key));

/** From the latest to the earliest. */
export function listDrawings(): Entry[] {
  const keys = browserStore.keys().filter((key) => key === FIRST_KEY || key.startsWith(PREFIX));
  const entries = keys.map((key) => ({ key, record: readDrawing(key) }));
  const changed = ({ record }: Entry): number => (record ? (record.changed ?? 0) : -1);
  return entries.sort((one, other) => changed(other) - changed(one));
}

/** `name` itself if no drawing has it, and otherwise `name 2`, `name 3` and so on. */
function unusedName(name: string): string {
  const names = new Set(listDrawings().map(({ record }) => record?.title));
  const stem = name.replace(/ \d+$/, "");
  let candidate = name;
  for (let number = 2; names.has(candidate); number++) candidate = `${stem} ${number}`;
  return candidate;
}

/** Moves the drawing of version 1 into the list. Without room for that, it is listed under its old key. */
export function migrate(): void {
  const record = readDrawing(FIRST_KEY);
  if (!record) return;
  const moved = { ...record, isDrawn: undefined, isPlaying: undefined, changed: Date.now() };
  // The name must differ from all others, but not from its own.
  if (listDrawings().length > 1) moved.title = unusedName(record.title);
  if (!browserStore.set(newKey(), serialise(moved))) browserStore.remove(FIRST_KEY);
}

/** What has become of the version that this tab last read or wrote. */
export function standing({ saved }: Drawing): "new" | "kept" | "replaced" | "deleted" {
  if (!saved) return "new";
  const stored = readDrawing(saved.key);
  if (!stored) return "deleted";
  return contentOf(stored) === saved.content ? "kept" : "replaced";
}

/** Writes a version of a drawing. It replaces only the version that this tab knows, and otherwise makes a new entry. */
export function saveDrawing(drawing: Drawing, run: Run, record: WorldRecord): Failure | undefined {
  const ownKey = standing(drawing) === "kept" ? drawing.saved?.key : undefined;
  const key = ownKey ?? newKey();
  const title = readDrawing(key)?.title ?? unusedName(drawing.name);
  // A version that is only rescued from another tab's edit is older than that edit.
  const newer = drawing.saved?.run === run ? readDrawing(drawing.saved.key)?.changed : undefined;
  const changed = newer === undefined ? Date.now() : newer - 1;
  const failure = browserStore.set(key, serialise({ ...record, title, changed }));
  if (failure) return failure;
  drawing.name = title;
  drawing.saved = { key, content: contentOf(record), run, isAuthor: true };
  return undefined;
}

function put(key: string, text: string): void {
  if (browserStore.set(key, text)) throw "this browser’s storage is full or switched off";
  announce();
}

export function renameDrawing(key: string, title: string): void {
  const record = readDrawing(key);
  if (record) put(key, serialise({ ...record, title }));
}

/** Deletes a drawing, and returns the way to bring it back. */
export function deleteDrawing(key: string): () => void {
  const text = browserStore.get(key);
  browserStore.remove(key);
  announce();
  return () => {
    if (text !== null) put(browserStore.get(key) === null ? key : newKey(), text);
  };
}
