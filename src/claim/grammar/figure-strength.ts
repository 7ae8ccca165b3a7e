// Whether a figure is claimed, or only describes the work: "serves 600 req/s" against "at 600 req/s".
import { hasDigits, isUnround } from "../../quantity/digits.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { isRate } from "../../quantity/units.ts";
import { GAINS, POSITIONS } from "../../vocabulary/grammar.ts";
import { verbOf } from "../../vocabulary/verbs.ts";
import type { WrittenFigure } from "./figure.ts";
import { endsInMetric, isVerb, looksLikeName, namesMetric } from "./phrases.ts";
import { is, type Stretch, says, skip, skipBack, textOf, wordsBefore, wordsFrom } from "./stretch.ts";
import type { Token } from "./tokens.ts";

/** A `weak` anchor makes a claim only in a clause that has no other. */
export type Strength = "strong" | "weak" | "none";

/** A figure in its sentence. */
interface Site {
  tokens: Stretch;
  at: number;
  figure: WrittenFigure;
  /** Its base unit; empty for a bare number. */
  base: string;
  /** The index of the token before it, past articles and adverbs. */
  link: number;
  /** The words after it, past an "of". */
  after: Stretch;
}

export const baseOf = (token: Token | undefined): string => token?.figure?.unit?.base ?? "";
const isRelative = (base: string): boolean => base === "x" || base === "%";
const isChange = (token: Token | undefined): boolean => verbOf(token?.word ?? "")?.kind === "change";
const isCounted = (metric: Stretch): boolean =>
  /^(?:errors|allocations|.+ per .+)$/.test(readMetricName(textOf(metric)).family ?? "");

/** Whether a figure describes the noun after it, as in "a 60 ms upstream", and not "14 MB resident". */
function isAttributive(after: Stretch): boolean {
  if (after.length === 0 || endsInMetric(after)) return false;
  if (says(after[0], "per", "each", "total", "resident", "heap", "vram", "gzipped", "minified")) return false;
  return !(after.length === 1 && says(after[0], "cold", "warm", "idle"));
}

/** The index of the word that makes a comparison of the figure at `at`: "2x faster", "a 47% latency cut". */
export function comparingWordAfter(tokens: Stretch, at: number): number | undefined {
  const [base, next] = [baseOf(tokens[at]), tokens[at + 1]];
  if (is(next, "comparative", "equative", "gain")) return at + 1;
  if (POSITIONS.has(next?.word ?? "") && base !== "" && !tokens[at + 2]?.figure) return at + 1;
  const words = wordsFrom(tokens, at + 1);
  const gain = at + 1 + words.length;
  return words.length <= 3 && is(tokens[gain], "gain") && (isRelative(base) || namesMetric(words)) ? gain : undefined;
}

/** In "2x and 3x faster" the first figure leans on the second. */
export function leansOnNext(tokens: Stretch, at: number): boolean {
  const next = says(tokens[at + 1], ",") && is(tokens[at + 2], "and") ? at + 3 : at + 2;
  const base = baseOf(tokens[at]);
  if (!says(tokens[at + 1], "and", ",", "/") || !isRelative(base)) return false;
  if (baseOf(tokens[next]) !== base || says(tokens[at - 1], "by")) return false;
  return comparingWordAfter(tokens, next) !== undefined || leansOnNext(tokens, next);
}

/** Whether the words at `at` name what a share is taken of: "the memory of B", "B's memory", "native speed". */
export function namesWhole(tokens: Stretch, at: number, percent: boolean): boolean {
  const start = skip(tokens, at, "article");
  const words = wordsFrom(tokens, start);
  if (is(tokens[start + words.length], "possessive") || says(tokens[start], "that", "those", "what")) return true;
  // "10% of requests" and "5% of CPU" are values.
  return percent && start === at ? words.length > 1 && endsInMetric(words) : namesMetric(words);
}

/** "By 30%", "a speedup of 2x", "down 43%", "cut in half". */
function followsChange({ tokens, link, figure }: Site): boolean {
  if (says(tokens[link], "of", ":", "is", "was")) {
    return tokens[link - 1]?.sense !== undefined || says(tokens[link - 1], "ratio", "factor");
  }
  return says(tokens[link], "in") && figure.fraction ? tokens.slice(0, link).some(isChange) : isChange(tokens[link]);
}

