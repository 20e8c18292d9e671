// Light or dark: as the system is, until the user chooses.

import { button } from "./dom.ts";

const KEY = "screamers-playground-theme-1";
const { style } = document.documentElement;

function withStorage(action: (storage: Storage) => void): void {
  try {
    action(localStorage);
  } catch {
    // Without storage, the choice lasts as long as the page.
  }
}

withStorage((storage) => {
  style.colorScheme = storage.getItem(KEY) ?? "";
});

button("theme").onclick = () => {
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  withStorage((storage) => storage.setItem(KEY, style.colorScheme));
};
