// Worlds that are opened, pasted, dropped or linked to. The world on show changes only once the new one has been read.

import { Run } from "generated/core.js";
import { element, input, isTyping, openDialog } from "./dom.ts";
import { errand } from "./errand.ts";
import { attempt, tell } from "./messages.ts";
import { counted } from "./numbers.ts";
import { onNewScene, show } from "./scene.ts";
import { task } from "./task.ts";
import { goTo, setPlaying } from "./time.ts";

const size = (run: Run): string => `${counted(run.rows, "row")} and ${counted(run.columns, "column")}.`;

/** More than any way of writing the page's largest world takes. */
const MOST_MEGABYTES = 128;

function openFile(name: string, file: Blob): Promise<void> {
  return attempt("Not opened", async () => {
    if (file.size > MOST_MEGABYTES * 1e6) throw `${name} is too large for this page, which reads ${MOST_MEGABYTES} MB`;
    const { snapshot, turn, notes } = await task(`Reading ${name}`, (signal) => errand(signal, "openFile", name, file));
    const run = new Run(snapshot);
    openDialog()?.close();
    setPlaying(false);
    show({ run, title: name, about: size(run), asked: turn });
    tell(notes);
  });
}

function openLink(text: string): Promise<void> {
  return attempt("Not opened", async () => {
    const { snapshot, turn } = await task("Reading the link", (signal) => errand(signal, "openLink", text));
    const run = new Run(snapshot);
    openDialog()?.close();
    setPlaying(false);
    show({ run, title: "A shared world", about: size(run) });
    history.replaceState(null, "", `#${text}`);
    await goTo(turn ?? run.turn);
  });
}

/** A link may name a playground on another computer, so its world is opened here instead. */
function openText(text: string): Promise<void> {
  const link = /^(?:https?|file):[^\s#]*#(\S+)$/.exec(text.trim())?.[1];
  return link ? openLink(link) : openFile("Pasted text", new Blob([text]));
}

function openTransfer(data: DataTransfer | null): void {
  const [file, ...others] = data?.files ?? [];
  if (others.length > 0) attempt("Not opened", () => Promise.reject("the page opens one file at a time"));
  else if (file) openFile(file.name, file);
  else if (data?.getData("text/plain")) openText(data.getData("text/plain"));
}

export function followAddress(): void {
  const follow = (): unknown => location.hash.length > 1 && openLink(location.hash.slice(1));
  // Once the world is another, the link in the address would bring the old one back over it at the next reload.
  onNewScene(() => location.hash && history.replaceState(null, "", location.pathname + location.search));
  addEventListener("hashchange", follow);
  follow();
}

element("choose-file").onclick = () => input("file").click();
input("file").onchange = async () => {
  const file = input("file").files?.[0];
  if (file) await openFile(file.name, file);
  // Otherwise a file that has been mended could not be chosen again.
  input("file").value = "";
};

element("open-form").onsubmit = (event) => {
  event.preventDefault();
  openText(element("text", HTMLTextAreaElement).value);
};

addEventListener("paste", (event) => {
  if (!isTyping(event.target)) openTransfer(event.clipboardData);
});

addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  openTransfer(event.dataTransfer);
});
