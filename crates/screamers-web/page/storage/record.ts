// A scene as the browser stores it. The playground's page in the docs describes the format.

import { Run } from "generated/core.js";
import { DURATIONS, type Durations, durationsOf, putUnder } from "../durations.ts";
import { LAST_TURN, wholeNumber } from "../numbers.ts";

const VERSION = 2;

export interface WorldRecord {
  /** The world as it was opened or last edited, as the text after a link's `#`. */
  link: string;
  /** The durations that it runs under, unless they are the link's own. */
  durations?: Durations | undefined;
  /** Rows times columns, so that the gallery knows which pictures are slow to make. */
  tiles?: number | undefined;
  turn: bigint;
  /** The turn that a problem's header asks for. */
  asked?: bigint | undefined;
  title: string;
  about: string;
  /** For a drawing in the list: when it was last changed, in milliseconds since 1970. */
  changed?: number | undefined;
  /** For a tab's world: whether it is a drawing. */
  isDrawn?: boolean | undefined;
  /** For a tab's world: the key under which the list has the same drawing, and whether this tab put it there. */
  key?: string | undefined;
  isAuthor?: boolean | undefined;
  /** For a tab's world: the `#…` of the address that it came from. */
  fragment?: string | undefined;
  isPlaying?: boolean | undefined;
}

export const UNREADABLE = "the world that this browser kept is damaged, or comes from a newer playground";

export function serialise(record: WorldRecord): string {
  return JSON.stringify({ version: VERSION, ...record }, (_, value) =>
    typeof value === "bigint" ? `${value}` : value,
  );
}

/** Reads a record of any version so far. Version 1 lacks only optional fields. */
export function parse(text: string | null): WorldRecord | undefined {
  try {
    const { version, ...record } = JSON.parse(text ?? "");
    const hasTexts = [record.link, record.title, record.about].every((field) => typeof field === "string");
    if (![1, VERSION].includes(version) || !hasTexts) return undefined;
    for (const name of record.durations ? DURATIONS : []) wholeNumber(`${record.durations[name]}`, name, 1n, 255n);
    const turn = (digits: unknown): bigint => wholeNumber(String(digits), "a turn", 0n, LAST_TURN);
    return {
      ...record,
      turn: turn(record.turn),
      asked: record.asked === undefined ? undefined : turn(record.asked),
      // The caption of a drawing of version 1 said that it was kept, which the page now checks.
      about: version === 1 && record.isDrawn ? "" : record.about,
    };
  } catch {
    return undefined;
  }
}

/** Two records with the same content hold the same world. */
export const contentOf = ({ link, durations }: WorldRecord): string =>
  `${link} ${durations ? JSON.stringify(durationsOf(durations)) : ""}`;

/** The run of a record, given the snapshot in its link. */
export function runOf({ durations }: WorldRecord, snapshot: Uint8Array): Run {
  const run = new Run(snapshot);
  return durations ? putUnder(run, durations) : run;
}
