// The light or dark theme. The page follows the system's setting until the user chooses.

import { button } from "./dom.ts";
import { browserStore } from "./storage/store.ts";

const KEY = "screamers-playground-theme-1";
const { style } = document.documentElement;

style.colorScheme = browserStore.get(KEY) ?? "";

button("theme").onclick = () => {
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  // If this write fails, the choice only lasts until the page is closed, which needs no message.
  browserStore.set(KEY, style.colorScheme);
};