/** "12,900 req/s, 4x B": after a measured value, a factor and a name compare that value with the name's. */
export function isClippedRatio(tokens: Stretch, at: number): boolean {
  const value = tokens[skipBack(tokens, at - 1, "word")];
  const name = wordsFrom(tokens, at + 1);
  const closed = !tokens[at + 1 + name.length] || is(tokens[at + 1 + name.length], "break", "and");
  const follows =
    says(tokens[at - 1], ",", "(", "—", "–", "-") && is(value, "figure") && !/^[x%]?$/.test(baseOf(value));
  return (
    baseOf(tokens[at]) === "x" &&
    follows &&
    closed &&
    name.length > 0 &&
    name.every(looksLikeName) &&
    !namesMetric(name)
  );
}

/** A factor with no comparing word may count anything: "8x H100". */
function factorStrength({ tokens, at, figure, link }: Site): Strength {
  const next = tokens[at + 1];
  const earlier = tokens.slice(0, at);
  if (says(tokens[link], "on", "for", "across") || /^(?:CPU|RAM)/.test(next?.text ?? "")) return "none";
  if (namesWhole(tokens, says(next, "of") ? at + 2 : at + 1, false)) return "strong";
  if (is(next, "than") || (says(tokens[at - 1], "(") && says(next, ")"))) return "strong";
  if (is(next, "word")) return isClippedRatio(tokens, at) ? "strong" : "none";
  // "Parsing is 3x faster, and writing 2x".
  const conjoined = is(tokens[skipBack(tokens, at, "word", "article", "auxiliary", "adverb")], "and");
  if (conjoined && earlier.some((token) => is(token, "figure") && baseOf(token) === "x")) return "strong";
  const measured = !Number.isInteger(figure.value) || earlier.some(({ word }) => GAINS.has(word));
  const governed = isVerb(tokens[at - 1]) || namesMetric(wordsBefore(tokens, at - 1));
  return measured || governed || is(next, "article") ? "weak" : "none";
}

/** "With 2 ms latency" is a second claim; "with 8 GB of RAM" and "with 50 ms network latency" are the set-up. */
function isResult({ unit, value }: WrittenFigure, metric: Stretch): boolean {
  if (unit === null || (unit.scale >= 1e9 && Number.isInteger(value)) || !namesMetric(metric)) return false;
  const { family, words } = readMetricName(textOf(metric));
  return family === "memory" || words.every((word) => /^(?:idle|end|to|tail|cold)$/.test(word));
}

/** "A latency of 5 ms" is claimed, unless the whole of it is inside a phrase: "at a recall of 0.99". */
function strengthAfterOf({ tokens, link, figure }: Site): Strength {
  const owner = wordsBefore(tokens, link);
  const outer = tokens[skipBack(tokens, link, "word", "article")];
  if (!is(outer, "preposition") || owner.some(isVerb)) return endsInMetric(owner) ? "strong" : "weak";
  const follows =
    says(outer, "at") && figure.unit?.base === "ms" && tokens.slice(0, link).some((token) => is(token, "figure"));
  const claimed = says(outer, "with") || follows ? isResult(figure, owner) : says(outer, "to") && endsInMetric(owner);
  return claimed ? "strong" : "none";
}

function strengthAfterAt({ tokens, at, link, figure, base, after }: Site, opens: boolean): Strength {
  if (isAttributive(after) && !isRate(base)) return "none";
  if (!opens) {
    const peaks = verbOf(tokens[link - 1]?.word ?? "")?.implies !== undefined;
    const bounded = base === "%" && figure.hedge !== "exact";
    const held = base === "ms" && endsInMetric(wordsBefore(tokens, link));
    return peaks || held || ((base === "ms" || bounded) && isResult(figure, after)) ? "strong" : "weak";
  }
  // "At 600 req/s, …" is scope, but not "the slowest, at 9.4 s" or "At just 3 KB, …".
  const explains = link > 1 && (base === "ms" || tokens.slice(0, at).some((token) => is(token, "superlative")));
  return explains ||
    (base === "B" && (namesMetric(after) || says(tokens[at + 2], "it"))) ||
    says(tokens[at - 1], "just", "only")
    ? "weak"
    : "none";
}

