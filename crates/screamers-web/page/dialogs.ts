// Opening and closing the dialogs. The button `show-NAME` opens the dialog `NAME`.

import { button } from "./dom.ts";
import { dismiss } from "./messages.ts";

for (const dialog of document.querySelectorAll("dialog")) {
  button(`show-${dialog.id}`).addEventListener("click", () => {
    dismiss();
    dialog.showModal();
  });
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  dialog.onpointerdown = ({ target, clientX, clientY }) => {
    const { left, top, right, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) dialog.close();
  };
}
