import type { Scope, ScopeRole } from "../../model.ts";
import { isRate } from "../../quantity/units.ts";
import { byPhrase, CONDITION_WORDS } from "../../vocabulary/results.ts";
import { isActivity } from "../../vocabulary/verbs.ts";
import type { WrittenFigure } from "./figure.ts";
import { isAboutBenchmark, looksLikeName } from "./phrases.ts";
import { is, phraseOf, type Stretch, says, skip, textOf, withoutGrammar } from "./stretch.ts";
import type { Token } from "./tokens.ts";

const CONDITIONS = byPhrase(CONDITION_WORDS);
const RESULT_FILE = /\S\.(?:csv|tsv|jsonl?|ndjson|md|txt|log|out|xlsx|jtl)$/i;
const ROW_NOUNS =
  /^(?:file|row|input|case|test|run|benchmark|quer(?:y|ie)|level|size|condition|measurement|comparison|result|load)s?$/;
const DIMENSIONS = /^(?:size|length|count|depth|width|shape|type|kind)s?$/;
const COUNTED = /^(?:test|different|(?:benchmark|test|case|workload|scenario)s?)$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
/** These turn the meaning of their phrase, so they stay in its text. */
const KEPT = ["without", "except", "excluding", "before", "after", "depending on", "on top of"];

export const isResultFile = (path: string): boolean => RESULT_FILE.test(path);

/** The checker passes over "over", "under" and signs, and would take "over 1 KB" for the row of 1 KB itself. */
function withPlainBound(token: Token): Token {
  const { figure, text } = token;
  const bound = /\b(?:over|under) |[<>≤≥]=? ?/i;
  if (!figure?.hedge.startsWith("at-") || !bound.test(text)) return token;
  const strict = figure.hedge === "at-least" ? "more than" : "less than";
  return { ...token, text: text.replace(bound, `${figure.exclusive ? strict : figure.hedge.replace("-", " ")} `) };
}

export const wordsScope = (run: Stretch, role: ScopeRole = "scope"): Scope => ({
  kind: "words",
  role,
  ...phraseOf(run.map(withPlainBound)),
});

const isCount = (token: Token | undefined): boolean => is(token, "word") && token?.figure?.unit === null;

/** An article after a noun opens another phrase, but one after "all" or a verb goes on with this one. */
function nounPhraseEnd(tokens: Stretch, from: number, opening: number): number {
  let end = from;
  while (is(tokens[end], "word", "article", "possessive")) {
    const before = tokens[end - 1];
    const governed = says(before, "all", "half") || before?.word.endsWith("ing") || says(tokens[opening], "to");
    if (is(tokens[end], "article") && is(before, "word") && !governed) break;
    end++;
  }
  return end;
}

/** The index after the phrase that the preposition at `at` opens. */
export function phraseEnd(tokens: Stretch, at: number): number {
  const clause = says(tokens[at], "when", "while", "once", "where", "after");
  let end = at + 1;
  for (;;) {
    end = clause
      ? skip(tokens, end, "word", "article", "possessive", "auxiliary", "negation")
      : nounPhraseEnd(tokens, end, at);
    const joined = skip(tokens, says(tokens[end], ",", "=") ? end + 1 : end, "and");
    const listed =
      joined > end &&
      is(tokens[joined], "word") &&
      tokens[joined]?.figure &&
      (isCount(tokens[end - 1]) || says(tokens[end], "="));
    const next = skip(tokens, end + 1, "article");
    if (listed) end = joined;
    else if (says(tokens[end], "of") && is(tokens[next], "word")) end = next;
    // "JSON to CSV" is one case, and another than "CSV to JSON".
    else if (
      says(tokens[end], "to") &&
      looksLikeName(tokens[end - 1]) &&
      looksLikeName(tokens[end + 1]) &&
      !tokens[end + 1]?.figure
    )
      end++;
    else if (end === at + 1 && is(tokens[end], "adverb") && is(tokens[end + 1], "word", "article")) end++;
    else return end;
  }
}

export const conditionOf = (phrase: string): string | undefined =>
  CONDITIONS.get(phrase) ?? CONDITIONS.get(phrase.replace(/s$/, "")) ?? CONDITIONS.get(`${phrase}s`);

const conditionNamed = (run: Stretch): string | undefined => conditionOf(textOf(run).toLowerCase());

