import type { ClaimedFigure, Hedge } from "../../model.ts";
import { multipleOf } from "../../quantity/multiples.ts";
import { isRate, parseUnit, type Unit } from "../../quantity/units.ts";
import { phrasesOf } from "../../vocabulary/results.ts";
import { type Amount, matchAt, PER, readAmount, readBareUnit } from "./amount.ts";

export interface WrittenFigure extends ClaimedFigure {
  /** Where the figure ends, with its unit and any "or more". */
  end: number;
  /** The first word of its hedge, in lower case. */
  opener: string;
  sign: "+" | "-" | null;
  /** "Half", "a third": a share of the baseline, which takes no "times". */
  fraction: boolean;
}

const HEDGES: [Hedge, exclusive: boolean, string][] = [
  [
    "about",
    false,
    "about, roughly, approximately, approx., approx, around, nearly, almost, near, close to, circa, ca., some, something like, ~, ≈, ∼",
  ],
  ["up-to", false, "up to, upto, as much as, as high as, as many as, as low as, as little as, as fast as"],
  ["at-least", false, "at least, no less than, no fewer than, upwards of, a minimum of, >=, ≥"],
  [
    "at-least",
    true,
    "more than, greater than, higher than, larger than, bigger than, longer than, better than, over, above, in excess of, >",
  ],
  ["at-least", true, "exceeds, exceeding, north of, beyond"],
  ["at-most", false, "at most, no more than, not more than, within, <=, ≤"],
  ["at-most", false, "never exceed, never exceeds, never exceeded, never more than, never above"],
  ["at-most", false, "never goes above, never went above, never rises above, never rose above"],
  ["at-most", false, "does not exceed, did not exceed, do not exceed, doesn't exceed, didn't exceed"],
  ["at-most", true, "less than, fewer than, lower than, smaller than, shorter than, under, below, sub-, sub, <"],
];
const HEDGE_OF = new Map(
  HEDGES.flatMap(([hedge, exclusive, list]) =>
    phrasesOf(list).map((phrase) => [phrase, { hedge, exclusive }] as const),
  ),
);
const HEDGE_PHRASES = [...HEDGE_OF.keys()]
  .sort((a, b) => b.length - a.length)
  .map((phrase) => phrase.replace(".", "\\."));
// One test for the end of a word, rather than one a phrase, makes the pattern much quicker to compile.
const HEDGE = new RegExp(
  `(?:(?:well|just|a little|a bit|slightly) )?(${HEDGE_PHRASES.join("|")})(?!(?<=\\w)[a-z]) ?(?:an? (?=[\\d~]))?`,
  "iy",
);

const RATE_AFTER_WORDS = new RegExp(`((?: [a-z-]{2,20}){1,2}?) ([a-z]{1,20}${PER})`, "iy");
const SIZE_PER_TIME = / of(?: [A-Za-z-]{2,20}){1,2}( per (?:second|minute|hour))\b/y;
/** A word of the grammar, or a verb. */
const ENDS_NOUN_PHRASE = /^(?:more|fewer|less|at|in|on|of|and|with|for|the|\w+[^s]s|is)$/;
const SUFFIX =
  /(\+| (?:or|and) (?:more|higher|above|greater)\b(?! than))|( (?:or|and) (?:less|lower|fewer|below)\b(?! than))| ?± ?[\d.]{1,12} ?(?:[mµun]?s\b|%)?/y;
/** What shows that the digits were the start of a name or a version: `2.x`, `7-Zip`, `640x480`. */
const RUNS_ON = /[\p{L}\d_]|[.:/]\d|\.\p{Ll}|-(?!faster|slower|smaller|(?:and|but|which|an?) )[\p{L}\d]/uy;

/** In `1.4x/1.3x` each is a figure. */
const NEXT_FACTOR = /(?<=\d[x×%])\/[\d.]{1,12}[x×%]/y;

/** The upper end of a range that starts with `low`. */
function readHigh(text: string, low: Amount, between: boolean): Amount | undefined {
  const link = matchAt(between ? / and ~?/y : / ?[-–~] ?~?|—|\.\.| to ~?/y, text, low.end)?.[0];
  const high = link === undefined ? undefined : readAmount(text, low.end + link.length);
  if (!high || (low.unit && low.unit.base !== high.unit?.base)) return undefined;

  const value = low.unit && high.unit ? (high.value * high.unit.scale) / low.unit.scale : high.value;
  return { ...high, value };
}

/** In "10-20k" the multiple belongs to both ends. */
function sharedMultiple(text: string, low: Amount, high: Amount): number {
  const scaleOf = ({ start, digitsEnd }: Amount) =>
    multipleOf(/[a-z]{0,8}$/i.exec(text.slice(start, digitsEnd))?.[0] ?? "");
  const scale = low.unit || scaleOf(low) ? 1 : (scaleOf(high) ?? 1);
  return low.value * scale < high.value ? scale : 1;
}

