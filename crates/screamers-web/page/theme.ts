// Light or dark: as the system is, until the user chooses.

import { button } from "./dom.ts";
import { browserStore } from "./storage/store.ts";

const KEY = "screamers-playground-theme-1";
const { style } = document.documentElement;

style.colorScheme = browserStore.get(KEY) ?? "";

button("theme").onclick = () => {
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  // Without storage, the choice lasts as long as the page.
  browserStore.set(KEY, style.colorScheme);
};
