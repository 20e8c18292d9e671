// Stores the text of each drawing by key, normally in the browser's store. If that is full or off, this tab holds the
// text instead, and tries again after each change. Callers see the stored and the held texts as one collection.

import { showError } from "../messages.ts";
import { parse } from "./record.ts";
import { browserStore, type Failure, tabStore } from "./store.ts";

const PREFIX = "screamers-playground-drawing-";
const isDrawingKey = (key: string): boolean => key.startsWith(PREFIX);
export const newKey = (): string => PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36);

/** The texts that the browser's store refused. Each is copied to the tab's store if it fits, to survive a reload. */
const held = new Map<string, string>();
let lastFailure: Failure | undefined;

/** This fires a `change` event when any tab changes a drawing. */
export const changes = new EventTarget();

export const keys = (): string[] => [...new Set([...browserStore.keys(), ...held.keys()])].filter(isDrawingKey);
export const get = (key: string): string | null => held.get(key) ?? browserStore.get(key);
/** Returns why the browser does not have the latest text of a key, or `undefined` if it has. */
export const failureOf = (key: string): Failure | undefined => (held.has(key) ? lastFailure : undefined);
export const survivesReload = (key: string): boolean => !held.has(key) || tabStore.get(key) !== null;

function release(key: string): void {
  held.delete(key);
  tabStore.remove(key);
}

/** Tries to move each held text to the browser's store, and announces the change. */
function flush(): void {
  for (const [key, text] of held) {
    // Padding keeps the room of a drawing's longest version, so that undo can store it again when the store is full.
    const failure = browserStore.set(key, text.padEnd(browserStore.get(key)?.length ?? 0));
    lastFailure = failure ?? lastFailure;
    if (!failure) release(key);
    // If the tab's store refuses the text too, its older copy must go, or a reload would bring that version back.
    else if (tabStore.set(key, text)) tabStore.remove(key);
  }
  changes.dispatchEvent(new Event("change"));
}

export function set(key: string, text: string): void {
  const wasHeld = held.has(key);
  held.set(key, text);
  flush();
  if (held.has(key) && !wasHeld) {
    showError("Not kept", `this browser’s storage ${lastFailure}, so save a snapshot before you close this tab`);
  }
}

export function remove(key: string): void {
  release(key);
  browserStore.remove(key);
  flush();
}

/** Catches up with other tabs. If one has stored a newer version of a held drawing, ours gets a key of its own. */
function synchronise(): void {
  const changed = (text: string | null): number => parse(text)?.changed ?? 0;
  for (const [key, text] of [...held]) {
    if (changed(browserStore.get(key)) <= changed(text)) continue;
    release(key);
    held.set(newKey(), text);
  }
  flush();
}

for (const key of tabStore.keys().filter(isDrawingKey)) held.set(key, tabStore.get(key) ?? "");
synchronise();
addEventListener("storage", synchronise);
