// The user's drawings in the gallery: opening, renaming, deleting and restoring them.

import { button, dialog, element, fromTemplate, hasTyping, setField, setText } from "../dom.ts";
import { dismissOlder } from "../messages.ts";
import { putImage } from "../render.ts";
import { load, request } from "../state/requests.ts";
import { storeNow } from "../storage/autosave.ts";
import { changes, failureOf } from "../storage/drawing-store.ts";
import { deleteDrawing, type Entry, listDrawings, readDrawing, renameDrawing } from "../storage/drawings.ts";
import { UNREADABLE } from "../storage/record.ts";
import { openRecord } from "../storage/restore.ts";
import { Task } from "../work/tasks.ts";
import { inBackground, inWorker } from "../work/workers.ts";

const list = element("drawings");

/** The cards by key. They are reused when the list changes, so that a card keeps its focus and its thumbnail. */
const cards = new Map<string, Card>();
const deletions: { name: string; undo: () => void }[] = [];
/** Thumbnails are made one at a time, because each large one starts a worker. */
let thumbnails: Promise<unknown> = Promise.resolve();

function open(key: string): void {
  dialog("gallery").close();
  request("Not opened", "nothing", () => {
    // This may be the drawing that is already open, whose last edit may not be stored yet.
    storeNow();
    const record = readDrawing(key);
    if (!record) throw UNREADABLE;
    return load(
      `Reading ${record.title}`,
      (task) => inWorker(task, "openLink", record.link),
      ({ snapshot }) => openRecord({ ...record, key }, snapshot),
    );
  });
}

class Card {
  readonly root = fromTemplate("drawing-card");
  private readonly name = this.part<HTMLInputElement>("input");
  private link: string | undefined;

  constructor(key: string) {
    this.part(".thumbnail").onclick = () => open(key);
    this.name.onchange = () => {
      const name = this.name.value.trim();
      if (name) renameDrawing(key, name);
      setField(this.name, readDrawing(key)?.title ?? "");
    };
    this.name.onkeydown = (event) => {
      if (event.key !== "Escape" || !hasTyping(this.name)) return;
      // Esc would otherwise close the dialog, and leaving the field applies the new name.
      event.preventDefault();
      setField(this.name, this.name.defaultValue);
    };
    this.part(".delete").onclick = () => {
      dismissOlder();
      deletions.push({ name: this.name.value, undo: deleteDrawing(key) });
      showList();
      button("undelete").focus({ preventScroll: true });
    };
  }

  private part<T extends HTMLElement>(selector: string): T {
    return this.root.querySelector(selector) as T;
  }

  update({ key, record }: Entry): void {
    const name = record?.title ?? "Cannot be read";
    if (this.name.defaultValue !== name) setField(this.name, name);
    this.name.disabled = !record;
    this.part(".thumbnail").ariaLabel = `Open ${name}`;
    this.part(".delete").ariaLabel = `Delete ${name}`;
    this.part("small").hidden = !failureOf(key);
    if (!record || record.link === this.link) return;
    this.link = record.link;
    thumbnails = thumbnails
      .then(() => inBackground(new Task(), record.tiles ?? Infinity, "thumbnail", () => [record.link]))
      .then((image) => putImage(this.part("canvas"), image))
      // A damaged drawing gets no thumbnail. Opening it shows the error.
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
  // Only the cards that have changed are touched, because emptying the list would lose its scroll position.
  for (const root of [...list.children]) if (!roots.includes(root as HTMLElement)) root.remove();
  for (const [at, root] of roots.entries())
    if (list.children[at] !== root) list.insertBefore(root, list.children.item(at));
  element("own").hidden = roots.length === 0;
  element("deleted").hidden = deletions.length === 0;
  setText("deleted-name", `Deleted “${deletions.at(-1)?.name}”.`);
}

changes.addEventListener("change", showList);
button("show-gallery").addEventListener("click", showList);

button("undelete").onclick = () => {
  dismissOlder();
  deletions.pop()?.undo();
};