function numericScope(name: string, figures: WrittenFigure[], run: Stretch): Scope {
  const inBase = (value: number): number => value * (figures.at(-1)?.unit?.scale ?? 1);
  const [{ value, high, hedge, exclusive } = { value: 0, high: null, hedge: "exact", exclusive: false }] = figures;
  const step = exclusive ? 1 : 0;
  const between = (low: number, top: number): Scope => ({ kind: "between", name, low, high: top, ...phraseOf(run) });
  if (figures.length === 1 && high !== null) return between(inBase(value), inBase(high));
  if (hedge === "at-least") return between(inBase(value) + step, Number.POSITIVE_INFINITY);
  if (hedge === "at-most" || hedge === "up-to") return between(0, inBase(value) - step);
  if (hedge === "about") return between(inBase(value * 0.9), inBase(value * 1.1));
  return { kind: "equals", name, values: figures.map((figure) => inBase(figure.value)), ...phraseOf(run) };
}

/** "Concurrency 64", "1,000 virtual users", "a single client", "600 req/s". */
function readLoad(words: Stretch, preposition: string, run: Stretch): Scope[] | undefined {
  const [, short] = /^(?:c=?|C=|[cC]oncurrency=)(\d{1,7})$/.exec(textOf(words)) ?? [];
  if (short) return [{ kind: "equals", name: "concurrency", values: [Number(short)], ...phraseOf(run) }];
  const figures = words.flatMap((token) => token.figure ?? []);
  const rest = words.filter((token) => !token.figure && is(token, "word") && !says(token, "single", "load", "same"));
  const [first] = figures;
  const unit = figures.at(-1)?.unit;
  if (unit && isRate(unit.base) && unit.base !== "B/s") {
    const offered = rest.every((token) =>
      /^(?:offered|target|fixed|constant|sustained|load|rate|arrival|request|request rate)$/.test(token.word),
    );
    // A rate that something scales to is a result, and no load.
    if (preposition === "to") return [wordsScope(run, "context")];
    return offered ? [numericScope("rate", figures, run)] : undefined;
  }
  const single = first === undefined && words.some((token) => says(token, "single"));
  if ((first === undefined && !single) || figures.some((figure) => figure.unit || !Number.isInteger(figure.value)))
    return undefined;
  const scope: Scope = single
    ? { kind: "equals", name: "concurrency", values: [1], ...phraseOf(run) }
    : numericScope("concurrency", figures, run);
  if (rest.length === 1 && says(rest[0], "offered")) return [numericScope("rate", figures, run)];
  if (rest.length === 0)
    return preposition === "at" && words.every((token) => token.figure || !is(token, "word")) ? [scope] : undefined;
  if (
    conditionNamed(rest) === "concurrency" ||
    (says(rest[0], "concurrent", "parallel", "simultaneous") && rest.length === 2)
  )
    return [scope];
  const counted = words[0]?.figure !== undefined && conditionNamed(rest.slice(-1)) === "concurrency";
  const described = rest.slice(0, -1).filter((token) => !says(token, "concurrent", "parallel", "simultaneous"));
  return counted ? [scope, wordsScope(described)] : undefined;
}

/** "Above 1000 rows", "100+ files", "inputs under 1 KB". */
function readBound(words: Stretch, run: Stretch): Scope[] | undefined {
  // "Size 10 to 20", "size 10 and 20".
  const [axis, ...values] = words.filter((token) => is(token, "word", "figure"));
  const listed = values.flatMap((token) => (token.figure?.unit === null ? token.figure : []));
  const isList = listed.length === values.length && (listed.length > 1 || Boolean(listed[0]?.high));
  if (axis && !axis.figure && !looksLikeName(axis) && isList) return [numericScope(axis.word, listed, run)];
  const at = words.findIndex(
    ({ figure }) => figure && (figure.high !== null || (figure.hedge !== "exact" && figure.hedge !== "about")),
  );
  const figure = words[at]?.figure;
  const noun = words[at + 1];
  if (!figure || (figure.unit ? figure.unit.base !== "B" : !noun || at + 2 < words.length)) return undefined;
  const rest = words.filter((token, i) => i !== at && (figure.unit !== null || token !== noun));
  const bound = numericScope(figure.unit ? "size" : (noun?.word ?? ""), [figure], run);
  return isAboutBenchmark(rest) ? [bound] : [bound, wordsScope(rest)];
}

/** "Every concurrency", "all three datasets", "every streaming scenario". */
function readEvery(words: Stretch, run: Stretch): Scope[] {
  const nouns = words
    .slice(1)
    .filter((token) => is(token, "word") && !isCount(token) && !says(token, "tested", "measured", "single"));
  const length = conditionNamed(nouns.slice(-2)) && nouns.length > 1 ? 2 : 1;
  const named = conditionNamed(nouns.slice(-length)) ?? (says(nouns[0], "load", "loads") ? "concurrency" : undefined);
  const narrowing = looksLikeName(nouns.at(-1)) ? nouns : nouns.slice(0, says(nouns[0], "load") ? 0 : -length);
  const every: Scope = { kind: "every", name: named ?? null, ...phraseOf(run) };
  // In "all prompt lengths" the first noun says what varies, and leaves nothing out.
  const role = DIMENSIONS.test(nouns.at(-1)?.word ?? "") && !narrowing.some(looksLikeName) ? "context" : "scope";
  const scopes = isAboutBenchmark(narrowing) ? [every] : [every, wordsScope(narrowing, role)];
  // "All reads" leaves out the writes, while "every input" leaves out nothing.
  const noun = nouns.at(-1);
  if (named || !noun || narrowing.includes(noun) || ROW_NOUNS.test(noun.word)) return scopes;
  return [...scopes, wordsScope([noun], isActivity(noun.word) ? "scope" : "context")];
}

