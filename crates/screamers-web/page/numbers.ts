// Numbers as people type and read them. Turns and seeds are `bigint`, as a `number` is not exact past 2^53.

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

/** Reads all that the command does, such as `1_000`, `1.5e3`, `10^18` and `2^64-1`, and also `1,000`. */
export function wholeNumber(text: string, what: string, least: bigint, most: bigint): bigint {
  const number = evaluate(text);
  if (number !== undefined && number >= least && number <= most) return number;
  const forms = most === LAST_TURN ? ", written like 1500, 1.5e3, 10^18 or 2^64-1" : "";
  throw `${what} must be a whole number from ${least} to ${grouped(most)}${forms}`;
}
