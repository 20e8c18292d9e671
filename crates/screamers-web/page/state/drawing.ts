import type { Run } from "generated/core.js";

/** This tab's hold on a drawing, which all the drawing's undo steps share. */
export interface Drawing {
  name: string;
  /** The version that this tab last read from the list or wrote to it. */
  saved?: { key: string; content: string; run: Run; isAuthor: boolean } | undefined;
  /** The first version that this tab showed. */
  first?: Run;
}
