// Scenes from what the browser has stored.

import { clamp, LAST_TURN } from "../numbers.ts";
import { setPlaying } from "../state/playback.ts";
import { type Scene, show } from "../state/scene.ts";
import { jobs } from "../work/jobs.ts";
import { setLink, TAB_KEY } from "./autosave.ts";
import { listDrawings, migrate } from "./drawings.ts";
import { contentOf, parse, runOf, UNREADABLE, type WorldRecord } from "./record.ts";
import { tabStore } from "./store.ts";

/** Shows a record, given the snapshot in its link. If it has a `key`, the list has the same drawing there. */
export function showRecord(record: WorldRecord, snapshot: Uint8Array): void {
  const { key, title, about, fragment } = record;
  const run = runOf(record, snapshot);
  const turn = clamp(record.turn, run.firstTurn, LAST_TURN);
  const scene: Scene = { run, turn, title, about, headerTurn: record.asked, fragment };
  if (key || record.isDrawn) {
    const saved = key ? { key, content: contentOf(record), run, isAuthor: record.isAuthor === true } : undefined;
    scene.drawing = { name: title, saved };
  }
  setLink(scene, record.link);
  setPlaying(record.isPlaying === true);
  show(scene);
}

function restore(record: WorldRecord | undefined): true {
  if (!record) throw UNREADABLE;
  let snapshot: Uint8Array;
  try {
    snapshot = jobs.openLink(record.link).snapshot;
  } catch {
    throw UNREADABLE;
  }
  showRecord(record, snapshot);
  return true;
}

/** Shows the tab's world, or else the latest drawing. It is false if there is neither. */
export function restoreLast(): boolean {
  migrate();
  const drawings = listDrawings();
  const text = tabStore.get(TAB_KEY);
  if (text === null) {
    const [latest] = drawings;
    return latest !== undefined && restore(latest.record && { ...latest.record, key: latest.key });
  }
  const record = parse(text);
  // A tab of version 1 does not know its drawing's key.
  if (record?.isDrawn) {
    record.key ??= drawings.find((entry) => entry.record && contentOf(entry.record) === contentOf(record))?.key;
  }
  return restore(record);
}
