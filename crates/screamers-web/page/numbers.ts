// Parses and formats numbers. Turns and seeds are `bigint`, because a `number` is not exact above 2^53.

export const LAST_TURN = 2n ** 64n - 1n;

export const grouped = (number: number | bigint): string => number.toLocaleString("en");

export const counted = (number: number, noun: string): string => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

export const clamp = <T extends number | bigint>(value: T, least: T, most: T): T =>
  value < least ? least : value > most ? most : value;

function evaluate(text: string): bigint | undefined {
  const plain = text.trim().replace(/^\+|(?<=\d)(_(?=\d)|[,\s](?=\d{3}(?!\d)))/g, "");
  const [, term = "", less = "0"] = /^(.*?)(?:\s*[-−]\s*(\d{1,40}))?$/.exec(plain) ?? [];
  if (/^\d{1,40}$/.test(term)) return BigInt(term) - BigInt(less);

  const [, base, power = ""] = /^(\d{1,40})\^(\d{1,2})$/.exec(term) ?? [];
  if (base) return BigInt(base) ** BigInt(power) - BigInt(less);

  const [, whole, decimals = "", exponent] = /^(\d{1,40})(?:\.(\d{1,40}))?e\+?(\d{1,2})$/i.exec(term) ?? [];
  const fraction = decimals.replace(/0+$/, "");
  const zeros = Number(exponent) - fraction.length;
  return whole && zeros >= 0 ? BigInt(whole + fraction) * 10n ** BigInt(zeros) - BigInt(less) : undefined;
}

/** Parses the same forms as the command, such as `1_000`, `1.5e3`, `10^18` and `2^64-1`, and also `1,000`. */
export function parseWhole(text: string, what: string, least: bigint, most: bigint): bigint {
  const number = evaluate(text);
  if (number !== undefined && number >= least && number <= most) return number;
  const forms = most === LAST_TURN ? ", written like 1500, 1.5e3, 10^18 or 2^64-1" : "";
  throw `${what} must be a whole number from ${least} to ${grouped(most)}${forms}`;
}

/** Parses a percentage into a share from 0 to 1, or returns `undefined` for an empty field. */
export function parseShare(text: string): number | undefined {
  // Many phones' keypads have a comma and no point. It cannot be grouping digits, since a share is at most 100.
  const percent = text.trim().replace(/\s*%$/, "").replace(",", ".");
  if (percent === "") return undefined;
  // Dividing by 100 could round differently from the command, which shifts the exponent, and give another world.
  if (/^(\d+\.?\d*|\.\d+)$/.test(percent) && Number(percent) <= 100) return Number(`${percent}e-2`);
  throw "a share must be a percentage from 0 to 100, such as 2.5";
}
