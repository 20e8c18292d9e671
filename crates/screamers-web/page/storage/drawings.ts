// The gallery's list of drawings. Each drawing has a key of its own, so writing one cannot damage another.

import type { Drawing } from "../state/scene.ts";
import * as drawingStore from "./drawing-store.ts";
import { contentOf, parse, serialise, WORLD_KEY, type WorldRecord } from "./record.ts";
import { browserStore } from "./store.ts";

export interface Entry {
  key: string;
  /** This is `undefined` if the stored text cannot be read. */
  record: WorldRecord | undefined;
}

export const readDrawing = (key: string): WorldRecord | undefined => parse(drawingStore.get(key));

/** Returns the drawings with the most recently changed first, and unreadable ones last. */
export function listDrawings(): Entry[] {
  const entries = drawingStore.keys().map((key) => ({ key, record: readDrawing(key) }));
  const changed = ({ record }: Entry): number => (record ? (record.changed ?? 0) : -1);
  return entries.sort((one, other) => changed(other) - changed(one));
}

/** Returns `name` if no drawing has it, and otherwise the first free one of `name (2)`, `name (3)` and so on. */
function unusedName(name: string): string {
  const names = new Set(listDrawings().map(({ record }) => record?.title));
  // A longer number in brackets is more likely a year than the count of a copy.
  const stem = name.replace(/ \(\d{1,3}\)$/, "");
  let candidate = name;
  for (let number = 2; names.has(candidate); number++) candidate = `${stem} (${number})`;
  return candidate;
}

/** Moves the one drawing that version 1 stored into the list. Its old entry is removed first, to make room. */
export function migrate(): void {
  const record = parse(browserStore.get(WORLD_KEY));
  if (!record) return;
  const title = unusedName(record.title);
  browserStore.remove(WORLD_KEY);
  const text = serialise({ ...record, title, isDrawn: undefined, isPlaying: undefined, changed: Date.now() });
  drawingStore.set(drawingStore.newKey(), text);
}

/**
 * Looks up the version of a drawing that this tab last read or wrote. It is `listed` if the gallery still has it,
 * `replaced` if its entry has another version, and `unlisted` if it has no entry.
 */
export function statusOf({ stored }: Drawing): "listed" | "replaced" | "unlisted" {
  const record = stored && readDrawing(stored.key);
  if (!record) return "unlisted";
  return contentOf(record) === stored.content ? "listed" : "replaced";
}

/**
 * Writes a version of a drawing, if it has changed. It overwrites only the version that this tab knows. If the user has
 * deleted that, or another tab has replaced it, the drawing gets a new entry.
 */
export function storeDrawing(drawing: Drawing, record: WorldRecord): void {
  const [content, status, { stored }] = [contentOf(record), statusOf(drawing), drawing];
  const isUnchanged = content === stored?.content;
  // If another tab has overwritten what was drawn in this one, this version is written again, so that both are kept.
  if (isUnchanged && !(status === "replaced" && stored.isAuthor)) return;
  const key = stored && status === "listed" ? stored.key : drawingStore.newKey();
  // Such a rescued version is dated before the edit that replaced it, so that a new tab opens on that edit.
  const changed = isUnchanged ? (readDrawing(stored.key)?.changed ?? 0) - 1 : Date.now();
  drawing.name = readDrawing(key)?.title ?? unusedName(drawing.name);
  drawing.stored = { key, content, isAuthor: true };
  drawingStore.set(key, serialise({ ...record, title: drawing.name, changed }));
}

/** Takes a drawing out of the list, unless another tab has changed it. Storing it again brings it back. */
export function withdrawDrawing(drawing: Drawing): void {
  if (drawing.stored && statusOf(drawing) === "listed") drawingStore.remove(drawing.stored.key);
  drawing.stored = undefined;
}

export function renameDrawing(key: string, title: string): void {
  const record = readDrawing(key);
  if (record) drawingStore.set(key, serialise({ ...record, title }));
}

/** Deletes a drawing, and returns a function that restores it. */
export function deleteDrawing(key: string): () => void {
  const text = drawingStore.get(key);
  drawingStore.remove(key);
  return () => {
    if (text !== null) drawingStore.set(drawingStore.get(key) === null ? key : drawingStore.newKey(), text);
  };
}
