// The user's drawings in the gallery: opening, naming, deleting and bringing back.

import { putImage } from "../art.ts";
import { button, dialog, element, setField, write } from "../dom.ts";
import { attempt, dismiss } from "../messages.ts";
import { load, request } from "../state/requests.ts";
import {
  deleteDrawing,
  type Entry,
  listDrawings,
  onListChange,
  readDrawing,
  renameDrawing,
} from "../storage/drawings.ts";
import { UNREADABLE } from "../storage/record.ts";
import { showRecord } from "../storage/restore.ts";
import { inBackground, inWorker } from "../work/workers.ts";

const list = element("drawings");

/** The cards by key. They outlast a change of the list, so that one keeps its focus and its picture. */
const cards = new Map<string, Card>();
const deletions: { name: string; undo: () => void }[] = [];
/** The pictures are made one after another, as each large one takes a worker. */
let pictures: Promise<unknown> = Promise.resolve();

function open(key: string): void {
  dialog("gallery").close();
  request("Not opened", "nothing", () => {
    const record = readDrawing(key);
    if (!record) throw UNREADABLE;
    load(
      "Not opened",
      `Reading ${record.title}`,
      (task) => inWorker(task, "openLink", record.link),
      ({ snapshot }) => showRecord({ ...record, key }, snapshot),
    );
  });
}

class Card {
  readonly root: HTMLElement;
  private readonly name: HTMLInputElement;
  private link: string | undefined;

  constructor(key: string) {
    const template = element("drawing-card", HTMLTemplateElement);
    this.root = template.content.firstElementChild?.cloneNode(true) as HTMLElement;
    this.name = this.part("input");
    this.part(".picture").onclick = () => open(key);
    this.name.onchange = () => {
      const name = this.name.value.trim();
      if (name) attempt("Not renamed", () => renameDrawing(key, name));
      setField(this.name, readDrawing(key)?.title ?? "");
    };
    this.part(".delete").onclick = () => {
      deletions.push({ name: this.name.value, undo: deleteDrawing(key) });
      showList();
      button("undelete").focus();
    };
  }

  private part<T extends HTMLElement>(selector: string): T {
    return this.root.querySelector(selector) as T;
  }

  update({ record }: Entry): void {
    const name = record?.title ?? "Cannot be read";
    if (this.name.defaultValue !== name) setField(this.name, name);
    this.name.disabled = !record;
    this.part(".picture").ariaLabel = `Open ${name}`;
    this.part(".delete").ariaLabel = `Delete ${name}`;
    if (!record || record.link === this.link) return;
    this.link = record.link;
    pictures = pictures
      .then(() => inBackground(new AbortController(), record.tiles ?? Infinity, "thumbnail", () => [record.link]))
      .then((image) => putImage(this.part("canvas"), image))
      // A damaged drawing has no picture, and says what is wrong when it is opened.
      .catch(() => {});
  }
}

function showList(): void {
  if (!dialog("gallery").open) return;
  const roots = listDrawings().map((entry) => {
    const card = cards.get(entry.key) ?? new Card(entry.key);
    cards.set(entry.key, card);
    card.update(entry);
    return card.root;
  });
  const isSame = roots.length === list.childElementCount && roots.every((root, index) => root === list.children[index]);
  if (!isSame) list.replaceChildren(...roots);
  element("own").hidden = roots.length + deletions.length === 0;
  element("deleted").hidden = deletions.length === 0;
  write("deleted-name", `Deleted “${deletions.at(-1)?.name}”.`);
}

onListChange(showList);
button("show-gallery").addEventListener("click", showList);

button("undelete").onclick = () => {
  dismiss();
  attempt("Not brought back", () => {
    deletions.at(-1)?.undo();
    deletions.pop();
    showList();
  });
};
