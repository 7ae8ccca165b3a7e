import type { Unit } from "./units.ts";

/** Rounds to `digits` significant digits, but never inside the whole part: 2,814 and 0.327. */
export function formatNumber(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return "n/a";
  if (value === 0) return "0";
  const decimals = Math.min(12, Math.max(0, digits - 1 - Math.floor(Math.log10(Math.abs(value)))));
  const fixed = value.toFixed(decimals);
  return withThousands(decimals > 0 && !fixed.includes("e") ? fixed.replace(/\.?0+$/, "") : fixed);
}

/** `toLocaleString` would do, and takes 15 ms to start. */
export function withThousands(digits: string): string {
  const [whole = "", fraction = ""] = digits.split(".");
  return whole.replace(/\B(?=(?:\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
}

/** 0.48x, 2.72x, 13.6x, 174x. */
export function formatRatio(ratio: number): string {
  return `${ratio >= 0.1 && ratio < 10 ? ratio.toFixed(2) : formatNumber(ratio, ratio < 0.1 ? 2 : 3)}x`;
}

const LADDERS: Record<string, [name: string, scale: number, from: number][]> = {
  ms: [
    ["s", 1e3, 1e4],
    ["ms", 1, 0.1],
    ["µs", 1e-3, 1e-3],
    ["ns", 1e-6, 0],
  ],
  B: [
    ["GB", 1e9, 1e9],
    ["MB", 1e6, 1e6],
    ["KB", 1e3, 1e3],
    ["B", 1, 0],
  ],
  W: [
    ["kW", 1e3, 1e4],
    ["W", 1, 0.1],
    ["mW", 1e-3, 0],
  ],
  J: [
    ["kJ", 1e3, 1e4],
    ["J", 1, 0.1],
    ["mJ", 1e-3, 0],
  ],
  "B/s": [
    ["GB/s", 1e9, 1e9],
    ["MB/s", 1e6, 1e6],
    ["KB/s", 1e3, 1e3],
    ["B/s", 1, 0],
  ],
};

function withUnit(number: string, unit: string): string {
  if (unit === "" || unit === "count") return number;
  if (unit === "USD") return `$${number}`;
  return unit === "%" || unit === "x" ? number + unit : `${number} ${unit === "us" ? "µs" : unit}`;
}

/** A value in a base unit, in the unit that people would write it in: `127 µs`, `21.8 MB`. Or in that of `like`. */
export function formatQuantity(value: number, base: string, digits = 3, like = value): string {
  const ladder = Object.hasOwn(LADDERS, base) && like !== 0 ? LADDERS[base] : undefined;
  const [name, scale] = ladder?.find(([, , from]) => Math.abs(like) >= from) ?? [base, 1];
  return withUnit(formatNumber(value / scale, digits), name);
}

/** A number that is already in `unit`, as a claim would write it: `2.72x`, `28.8%`, `0.564 ms`. */
export function formatIn(value: number, unit: Unit | null, digits = 3): string {
  return unit?.base === "x" ? formatRatio(value) : withUnit(formatNumber(value, digits), unit?.name ?? "");
}

export const MOST_DIGITS = 7;
export const magnitude = (value: number): number => Math.floor(Math.log10(Math.abs(value)));

interface Terms {
  kind: string;
  figure: { value: number; tolerance: number; unit: Unit | null } | null;
}

/** An observed figure in a claim's own terms: `2.72x`, `28.8%`, `0.887 ms`. */
export function formatObserved({ kind, figure }: Terms, observed: number): string {
  // Never fewer digits than the claim has, or a miss could look like a match.
  const written = figure?.value && figure.tolerance ? magnitude(figure.value) - magnitude(figure.tolerance) : 0;
  const digits = Math.min(MOST_DIGITS, Math.max(3, written));
  if (kind === "ratio" || kind === "rank")
    return digits > 3 ? `${formatNumber(observed, digits)}x` : formatRatio(observed);
  if (kind === "percent" || kind === "parity") return `${formatNumber(observed, digits)}%`;
  return formatIn(observed, figure?.unit ?? null, digits);
}

/** `concurrency 16, 600 req/s offered, t3.xlarge`. */
export function formatConditions(conditions: Record<string, string | number>): string {
  return Object.entries(conditions)
    .map(([name, value]) => {
      if (name === "cores" && typeof value === "number") return formatCount(value, "core");
      if (name === "rate" && typeof value === "number") return `${formatNumber(value)} req/s offered`;
      return typeof value === "string" && /^(?:hardware|date|scenario|case|name|label|key|variant|group\d?)$/.test(name)
        ? value
        : `${name} ${value}`;
    })
    .join(", ");
}

/** `p99 overhead`, `peak memory`, `median decode throughput`. */
export function formatMetric(of: { metric: string; qualifiers: readonly string[]; statistic: string | null }): string {
  const peaks = /^(?:memory|throughput|CPU$)/.test(of.metric);
  const words: Record<string, string> = { max: peaks ? "peak" : "maximum", min: "minimum" };
  const statistic = of.statistic === null ? [] : [words[of.statistic] ?? of.statistic];
  return [...statistic, ...of.qualifiers, of.metric].join(" ");
}

/** The ways to make one figure of several. */
export const COMBINED_NAMES = { mean: "mean", median: "median", geomean: "geometric mean", sum: "total" };

/** `geometric mean`; null for a figure that does not stand for several. */
export function combiningOf({ derived }: { derived?: { formula: string } }): string | null {
  const names: Record<string, string> = COMBINED_NAMES;
  return names[derived?.formula ?? ""] ?? null;
}

/** `a, b and c`. */
export function formatList(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? (items[0] ?? "") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** `a, b, c and 4 more`, where more than `spare` items lie beyond the first `most`. */
export function formatSome(
  items: readonly string[],
  most: number,
  { spare = 0, conjunction = "and", spell = (count: number): string => formatNumber(count) } = {},
): string {
  const more = items.length - most;
  return formatList(more > spare ? [...items.slice(0, most), `${spell(more)} more`] : items, conjunction);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const possessive = (name: string): string => (name.endsWith("s") ? `${name}'` : `${name}'s`);

/** `1 row`, `3 rows`. */
export const formatCount = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatNumber(count)} ${count === 1 ? noun : plural}`;
