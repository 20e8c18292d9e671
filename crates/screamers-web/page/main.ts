// Starts the page. Importing a part wires up its controls. Playback comes first, so that a frame draws its own turn.

import "./state/playback.ts";
import "./dialogs.ts";
import "./presses.ts";
import "./theme.ts";
import "./keyboard.ts";
import "./saving.ts";
import "./board/picture.ts";
import "./board/pointer.ts";
import "./panels/census.ts";
import "./panels/drawings.ts";
import "./panels/tile.ts";
import "./panels/transport.ts";
import "./panels/world.ts";

import init from "generated/core.js";
import { paintLegend } from "./art.ts";
import { startCamera } from "./board/camera.ts";
import { element } from "./dom.ts";
import { complain } from "./messages.ts";
import { followAddress, openAddress } from "./opening.ts";
import { showExhibit } from "./panels/gallery.ts";
import { scene } from "./state/scene.ts";
import { startAutosave, TAB_KEY } from "./storage/autosave.ts";
import { restoreLast } from "./storage/restore.ts";
import { tabStore } from "./storage/store.ts";
import { wasm } from "./work/wasm.ts";
import { MEADOW } from "./worlds.ts";

const TURN_LOST = "this browser did not store the turn, so the link opens at its own";
const WORLD_LOST =
  "the world that was in this tab was too large for the browser’s storage, or storage is switched off. " +
  "Open its file or its drawing again.";

/** Whether the tab has shown this page before, as at a reload. */
function isReturning(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation !== undefined && navigation.type !== "navigate";
}

function showFirstScene(): void {
  const isLost = isReturning() && tabStore.get(TAB_KEY) === null;
  try {
    if (!restoreLast()) showExhibit(MEADOW);
  } catch (error) {
    showExhibit(MEADOW);
    complain("Not restored", error);
  }
  const isLinkRestored = isReturning() && scene().fragment === location.hash;
  if (location.hash && !isLinkRestored) openAddress();
  if (isLost) complain("Not restored", location.hash ? TURN_LOST : WORLD_LOST);
}

async function start(): Promise<void> {
  await init({ module_or_path: wasm });
  paintLegend();
  showFirstScene();
  startCamera();
  startAutosave();
  followAddress();
  element("page").inert = false;
}

start().catch((error) => complain("The playground needs a newer browser", error));
