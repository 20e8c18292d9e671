// Opens worlds that the browser has stored.

import { Run } from "generated/core.js";
import { withDurations } from "../durations.ts";
import { clamp, LAST_TURN } from "../numbers.ts";
import { setPlaying } from "../state/playback.ts";
import { openScene } from "../state/scene.ts";
import { jobs } from "../work/jobs.ts";
import { listDrawings, migrate } from "./drawings.ts";
import { contentOf, parse, UNREADABLE, WORLD_KEY, type WorldRecord } from "./record.ts";
import { tabStore } from "./store.ts";

/** Opens a record, given the snapshot that its link decodes to. */
export function openRecord(record: WorldRecord, snapshot: Uint8Array): void {
  const { key, title, about, fragment, link } = record;
  const original = new Run(snapshot);
  const run = withDurations(original, record.durations ?? original);
  original.free();
  const turn = clamp(record.turn, run.firstTurn, LAST_TURN);
  const stored = key ? { key, content: contentOf(record), isAuthor: record.isAuthor === true } : undefined;
  const drawing = key || record.isDrawn ? { name: title, stored } : undefined;
  openScene({ run, turn, title, about, headerTurn: record.asked, fragment, link, drawing });
  setPlaying(record.isPlaying === true);
}

/** Opens the tab's world, or else the latest drawing. Returns false if there is neither. */
export function restoreLast(): boolean {
  migrate();
  const drawings = listDrawings();
  const [text, [latest]] = [tabStore.get(WORLD_KEY), drawings];
  if (text === null && !latest) return false;
  const record = text === null ? latest?.record && { ...latest.record, key: latest.key } : parse(text);
  if (!record) throw UNREADABLE;
  // The key is missing in a tab of version 1, and when `storeNow` left it out. The drawing is then found by content.
  if (record.isDrawn) {
    record.key ??= drawings.find((entry) => entry.record && contentOf(entry.record) === contentOf(record))?.key;
  }
  try {
    openRecord(record, jobs.openLink(record.link).snapshot);
  } catch {
    throw UNREADABLE;
  }
  return true;
}
