// Files and links to take away.

import { button, dialog, element, input, make, write } from "./dom.ts";
import { errand } from "./errand.ts";
import { attempt } from "./messages.ts";
import { grouped } from "./numbers.ts";
import { scene } from "./scene.ts";
import { task } from "./task.ts";
import { setPlaying } from "./time.ts";

/** Every browser takes a link of this many characters, though some chat programs do not. */
const LONGEST_LINK = 32_000;

const FILES = {
  grid: { ending: "txt", type: "text/plain" },
  snapshot: { ending: "snap", type: "application/octet-stream" },
  picture: { ending: "png", type: "image/png" },
};

async function save(kind: keyof typeof FILES): Promise<void> {
  const { run } = scene();
  const [snapshot, { ending, type }] = [run.snapshot(), FILES[kind]];
  const download = `screamers-turn-${run.turn}.${ending}`;
  dialog("save").close();
  const bytes = kind === "snapshot" ? snapshot : await task("Saving", (signal) => errand(signal, kind, snapshot));
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
  Object.assign(make("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

for (const kind of ["grid", "snapshot", "picture"] as const) {
  button(`save-${kind}`).onclick = () => attempt("Not saved", () => save(kind));
}

button("show-save").addEventListener("click", () => setPlaying(false));

button("show-share").addEventListener("click", () =>
  attempt("No link", async () => {
    const { run } = scene();
    setPlaying(false);
    input("link").value = "";
    write("copy-label", "Copy");
    element("link-row").hidden = element("link-is-local").hidden = true;
    const text = await task("Making the link", (signal) => errand(signal, "encodeLink", run.firstSnapshot(), run.turn));
    const link = `${location.href.split("#")[0]}#${text}`;
    if (link.length > LONGEST_LINK) {
      throw `this world is too large for a link. It would take ${grouped(link.length)} characters, and the limit is ${grouped(LONGEST_LINK)}. Save a snapshot instead.`;
    }
    input("link").value = link;
    element("link-row").hidden = false;
    element("link-is-local").hidden = location.protocol !== "file:";
    button("copy").focus();
  }),
);

button("copy").onclick = async () => {
  input("link").select();
  try {
    await navigator.clipboard.writeText(input("link").value);
    write("copy-label", "Copied");
  } catch {
    attempt("Not copied", () =>
      Promise.reject("the browser did not allow it. The link is selected: copy it yourself."),
    );
  }
};
