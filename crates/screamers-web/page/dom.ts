// Finding and making elements. Text is only ever set as text, never as markup.

export function element(id: string): HTMLElement;
export function element<T extends Element>(id: string, kind: new () => T): T;
export function element(id: string, kind: new () => Element = HTMLElement): Element {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);
export const button = (id: string): HTMLButtonElement => element(id, HTMLButtonElement);
export const dialog = (id: string): HTMLDialogElement => element(id, HTMLDialogElement);
export const openDialog = (): HTMLDialogElement | null => document.querySelector("dialog[open]");

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so that a selection survives and a screen reader does not repeat it. */
export function write(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** Shows a value that is in force. In a field that has the focus it is selected, so that typing replaces it. */
export function setField(field: HTMLInputElement, value: string): void {
  field.defaultValue = value;
  field.value = value;
  if (document.activeElement === field) field.select();
}

/** Whether a field holds something other than the value that is in force. */
export const hasTyping = (field: HTMLInputElement): boolean => field.value !== field.defaultValue;

/** Makes the field that has the focus apply what is typed in it. */
export function leaveField(): void {
  document.querySelector<HTMLElement>("input:focus")?.blur();
}

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=radio], [type=range])");
}
