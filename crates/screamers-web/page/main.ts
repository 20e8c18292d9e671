// Starts the page. Importing a part wires up its controls; the clock comes first, so that a frame draws its own turn.

import "./time.ts";
import "./dialogs.ts";
import "./theme.ts";
import "./keyboard.ts";
import "./saving.ts";
import "./board/picture.ts";
import "./board/pointer.ts";
import "./panels/census.ts";
import "./panels/tile.ts";
import "./panels/transport.ts";
import "./panels/world.ts";

import init from "generated/core.js";
import { paintLegend } from "./art.ts";
import { startCamera } from "./board/camera.ts";
import { element } from "./dom.ts";
import { complain } from "./messages.ts";
import { followAddress } from "./opening.ts";
import { resume, staged } from "./panels/gallery.ts";
import { recall, startStoring } from "./storage.ts";
import { wasm } from "./wasm.ts";
import { MEADOW } from "./worlds.ts";

async function start(): Promise<void> {
  await init({ module_or_path: wasm });
  paintLegend();
  const kept = recall("sessionStorage") ?? recall("localStorage");
  const first = kept ?? { scene: staged(MEADOW), turn: 0n, isPlaying: !location.hash };
  resume(first).catch((error) => complain("Not restored", error));
  startCamera();
  startStoring();
  followAddress();
  element("page").inert = false;
}

start().catch((error) => complain("The playground needs a newer browser", error));
