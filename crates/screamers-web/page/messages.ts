// The box that shows notes and errors. An error that is meant for the user is thrown as a plain string, which is also
// how the errors of the Rust code arrive.

import { element, make, openDialog } from "./dom.ts";

const box = element("message");

/** Whether the message appeared during the latest press of a key or a pointer. */
let isFresh = false;

export function dismiss(): void {
  box.hidden = true;
}

/**
 * Hides the message unless the current press caused it. One click can both leave a field, whose value is then refused,
 * and use a control, and the user must still see why the value was refused.
 */
export function dismissOlder(): void {
  if (!isFresh) dismiss();
}

/** Moves the box into the open dialog, if there is one, because a dialog covers the page and makes it inert. */
export function placeMessage(): void {
  (openDialog() ?? element("messages")).append(box);
}

function show(kind: "error" | "note", ...content: Node[]): void {
  placeMessage();
  box.classList.toggle("error", kind === "error");
  box.role = kind === "error" ? "alert" : "status";
  element("message-text").replaceChildren(...content);
  box.hidden = false;
  isFresh = true;
}

export function showNotes(notes: string[]): void {
  const shown =
    notes.length > 4 ? [...notes.slice(0, 2), `… and ${notes.length - 3} more …`, ...notes.slice(-1)] : notes;
  if (notes.length > 0) show("note", ...shown.map((note) => make("p", note)));
}

/** Shows an error under a heading, unless it is a cancellation. Any further lines are an excerpt of the input. */
export function showError(heading: string, error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const [cause = "", ...place] = String(error).split("\n");
  const excerpt = place.length > 0 ? [make("pre", place.join("\n"))] : [];
  show("error", make("p", make("strong", heading), `: ${cause}`), ...excerpt);
}

function markAsOld(): void {
  isFresh = false;
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, markAsOld, { capture: true });
element("dismiss").onclick = dismiss;