/** Reads one phrase, with or without its preposition. A phrase that narrows nothing gives no scope. */
export function readScope(phrase: Stretch): Scope[] {
  const preposition = is(phrase[0], "preposition") ? (phrase[0]?.word ?? "") : "";
  if (preposition === "up to") {
    const capped = phrase
      .slice(1)
      .map((token): Token => (token.figure ? { ...token, figure: { ...token.figure, hedge: "up-to" } } : token));
    const words = withoutGrammar(capped);
    return readLoad(words, preposition, phrase) ?? readBound(words, phrase) ?? [wordsScope(phrase)];
  }
  const [, count, noun] = phrase;
  // "Under 1000 rows" is a bound, while "under 64 connections" is a load and "over 10 runs" a count.
  if (
    preposition === "under" &&
    count?.figure &&
    noun &&
    !conditionNamed(phrase.slice(2)) &&
    !readLoad(phrase.slice(1), "at", phrase)
  ) {
    const figure = { ...count.figure, hedge: "at-most" as const, exclusive: true };
    return readBound([{ ...count, figure }, ...phrase.slice(2)], phrase) ?? [wordsScope(phrase)];
  }
  if (preposition === "across" && says(phrase.at(-1), "board"))
    return [{ kind: "every", name: null, ...phraseOf(phrase) }];
  // "Including on Linux" leaves nothing out.
  if (preposition === "including") return [];
  if (KEPT.includes(preposition)) return [wordsScope(phrase)];
  const run = preposition ? phrase.slice(1) : phrase;
  const words = withoutGrammar(run);
  const [first] = words;
  if (says(run[0], "both")) return readScope([...phrase.slice(0, preposition ? 1 : 0), ...run.slice(1)]);
  // "The test benchmark" may be the one called "test".
  const labelled = words.length === 2 && says(run[0], "the") && says(words[1], "benchmark");
  if (isAboutBenchmark(words)) return labelled ? [wordsScope(words.slice(0, 1), "context")] : [];
  // "On the same machine" says that the sides were treated alike.
  if (
    /^(?:the same|identical)$/.test(first?.word ?? "") &&
    words.slice(1).every((one) => !one.figure && !looksLikeName(one))
  )
    return [wordsScope(words, "context")];
  // "Across 49 test cases" says how many rows there are.
  const isCounted = isCount(first) && words.length > 1 && words.slice(1).every(({ word }) => COUNTED.test(word));
  if (preposition === "across" && isCounted) return [];
  const universal =
    says(first, "every", "all", "each", "any") && !says(run[0], "the") && !says(words.at(-1), "cores", "core", "cpus");
  if (universal && preposition !== "with" && preposition !== "using") return readEvery(words, run);
  if (preposition === "regardless of" || preposition === "whatever")
    return [{ kind: "every", name: conditionNamed(words) ?? null, ...phraseOf(run) }];
  const load = readLoad(words, preposition, run);
  if (load) return load;

  const bounded = readBound(words, run);
  if (bounded) return bounded;

  const others = (taken: Stretch): Scope[] => {
    const rest = words.filter((token) => is(token, "word") && !taken.includes(token));
    return isAboutBenchmark(rest.filter((token) => !says(token, "file", "dated"))) ? [] : [wordsScope(rest)];
  };
  const date = words.find((token) => DATE.test(token.text));
  if (date) return [{ kind: "equals", name: "date", values: [date.text], ...phraseOf(run) }, ...others([date])];
  if (says(first, "version", "release") && words.length === 2 && /^v?\d/.test(words[1]?.word ?? "")) {
    return [{ kind: "equals", name: "version", values: [words[1]?.text ?? ""], ...phraseOf(run) }];
  }
  // "On twitter.json" names an input; only "in" and "from" name the file of results.
  const file = /^(?:in|from|according to)$/.test(preposition)
    ? words.find((token) => isResultFile(token.text))
    : undefined;
  return file ? [{ kind: "file", ...phraseOf([file]) }, ...others([file])] : [wordsScope(run)];
}