function strengthAfterPreposition(site: Site): Strength {
  const { tokens, at, link, figure, base, after } = site;
  const preposition = tokens[link]?.word;
  const lead = skipBack(tokens, link, "adverb");
  const opens = lead < 0 || is(tokens[lead], "break");
  const [attributive, determined] = [isAttributive(after), is(tokens[at - 1], "article")];
  if (preposition === "of") return determined && base === "" ? "none" : strengthAfterOf(site);
  if (preposition === "to" || preposition === "→") {
    if (attributive) return "none";
    return is(tokens[skipBack(tokens, link, "word")], "figure") ? "strong" : base === "" ? "none" : "weak";
  }
  // Nobody offers a load of 1,894 req/s, or sets a delay of 0.61 ms.
  const isOdd =
    base === "ms" ? !Number.isInteger(2 * figure.value) && hasDigits(figure, 2) : isRate(base) && isUnround(figure);
  if (isOdd && !opens && !attributive && says(tokens[link], "at", "with")) return "strong";
  if (base === "") return preposition === "with" && isCounted(after) && !opens ? "weak" : "none";
  switch (preposition) {
    case "at":
      return strengthAfterAt(site, opens);
    case "with":
      if (figure.opener.startsWith("sub") && lead >= 0) return "strong";
      if (attributive || (lead < 0 && determined)) return "none";
      return isResult(figure, after) ? "strong" : opens ? "none" : "weak";
    case "in":
    case "after":
      if (determined || (attributive && base !== "ms")) return "none";
      return base === "ms" && preposition === "in" && !attributive ? "strong" : "weak";
    case "using":
      return base === "B" && (after.length === 0 || isResult(figure, after)) ? "strong" : "none";
    case "from": {
      const end = skip(tokens, at + 1, "word");
      const past = says(tokens[end], "(") ? skip(tokens, end + 1, "word") + 1 : end;
      const to = skipBack(tokens, past + 1, "adverb");
      const paired = says(tokens[to], "to", "→") && baseOf(tokens[skip(tokens, to + 1, "adverb")]) === base;
      return paired || says(tokens[link - 1], "down", "up") ? "strong" : figure.high ? "weak" : "none";
    }
    case "for":
      return isRate(base) && !attributive && !opens ? "weak" : "none";
    case "against":
      return attributive || determined ? "none" : "strong";
    default:
      return "none";
  }
}

/** "3,418 req/s for A and 3,409 for B": the second figure leaves its unit out. */
function repeatsEarlier({ tokens, at, link }: Site): boolean {
  const earlier = tokens.findLastIndex((token, i) => i < at && is(token, "figure"));
  const next = tokens[at + 1];
  const opposed = is(tokens[link], "than") || says(tokens[link], "against");
  if (opposed && !says(tokens[link], "than") && says(next, "for") && !/^[x%]?$/.test(baseOf(tokens[earlier])))
    return true;
  if (earlier < 0 || !is(tokens[link], "and", "than") || next?.kind !== "preposition") return false;
  return !tokens[link - 1]?.figure && says(tokens[skip(tokens, earlier + 1, "word")], next.word);
}

function endsList(tokens: Stretch, and: number): boolean {
  const opening = tokens.findLastIndex((token, i) => i < and && !token.figure && !says(token, ","));
  return is(tokens[opening], "preposition");
}

/** Either side of "87 ms vs 201 ms" or "new 1.8 s vs old 2.5 s". */
function isOpposed({ tokens, at, base }: Site): boolean {
  const [next, previous] = [skip(tokens, at + 1, "word"), skipBack(tokens, at, "word", "possessive")];
  const isVersus = (token: Token | undefined): boolean => says(token, "vs", "vs.", "versus", "against");
  if ((base === "ms" || (isRate(base) && !says(tokens[at - 1], "at"))) && next === at + 1 && isVersus(tokens[next]))
    return baseOf(tokens[skip(tokens, next + 1, "word", "possessive")]) === base;
  const other = tokens[skipBack(tokens, previous, "word")];
  // What a name owns may leave its unit out: "900 req/s against Beta's 450".
  const isAlike =
    base === "" ? is(tokens[at - 1], "possessive") && !/^[x%]?$/.test(baseOf(other)) : baseOf(other) === base;
  return isAlike && isVersus(tokens[previous]) && is(other, "figure");
}

