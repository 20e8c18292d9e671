// Starts the page. Its parts are:
//
// - `state/`: the scene with its undo history, the wanted turn, and the queue of the user's requests
// - `work/`: jobs that run in web workers, and the tasks through which the user cancels them
// - `storage/`: the drawings and the tab's world, in the browser's storage
// - `board/` and `panels/`: the display and the controls
//
// Importing a module connects its controls. Frame callbacks run in the order of these imports, so playback comes first:
// it advances the turn before the other modules display it.

import "./state/playback.ts";
import "./dialogs.ts";
import "./double-press.ts";
import "./theme.ts";
import "./keyboard.ts";
import "./saving.ts";
import "./board/canvas.ts";
import "./board/pointer.ts";
import "./panels/census.ts";
import "./panels/drawings.ts";
import "./panels/tile.ts";
import "./panels/transport.ts";
import "./panels/world.ts";

import init from "generated/core.js";
import { startCamera } from "./board/camera.ts";
import { element } from "./dom.ts";
import { MEADOW } from "./exhibits.ts";
import { showError } from "./messages.ts";
import { followAddress, openAddress } from "./opening.ts";
import { openExhibit } from "./panels/gallery.ts";
import { renderLegend } from "./render.ts";
import { scene } from "./state/scene.ts";
import { startAutosave } from "./storage/autosave.ts";
import { WORLD_KEY } from "./storage/record.ts";
import { restoreLast } from "./storage/restore.ts";
import { tabStore } from "./storage/store.ts";
import { wasm } from "./work/wasm.ts";

const TURN_LOST =
  "this browser did not store the turn that you were at, so the link opens at the turn that it was made at";
const WORLD_LOST =
  "the world that was in this tab was too large for the browser’s storage, or storage is switched off. " +
  "Open its file or its drawing again.";

/** Whether the tab has shown this page before, which is true after a reload or the Back button. */
function isReturning(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation !== undefined && navigation.type !== "navigate";
}

function showFirstScene(): void {
  const isLost = isReturning() && tabStore.get(WORLD_KEY) === null;
  try {
    if (!restoreLast()) openExhibit(MEADOW);
  } catch (error) {
    openExhibit(MEADOW);
    showError("Not restored", error);
  }
  const isLinkRestored = isReturning() && scene().fragment === location.hash;
  if (location.hash && !isLinkRestored) openAddress();
  if (isLost) showError("Not restored", location.hash ? TURN_LOST : WORLD_LOST);
}

async function start(): Promise<void> {
  await init({ module_or_path: wasm });
  renderLegend();
  showFirstScene();
  startCamera();
  startAutosave();
  followAddress();
  element("page").inert = false;
}

// Each form has a handler of its own, and none may navigate away from the page.
addEventListener("submit", (event) => event.preventDefault());

start().catch((error) => showError("The playground needs a newer browser", error));
