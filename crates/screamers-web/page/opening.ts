// Worlds that are opened, pasted, dropped or linked to. The world on show changes only once the new one has been read.

import { Run } from "generated/core.js";
import { element, input, isTyping, openDialog } from "./dom.ts";
import { complain, tell } from "./messages.ts";
import { counted } from "./numbers.ts";
import { setPlaying } from "./state/playback.ts";
import { load, request } from "./state/requests.ts";
import { onNewScene, scene, show } from "./state/scene.ts";
import type { Result } from "./work/jobs.ts";
import type { Task } from "./work/tasks.ts";
import { inWorker } from "./work/workers.ts";

/** More than any way of writing the page's largest world takes. */
const MAX_MEGABYTES = 128;

function open(name: string, read: (task: Task) => Promise<Result<"openFile">>, fragment?: string): void {
  const showOpened = ({ snapshot, headerTurn, linkTurn, notes }: Result<"openFile">): void => {
    const run = new Run(snapshot);
    const title = linkTurn === undefined ? name : "A shared world";
    const about = `${counted(run.rows, "row")} and ${counted(run.columns, "column")}.`;
    openDialog()?.close();
    setPlaying(false);
    show({ run, turn: linkTurn ?? run.turn, title, about, headerTurn, fragment });
    tell(notes);
  };
  request("Not opened", "nothing", () => load("Not opened", `Reading ${name}`, read, showOpened));
}

function openFile(name: string, file: Blob): void {
  open(name, async (task) => {
    if (file.size > MAX_MEGABYTES * 1e6) throw `${name} is too large for this page, which reads ${MAX_MEGABYTES} MB`;
    return inWorker(task, "openFile", name, file);
  });
}

const openText = (text: string): void => openFile("Pasted text", new Blob([text]));

function openTransfer(data: DataTransfer | null): void {
  const [file, ...others] = data?.files ?? [];
  if (others.length > 0) complain("Not opened", "the page opens one file at a time");
  else if (file) openFile(file.name, file);
  else if (data?.getData("text/plain")) openText(data.getData("text/plain"));
}

export function openAddress(): void {
  const { hash } = location;
  if (hash) open("the link", (task) => inWorker(task, "openLink", hash), hash);
}

export function followAddress(): void {
  // The address holds a link only while that link's world is on show, or a reload would open it over another.
  onNewScene(() => {
    const { fragment = "" } = scene();
    if (location.hash !== fragment) history.replaceState(null, "", location.pathname + location.search + fragment);
  });
  addEventListener("hashchange", openAddress);
}

element("choose-file").onclick = () => input("file").click();
input("file").onchange = () => {
  const file = input("file").files?.[0];
  if (file) openFile(file.name, file);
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
