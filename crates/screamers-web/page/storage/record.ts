// The JSON record in which the browser stores a scene. Later releases must read every version of it.
//
// `localStorage` has each drawing under `screamers-playground-drawing-ID`. `sessionStorage` has the tab's world under
// `screamers-playground`, and any drawing that `localStorage` refused under that drawing's key. A record has `version`
// and the fields of `WorldRecord`, with turns as decimal strings. Version 1 lacks `durations`, `tiles`, `changed`,
// `key`, `isAuthor` and `fragment`.

import { DURATIONS, type Durations, durationsOf } from "../durations.ts";
import { LAST_TURN, parseWhole } from "../numbers.ts";

const VERSION = 2;

/** The key of a tab's world in the tab's store. Version 1 also used it for its one drawing in the browser's store. */
export const WORLD_KEY = "screamers-playground";

export interface WorldRecord {
  /** The world as it was opened or last edited, as the text after a link's `#`. */
  link: string;
  /** The world's durations, if they differ from those in the link. */
  durations?: Durations | undefined;
  /** Rows times columns, so that the gallery knows which thumbnails need a worker. */
  tiles?: number | undefined;
  /** The turn to open at. A drawing is written with the turn of its start, but older ones may have a later turn. */
  turn: bigint;
  /** The turn that a problem's header asks for. */
  asked?: bigint | undefined;
  title: string;
  about: string;
  /** For a drawing in the gallery: when it was last changed, in milliseconds since 1970. */
  changed?: number | undefined;
  /** For a tab's world: whether it is a drawing. */
  isDrawn?: boolean | undefined;
  /** For a tab's world: the drawing's key in the gallery, and whether this tab wrote the version that it shows. */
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

/** Parses a record of version 1 or 2, or returns `undefined` if it is invalid. */
export function parse(text: string | null): WorldRecord | undefined {
  try {
    const { version, ...record } = JSON.parse(text ?? "");
    const hasTexts = [record.link, record.title, record.about].every((field) => typeof field === "string");
    if (![1, VERSION].includes(version) || !hasTexts) return undefined;
    for (const name of record.durations ? DURATIONS : []) parseWhole(`${record.durations[name]}`, name, 1n, 255n);
    const turn = (digits: unknown): bigint => parseWhole(String(digits), "a turn", 0n, LAST_TURN);
    return {
      ...record,
      turn: turn(record.turn),
      asked: record.asked === undefined ? undefined : turn(record.asked),
      // In version 1, a drawing's `about` said that the browser keeps it. The caption says so itself, if it is true.
      about: version === 1 && record.isDrawn ? "" : record.about,
    };
  } catch {
    return undefined;
  }
}

/** Returns a text that is equal for two records if they hold the same world, whatever their title and turn. */
export const contentOf = ({ link, durations }: WorldRecord): string =>
  `${link} ${durations ? JSON.stringify(durationsOf(durations)) : ""}`;
