// Saves files and makes links. Each holds the turn that was current when it was requested, even if it is slow to make.

import { Format } from "generated/core.js";
import { button, dialog, element, input, make, setText } from "./dom.ts";
import { showError } from "./messages.ts";
import { grouped } from "./numbers.ts";
import { pause } from "./state/playback.ts";
import { request } from "./state/requests.ts";
import { scene } from "./state/scene.ts";
import { Task } from "./work/tasks.ts";
import { inWorker } from "./work/workers.ts";

/** Every browser accepts a link of this many characters, though some chat programs do not. */
const LONGEST_LINK = 32_000;

const FILES = [
  { id: "save-snapshot", format: Format.Snapshot, extension: "snap", type: "application/octet-stream" },
  { id: "save-grid", format: Format.Grid, extension: "txt", type: "text/plain" },
  { id: "save-picture", format: Format.Picture, extension: "png", type: "image/png" },
];

async function save({ format, extension, type }: (typeof FILES)[number]): Promise<void> {
  const { run, turn } = scene();
  const bytes = await new Task("Saving").run((task) =>
    inWorker(task, "exportFile", run.latestSnapshot(turn), turn, format),
  );
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
  Object.assign(make("a"), { href, download: `screamers-turn-${turn}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

for (const file of FILES) {
  button(file.id).onclick = () => {
    dialog("save").close();
    request("Not saved", "world", () => save(file));
  };
}

button("show-save").addEventListener("click", pause);

/** The address of a page on the user's own computer is of no use to others, and its path may hold the user's name. */
const isHosted = /^https?:$/.test(location.protocol);
const beforeLink = isHosted
  ? location.origin + location.pathname + location.search
  : "To see this world, paste this whole message into the Screamers playground: ";

let sharing: Task | undefined;

async function share(): Promise<void> {
  const { run, turn } = scene();
  sharing = new Task("Making the link");
  const text = await sharing.run((task) => inWorker(task, "encodeLink", run.latestSnapshot(run.firstTurn), turn));
  const link = `${beforeLink}#${text}`;
  if (link.length > LONGEST_LINK) {
    throw `this world is too large for a link. It would take ${grouped(link.length)} characters, and the limit is ${grouped(LONGEST_LINK)}. Save a snapshot instead.`;
  }
  input("link").value = link;
  element("link-row").hidden = false;
  element("link-is-local").hidden = isHosted;
  button("copy").focus();
}

button("show-share").addEventListener("click", () => {
  sharing?.abort();
  input("link").value = "";
  setText("copy-label", "Copy");
  element("link-row").hidden = element("link-is-local").hidden = true;
  pause();
  request("No link", "world", share);
});

button("copy").onclick = async () => {
  input("link").select();
  try {
    await navigator.clipboard.writeText(input("link").value);
    setText("copy-label", "Copied");
  } catch {
    showError("Not copied", "the browser did not allow it. The link is selected: copy it yourself.");
  }
};