function valueStrength(site: Site, claimed: boolean): Strength {
  const { tokens, at, link, base, after } = site;
  if (isOpposed(site)) return "strong";
  // "At an offered 500 req/s".
  if (says(tokens[link], "offered", "target", "fixed", "constant") && is(tokens[link - 1], "article")) return "none";
  const before = tokens[link];
  if (base === "" && says(before, "against") && repeatsEarlier(site)) return "strong";
  if (is(before, "preposition")) return strengthAfterPreposition(site);
  // The last of "at 100, 500 and 1,000 req/s".
  if (
    is(before, "and") &&
    is(tokens[link - 1], "word") &&
    tokens[link - 1]?.figure?.unit === null &&
    endsList(tokens, link)
  )
    return "none";
  if (is(before, "than") && is(tokens[at - 1], "article") && !endsInMetric(after)) return "none";
  const lead = wordsBefore(tokens, link + 1);
  const governed = isVerb(before) || endsInMetric(lead);
  if (is(before, "word", "figure") && !governed && (claimed || base === "")) return "none";
  // "On files larger than 1 MB", but "with latency under 1 ms".
  const opening = tokens[link - lead.length];
  const inPhrase = is(opening, "preposition") && !lead.some((token) => isVerb(token) && !token.word.endsWith("ing"));
  if (inPhrase && (!endsInMetric(lead) || says(opening, "on", "for", "at", "in"))) return "none";
  if (base === "") {
    if (isCounted(after) || repeatsEarlier(site)) return "strong";
    return governed || says(before, ":") ? "weak" : "none";
  }
  if (isRate(base) || endsInMetric(after) || endsInMetric(lead)) return "strong";
  // "Compresses 1 GB in 2 s": the size is the work, and the time is the claim.
  const holds = /^(?:use|weigh|take|need|consume)$/.test(verbOf(before?.word ?? "")?.root ?? "");
  return (base === "B" && is(before, "word") && !holds) || isAttributive(after) ? "weak" : "strong";
}

/** `claimed` says that the clause has an anchor already. */
export function figureStrength(tokens: Stretch, at: number, figure: WrittenFigure, claimed: boolean): Strength {
  const partitive = says(tokens[at + 1], "of");
  const after = wordsFrom(tokens, partitive ? skip(tokens, at + 2, "article") : at + 1);
  const [base, link] = [baseOf(tokens[at]), skipBack(tokens, at, "article", "adverb")];
  const site = { tokens, at, figure, base, link, after };
  const comparing = comparingWordAfter(tokens, at);
  if (comparing !== undefined) {
    // "On 10x larger inputs".
    const scoped = says(tokens[link], "on", "for", "across") && !endsInMetric(wordsFrom(tokens, comparing + 1));
    if (scoped && !is(tokens[comparing], "gain") && !says(tokens[comparing], "faster", "slower")) return "none";
    const counted = isVerb(tokens[link]) || isCounted(wordsFrom(tokens, comparing + 1));
    if (base !== "" || (says(tokens[comparing], "fewer", "more") && counted)) return "strong";
  }
  if (base !== "" && (says(tokens[link], "by") || (figure.opener === "within" && partitive))) return "strong";
  if (isRelative(base) && (followsChange(site) || leansOnNext(tokens, at) || figure.sign)) return "strong";
  if (base === "%" && says(tokens[at - 1], "another", "extra", "additional") && endsInMetric(after)) return "strong";
  if (base === "x") return factorStrength(site);
  // The hedge is the clause's verb.
  if (base !== "" && /^(?:exceeds|never)$/.test(figure.opener)) return "strong";
  const whole = partitive
    ? namesWhole(tokens, at + 2, true)
    : says(tokens[at + 1], "the") && namesWhole(tokens, at + 1, true);
  return base === "%" && whole ? "strong" : valueStrength(site, claimed);
}
