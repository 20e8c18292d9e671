// Numbers as people type and read them. Turns and seeds are `bigint`, as a `number` is not exact past 2^53.

export const LAST_TURN = 2n ** 64n - 1n;

export const grouped = (number: number | bigint): string => number.toLocaleString("en");

export const counted = (number: number, noun: string): string => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

export const clamp = <T extends number | bigint>(value: T, least: T, most: T): T =>
  value < least ? least : value > most ? most : value;

/** Reads `1000`, `1,000`, `1e18`, `10^18` or `2^64 - 1`. */
export function wholeNumber(text: string, what: string, least: bigint, most: bigint): bigint {
  const plain = text.trim().replace(/(?<=\d)[,_\s](?=\d{3}(?!\d))/g, "");
  const [, digits, sign, power, less] = /^(\d{1,40})(?:([e^])(\d{1,2}))?(?:\s*[-−]\s*(\d{1,40}))?$/i.exec(plain) ?? [];
  if (digits !== undefined) {
    const [base, exponent] = [BigInt(digits), BigInt(power ?? 0)];
    const number = (sign === "^" ? base ** exponent : base * 10n ** exponent) - BigInt(less ?? 0);
    if (number >= least && number <= most) return number;
  }
  throw `${what} must be a whole number from ${least} to ${grouped(most)}`;
}
