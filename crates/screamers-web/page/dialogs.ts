// Opens and closes the dialogs. The button `show-NAME` opens the dialog `NAME`.

import { button, fromTemplate } from "./dom.ts";
import { dismissOlder, placeMessage } from "./messages.ts";

for (const dialog of document.querySelectorAll("dialog")) {
  button(`show-${dialog.id}`).addEventListener("click", () => {
    dismissOlder();
    dialog.showModal();
    placeMessage();
  });
  const close = fromTemplate("close-button");
  close.onclick = () => dialog.close();
  dialog.querySelector("header")?.append(close);
  // A press on the backdrop has the dialog as its target, so only its position shows that it is outside.
  dialog.onpointerdown = ({ target, clientX, clientY }) => {
    const { left, top, right, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) dialog.close();
  };
}
