// Opens files, pasted or dropped text, and links. The current world is replaced only once the new one has been read.

import { Run } from "generated/core.js";
import { element, input, isTextField, openDialog } from "./dom.ts";
import { dismiss, showError, showNotes } from "./messages.ts";
import { counted } from "./numbers.ts";
import { load, request } from "./state/requests.ts";
import { onNewScene, openScene, scene } from "./state/scene.ts";
import type { Result } from "./work/jobs.ts";
import type { Task } from "./work/tasks.ts";
import { inWorker } from "./work/workers.ts";

/** The page's largest world takes less than this in every format that can be read. */
const MAX_MEGABYTES = 128;

function open(name: string, read: (task: Task) => Promise<Result<"openFile">>, fragment?: string): void {
  const show = ({ snapshot, headerTurn, linkTurn, notes }: Result<"openFile">): void => {
    const run = new Run(snapshot);
    const title = linkTurn === undefined ? name : "A shared world";
    const about = `${counted(run.rows, "row")} and ${counted(run.columns, "column")}.`;
    openDialog()?.close();
    openScene({ run, turn: linkTurn ?? run.turn, title, about, headerTurn, fragment });
    showNotes(notes);
  };
  // `request` keeps a message that appeared since the last key or click. A drop or a new address involves neither, so
  // an old message would stay.
  dismiss();
  request("Not opened", "nothing", () => load(`Reading ${name}`, read, show));
}

/**
 * Unlike `Blob.text`, a `FileReader` decodes UTF-16 that has a byte-order mark. The page reads the file itself, because
 * WebKit does not let the workers of a local page read a `Blob`.
 */
function readText(file: File, signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    signal.addEventListener("abort", () => reject(signal.reason));
    reader.readAsText(file);
  });
}

function openFile(file: File): void {
  const { name, size } = file;
  open(name, async (task) => {
    if (size > MAX_MEGABYTES * 1e6) throw `${name} is too large for this page, which reads ${MAX_MEGABYTES} MB`;
    return inWorker(task, "openFile", name, await readText(file, task.signal));
  });
}

const openText = (text: string): void => openFile(new File([text], "Pasted text"));

function openTransfer(data: DataTransfer | null): void {
  const text = data?.getData("text/plain");
  // A spreadsheet copies its cells as both text and a picture. A file manager copies both a file and its name.
  const [file, ...others] = [...(data?.files ?? [])].filter(({ type }) => !(text && type.startsWith("image/")));
  if (others.length > 0) showError("Not opened", "the page opens one file at a time");
  else if (file) openFile(file);
  else if (text) openText(text);
}

export function openAddress(): void {
  const { hash } = location;
  if (hash) open("the link", (task) => inWorker(task, "openLink", hash), hash);
}

export function followAddress(): void {
  // The address keeps its link only while that world is shown unedited. Otherwise a reload would open the link again.
  onNewScene(() => {
    const { fragment = "" } = scene();
    if (location.hash !== fragment) history.replaceState(null, "", location.pathname + location.search + fragment);
  });
  addEventListener("hashchange", openAddress);
}

element("choose-file").onclick = () => input("file").click();
input("file").onchange = () => {
  const file = input("file").files?.[0];
  if (file) openFile(file);
  // Choosing the same file again, after correcting it, would otherwise fire no event.
  input("file").value = "";
};

element("open-form").onsubmit = () => openText(element("text", HTMLTextAreaElement).value);

addEventListener("paste", (event) => {
  if (!isTextField(event.target)) openTransfer(event.clipboardData);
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
