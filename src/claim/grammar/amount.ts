// One number with its unit, in digits or in words.

import type { Hedge } from "../../model.ts";
import { multipleOf } from "../../quantity/multiples.ts";
import { claimTolerance, parseNumber, parseQuantity, type WrittenNumber } from "../../quantity/number.ts";
import { parseUnit, type Unit } from "../../quantity/units.ts";

export interface Amount {
  value: number;
  tolerance: number;
  unit: Unit | null;
  start: number;
  /** The end of the number, and of the number with its unit. */
  digitsEnd: number;
  end: number;
  hedge?: Hedge;
  fraction?: boolean;
}

const SMALL = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBER_WORDS = new Map([
  ...SMALL.map((word, i) => [word, i] as const),
  ...TENS.map((word, i) => [word, 20 + 10 * i] as const),
  ["fifteen", 15],
]);
const PARTS: Record<string, number> = { third: 3, quarter: 4, fourth: 4, fifth: 5, sixth: 6, eighth: 8, tenth: 10 };
const FACTORS: Record<string, number> = { twice: 2, doubl: 2, thrice: 3, tripl: 3, quadrupl: 4 };

const DIGITS =
  /(?:\d{1,3}(?:[,\u202f\u2009]\d{3}| 0\d\d){1,6}(?!\d)|(?<=(?:s|ed|of|to|at|about|over) )\d{1,3}(?: \d{3}){1,6}(?= [A-Za-z]{1,12}(?:\/| per )|\.\d)|\d{1,20})(?:\.\d{1,20})?|\.\d{1,20}/y;
const SPELLED = new RegExp(`(${[...NUMBER_WORDS.keys()].join("|")})(?:-(${SMALL.join("|")}))?(?=fold|\\b)`, "iy");
/** "A" is one in "a million" and "under a second", but not in "a second run". */
const ARTICLE =
  /(half )?a(?= (?:hundred|thousand|[mb]illion|(?:second|minute)(?! (?!of|per|on|for|to|at|in|with|and)[a-z])|m\w{4}second|[kmg]\w{3}byte)\b)/iy;
const AFTER_DECIMAL_COMMA = /(?<=\d,)\d{1,2}(?:[x×%]| ?(?:times|[mµun]?s|[kmg]b)\b)/iy;
const NONE = /no (?:errors|failures|failed requests|(?:heap )?allocations)\b/iy;
const MULTIPLE =
  /(?:[kKM](?![A-Za-z\d])| (?:hundred|[tT]housand|[mbMB]illion|[kKM](?= ))\b| ?G(?= [A-Za-z]{2,20}\/s\b))/y;
