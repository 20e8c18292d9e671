// Helpers that find and create elements. They set text only as text, so a user's text can never become markup.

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

export const fromTemplate = (id: string): HTMLElement =>
  element(id, HTMLTemplateElement).content.firstElementChild?.cloneNode(true) as HTMLElement;

/** Sets an element's text only if it differs, so that a selection survives and a screen reader does not repeat it. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** Shows the value that is in effect. If the field has the focus, the value is selected so that typing replaces it. */
export function setField(field: HTMLInputElement, value: string): void {
  field.defaultValue = value;
  field.value = value;
  if (document.activeElement === field) field.select();
}

/** Whether the user has typed something in a field since `setField` last showed the value that is in effect. */
export const hasTyping = (field: HTMLInputElement): boolean => field.value !== field.defaultValue;

/** Takes the focus from a field, which makes the field apply what was typed in it. */
export function leaveField(): void {
  document.querySelector<HTMLElement>("input:focus")?.blur();
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=radio], [type=range])");
}
