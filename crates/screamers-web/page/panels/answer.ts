// A box that shows the result of a slow search, such as the fate. Starting a search cancels the one before it, so a
// late result never replaces a newer one.

import { revealBoard } from "../board/camera.ts";
import { make } from "../dom.ts";
import { grouped } from "../numbers.ts";
import { stopAt } from "../state/playback.ts";
import { Task } from "../work/tasks.ts";

/** Makes a paragraph of a text from the Rust code, with its digits grouped as on the rest of the page. */
export function paragraph(text: string): HTMLElement {
  const readable = text.replace(/\d+/g, (digits) => grouped(BigInt(digits)));
  return make("p", readable);
}

const makeButton = (label: string, onclick: () => void): HTMLButtonElement =>
  Object.assign(make("button", label), { type: "button", onclick });

/** Makes a button that goes to a turn. */
export function turnButton(label: string, turn: bigint): HTMLButtonElement {
  const button = makeButton(label, () => {
    stopAt(() => turn);
    revealBoard();
  });
  button.title = `Go to turn ${grouped(turn)}`;
  return button;
}

export class Answer {
  private task: Task | undefined;

  constructor(private readonly box: HTMLElement) {}

  /** Cancels the search, if there is one, and shows `content`. */
  show(...content: Node[]): void {
    this.task?.abort();
    this.task = undefined;
    this.box.replaceChildren(...content);
    this.box.style.minHeight = "";
    this.box.ariaBusy = "false";
  }

  /** Shows the result of `search` when it is ready, and a button that stops it until then. */
  async find(search: (task: Task) => Promise<Node[]>): Promise<void> {
    const task = new Task();
    // The box keeps its height meanwhile, so that the panels below it do not move twice.
    const height = this.box.offsetHeight;
    const stop = makeButton("Stop", () => task.abort());
    this.show(make("p", "Working it out… ", stop));
    this.box.style.minHeight = `${height}px`;
    this.box.ariaBusy = "true";
    this.task = task;
    const content = await task.run(search).catch((error) => {
      const cause = task.signal.aborted ? "Stopped. " : `The search failed: ${error}. `;
      const retry = makeButton("Work it out", () => this.find(search));
      return [make("p", cause, retry)];
    });
    if (this.task === task) this.show(...content);
  }
}
