// A part of a panel whose text takes work to find. It never shows the answer to an earlier question.

import { make } from "../dom.ts";
import { grouped } from "../numbers.ts";
import { Task } from "../work/tasks.ts";

/** A sentence of the core, with its digits grouped as on the rest of the page. */
export function sentence(text: string): HTMLElement {
  const readable = text.replace(/\d+/g, (digits) => grouped(BigInt(digits)));
  return make("p", readable);
}

export const makeButton = (label: string, onclick: () => void): HTMLButtonElement =>
  Object.assign(make("button", label), { type: "button", onclick });

export class Answer {
  private task: Task | undefined;

  /** `section` is marked busy while the text of `box` is being found. */
  constructor(
    private readonly box: HTMLElement,
    private readonly section = box,
  ) {}

  /** Gives up the search, if there is one, and shows `content`. */
  show(...content: Node[]): void {
    this.task?.abort();
    this.task = undefined;
    const shown = this.box.childNodes;
    const isSame = content.length === shown.length && content.every((node, at) => node.isEqualNode(shown.item(at)));
    // A button that is replaced loses its focus, and a click that has begun.
    if (!isSame) this.box.replaceChildren(...content);
    this.box.style.minHeight = "";
    this.section.ariaBusy = "false";
  }

  async find(search: (task: Task) => Promise<Node[]>): Promise<void> {
    const task = new Task();
    // The box keeps its height meanwhile, so that what is below it does not move twice.
    const height = this.box.offsetHeight;
    this.show(make("p", "Working it out… "));
    this.box.firstChild?.appendChild(makeButton("Stop", () => task.abort()));
    this.box.style.minHeight = `${height}px`;
    this.section.ariaBusy = "true";
    this.task = task;
    const content = await task.run(search).catch((error) => {
      const cause = task.signal.aborted ? "Stopped. " : `It could not be found: ${error}. `;
      const retry = makeButton("Work it out", () => this.find(search));
      return [make("p", cause, retry)];
    });
    if (this.task === task) this.show(...content);
  }
}