/** The zeros of a narrow range's lower end are digits and no rounding: "100 to 101". */
const toleranceOfRange = (low: Amount, high: Amount, scale: number): number =>
  Math.min(low.tolerance * scale, Math.max(high.tolerance, (high.value - low.value * scale) / 2));

/** The unit of "120 output tokens per second". Its words stay in the sentence, as the metric's phrase. */
function rateAfterWords(text: string, at: number): Unit | null {
  const [, words = "", spelling = ""] = matchAt(RATE_AFTER_WORDS, text, at) ?? [];
  const unit = parseUnit(spelling);
  return unit && isRate(unit.base) && !words.split(" ").some((word) => ENDS_NOUN_PHRASE.test(word)) ? unit : null;
}

/** "12 GB of logs per second" is a rate. */
function spreadOverTime(text: string, at: number, unit: Unit | null): Unit | null {
  const per = unit?.base === "B" ? matchAt(SIZE_PER_TIME, text, at)?.[1] : undefined;
  return (per ? parseUnit(`${unit?.name}${per}`) : undefined) ?? unit;
}

/** In "705 vs 500 req/s" the unit belongs to both. */
function unitOfOpposite(text: string, at: number): Unit | null {
  const link = matchAt(/ (?:vs\.?|versus|→|->) /y, text, at)?.[0];
  const unit = link === undefined ? undefined : readAmount(text, at + link.length)?.unit;
  return unit && unit.base !== "x" ? unit : null;
}

/** A number after a word may belong to it, as in "Node 22 vs 5 ms". Nothing leads from a version to a time. */
const mayBeVersion = (text: string, start: number, end: number): boolean =>
  /\p{L} $/u.test(text.slice(Math.max(0, start - 2), start)) && !matchAt(/ (?:→|->) /y, text, end);

/** "From 40 to 120 ms" is two values, one before and one after, unless it "ranges" or they are factors. */
function isBeforeAndAfter(text: string, at: number, second: Amount): boolean {
  const before = text.slice(Math.max(0, at - 14), at);
  return /\bfrom $/i.test(before) && !/rang|var|where/.test(before) && !/^[x%]?$/.test(second.unit?.base ?? "");
}

function readHedges(text: string, at: number): { phrases: string[]; end: number } {
  const phrases: string[] = [];
  let end = at;
  for (let found = matchAt(HEDGE, text, end); found && phrases.length < 3; found = matchAt(HEDGE, text, end)) {
    phrases.push(found[1]?.toLowerCase() ?? "");
    end += found[0].length;
  }
  return { phrases, end };
}

/** Reads the figure at `at`, with its hedge, range and unit: `up to ~2.5x`, `40 to 55 ms`, `2,800+ req/s`. */
export function readFigure(text: string, at: number): WrittenFigure | undefined {
  const hedges = readHedges(text, at);
  const opener = hedges.phrases[0]?.split(" ")[0] ?? "";
  const between = matchAt(/between /iy, text, hedges.end)?.[0] ?? "";
  const sign = matchAt(/[+−-](?=\d)/y, text, hedges.end)?.[0] ?? "";
  const start = hedges.end + between.length + sign.length;
  const low = readAmount(text, start) ?? (opener.startsWith("sub") ? readBareUnit(text, start) : undefined);
  if (!low) return undefined;
  const second = readHigh(text, low, between !== "");
  const changes = second !== undefined && isBeforeAndAfter(text, at, second);
  const high = second && second.value > low.value && !changes ? second : undefined;
  const last = high ?? low;
  const [suffix = "", more, less] = matchAt(SUFFIX, text, last.end) ?? [];
  const end = last.end + suffix.length;
  if ((between && !high) || (matchAt(RUNS_ON, text, end) && !matchAt(NEXT_FACTOR, text, end))) return undefined;

  const written = hedges.phrases.map((phrase) => HEDGE_OF.get(phrase));
  const bound = written.find((hedge) => hedge?.hedge !== "about") ?? written[0];
  const closing = more ? "at-least" : less ? "at-most" : undefined;
  const scale = high ? sharedMultiple(text, low, high) : 1;
  return {
    value: low.value * scale,
    high: high?.value ?? null,
    unit:
      spreadOverTime(text, end, low.unit ?? (changes ? second : last).unit) ??
      rateAfterWords(text, end) ??
      (mayBeVersion(text, at, end) ? null : unitOfOpposite(text, end)),
    tolerance: high ? toleranceOfRange(low, high, scale) : low.tolerance,
    hedge: bound?.hedge ?? closing ?? last.hedge ?? low.hedge ?? "exact",
    exclusive: bound?.exclusive ?? false,
    span: { start: low.start, end: last.digitsEnd },
    end,
    opener,
    sign: sign === "" ? null : sign === "+" ? "+" : "-",
    fraction: low.fraction ?? false,
  };
}