export const PER = String.raw`(?: ?\/ ?| per | an? (?=sec|min|hour))[a-zµμ]{1,12}`;
/** A rate first, then a single word. */
const UNITS = [new RegExp(`[ -]?([a-zµμ]{1,20}${PER})`, "iy"), /(?: |-(?=fold))?([a-zµμ]{1,14}|[%×])/iy];
const TIMES = parseUnit("x") ?? null;

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** "Twice", "half", "a third", "an order of magnitude": ratios with no digits to give their precision. */
function readRatioWords(text: string, at: number): Amount | undefined {
  const ratio = (written: string, value: number, tolerance: number, more: Partial<Amount> = {}): Amount => {
    const end = at + written.length;
    return { value, tolerance, unit: TIMES, start: at, digitsEnd: end, end, ...more };
  };
  const orders = matchAt(/(an|one|two|three|four|[1-4]) orders? of magnitude/iy, text, at);
  if (orders) {
    const count = orders[1]?.toLowerCase() ?? "";
    const value = 10 ** (NUMBER_WORDS.get(count) ?? (Number(count) || 1));
    return ratio(orders[0], value, value / 2, { hedge: "about" });
  }
  const factor = matchAt(
    /(?:(twice|thrice)|(doubl|tripl|quadrupl)(?:e(?= (?:the|that|its|what|\S{1,40}'s) )|es|ed|ing))(?![\w-])/iy,
    text,
    at,
  );
  if (factor) return ratio(factor[0], FACTORS[(factor[1] ?? factor[2] ?? "").toLowerCase()] ?? 2, 0.25);
  const half = matchAt(/(?:(?:one[- ])?half(?! an? | precision| duplex)|halv(?:es|ed|ing))(?![\w-])/iy, text, at)?.[0];
  if (half) return ratio(half, 0.5, 0.05, { fraction: true });
  const part =
    matchAt(/(a|an|one|two|three)[- ](third|quarter|fourth|fifth|sixth|eighth|tenth)s?(?![\w-])/iy, text, at) ??
    matchAt(/([1-9])\/(\d{1,3})(?:th|rd)?(?= (?:of|the|as) )/y, text, at);
  if (!part) return undefined;
  const [top = "", bottom = ""] = part.slice(1).map((word) => word.toLowerCase());
  const value = (NUMBER_WORDS.get(top) ?? (Number(top) || 1)) / (PARTS[bottom] ?? Number(bottom));
  return Number.isFinite(value) ? ratio(part[0], value, value / 10, { fraction: true }) : undefined;
}

function readDigitsOrWords(text: string, at: number): (WrittenNumber & { length: number }) | undefined {
  const digits = matchAt(DIGITS, text, at)?.[0];
  if (digits !== undefined) {
    // The 5 of "1,5x" is part of a number in a form that is not read.
    const number = matchAt(AFTER_DECIMAL_COMMA, text, at) ? undefined : parseNumber(digits.replaceAll(" ", ","));
    return number && { ...number, length: digits.length };
  }
  const article = matchAt(ARTICLE, text, at);
  if (article) return { value: article[1] ? 0.5 : 1, precision: article[1] ? 0.05 : 0.5, length: article[0].length };
  const [whole, ...words] = matchAt(SPELLED, text, at) ?? [];
  const value = words.reduce((sum, word) => sum + (NUMBER_WORDS.get(word?.toLowerCase()) ?? 0), 0);
  return whole === undefined ? undefined : { value, precision: 0.5, length: whole.length };
}

function readNumber(text: string, at: number): { value: number; tolerance: number; end: number } | undefined {
  if (matchAt(NONE, text, at)) return { value: 0, tolerance: 0, end: at + 2 };
  const number = readDigitsOrWords(text, at);
  if (!number) return undefined;
  const multiple = matchAt(MULTIPLE, text, at + number.length)?.[0] ?? "";
  const scale = multipleOf(multiple) ?? 1;
  const value = Number((number.value * scale).toPrecision(15));
  return { value, tolerance: claimTolerance(number) * scale, end: at + number.length + multiple.length };
}

function readUnit(text: string, at: number): { unit: Unit; end: number } | undefined {
  // A rate that does not say what it counts: `140,586/s`.
  const [perSecond, rate] = [matchAt(/\/s(?:ec)?\b/y, text, at)?.[0], parseUnit("ops/s")];
  if (perSecond && rate) return { unit: rate, end: at + perSecond.length };
  // A compression ratio: `4.2:1`.
  if (TIMES && matchAt(/:1(?![\w:]|[.,]\d)/y, text, at) && !/(?<![\d.,])\d$/.test(text.slice(0, at)))
    return { unit: TIMES, end: at + 2 };
  for (const pattern of UNITS) {
    const [whole, spelling = ""] = matchAt(pattern, text, at) ?? [];
    const unit = whole === undefined ? undefined : parseUnit(spelling);
    // A bare B on a number counts a model's parameters as often as bytes.
    if (!whole || !unit || /^[bB]$/.test(whole) || /^(?:count|percentage)$/.test(spelling)) continue;
    return { unit, end: at + whole.length };
  }
  return undefined;
}

export function readAmount(text: string, at: number): Amount | undefined {
  const words = readRatioWords(text, at);
  if (words) return words;
  const clock = matchAt(/\d{1,3} ?m(?:in)? ?\d{1,2}(?:\.\d{1,3})? ?s\b/y, text, at)?.[0] ?? "";
  const seconds = parseQuantity(clock);
  if (seconds) {
    const end = at + clock.length;
    return { value: seconds.value, tolerance: seconds.precision, unit: seconds.unit, start: at, digitsEnd: end, end };
  }
  const prefix =
    matchAt(
      /\$|[x×](?=[\d.]{1,6} (?:faster|slower|speed))|(?<=\()[x×](?=\d{1,4}\.\d{1,2}\))|(?:a )?factor of /y,
      text,
      at,
    )?.[0] ?? "";
  const start = at + prefix.length;
  const number = readNumber(text, start);
  if (!number) return undefined;
  const plus = text[number.end] === "+";
  const spread = matchAt(/ ?(?:±|\+\/-) ?[\d.]{1,12}/y, text, number.end)?.[0] ?? "";
  const after = number.end + (plus ? 1 : spread.length);
  const unit = prefix ? undefined : readUnit(text, after);
  const amount = { ...number, start, digitsEnd: number.end, end: unit?.end ?? after };
  const implied = prefix === "$" ? parseUnit("$") : prefix ? TIMES : null;
  return { ...amount, unit: unit?.unit ?? implied ?? null, ...(plus && { hedge: "at-least" }) };
}

/** "Sub-millisecond" is under one of the unit. */
export function readBareUnit(text: string, at: number): Amount | undefined {
  const unit = readUnit(text, at);
  return unit && { value: 1, tolerance: 0.5, unit: unit.unit, start: at, digitsEnd: unit.end, end: unit.end };
}
