// What the page tells the user. A thrown string is a refusal in words, as the core's errors are.

import { element, make, openDialog } from "./dom.ts";

const box = element("message");
const home = element("messages");

export function dismiss(): void {
  box.hidden = true;
}

function show(kind: "error" | "note", ...content: Node[]): void {
  // An open dialog makes all else inert.
  (openDialog() ?? home).append(box);
  box.className = kind;
  box.role = kind === "error" ? "alert" : "status";
  element("message-text").replaceChildren(...content);
  box.hidden = false;
  box.scrollIntoView({ block: "nearest" });
}

export function tell(notes: string[]): void {
  const shown =
    notes.length > 4 ? [...notes.slice(0, 2), `… and ${notes.length - 3} more …`, ...notes.slice(-1)] : notes;
  if (notes.length > 0) show("note", ...shown.map((note) => make("p", note)));
}

/** Shows a refusal under a heading. Its lines after the first point at a place. */
export function complain(heading: string, error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const [cause = "", ...place] = String(error).split("\n");
  show(
    "error",
    make("p", make("strong", heading), `: ${cause}`),
    ...(place.length ? [make("pre", place.join("\n"))] : []),
  );
}

/** Does what the user asked for, or says why not. */
export async function attempt(heading: string, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    complain(heading, error);
  }
}

element("dismiss").onclick = dismiss;
