import { BENCHMARK_WORDS, POSITIONS, WINNING } from "../../vocabulary/grammar.ts";
import { isActivity, verbOf } from "../../vocabulary/verbs.ts";
import { readBaseline } from "./baseline.ts";
import type { Draft } from "./draft.ts";
import type { WrittenFigure } from "./figure.ts";
import { comparingWordAfter, isClippedRatio, leansOnNext, namesWhole } from "./figure-strength.ts";
import { endsInMetric, looksLikeName, namesMetric } from "./phrases.ts";
import { isClassOfProducts, isKindOfProduct, meansAllRivals, readRivals } from "./rivals.ts";
import { wordsScope } from "./scope.ts";
import { is, phraseOf, type Stretch, says, skip, wordsFrom } from "./stretch.ts";

/** Takes the words at `at` as the metric's phrase, and returns the index after them. */
function takeMetric(tokens: Stretch, at: number, draft: Draft): number {
  const words = wordsFrom(tokens, at);
  if (words.length > 0) draft.metric.push(words);
  return at + words.length;
}

/** "2x the throughput of B", "half B's memory", "3x that of B". */
function readShare(tokens: Stretch, at: number, draft: Draft): number {
  draft.form = "share";
  draft.sense = { direction: "higher" };
  const start = skip(tokens, says(tokens[at], "of") ? at + 1 : at, "article");
  const owned = is(tokens[skip(tokens, start, "word")], "possessive") || says(tokens[start], "that", "those", "what");
  if (owned) return readBaseline(tokens, start, draft);
  // "Half the time B needs".
  const words = wordsFrom(tokens, start);
  // "Twice the other parsers" is ahead of them in whatever was measured.
  if (isClassOfProducts(words.at(-1)) && meansAllRivals(words) && !says(tokens[start + words.length], "of", "as")) {
    [draft.sense, draft.contested] = [{ direction: "better" }, true];
    return readBaseline(tokens, start, draft);
  }
  const name = words.findIndex((token, i) => i > 0 && looksLikeName(token) && endsInMetric(words.slice(0, i)));
  const echo = Number(is(tokens[start + words.length], "auxiliary"));
  const verb = Number(!echo && name < words.length - 1 && verbOf(words.at(-1)?.word ?? "")?.kind === "light");
  if (name > 0 && echo + verb > 0) {
    draft.metric.push(words.slice(0, name));
    draft.baseline = { kind: "named", names: [phraseOf(words.slice(name, words.length - verb))] };
    return start + words.length + echo;
  }
  // "P99 is 1.2x of baseline": the metric has been named, and what follows is the other side.
  const isSide = says(tokens[at], "of") && namesMetric(draft.head) && words.length > 0 && !namesMetric(words);
  if (isSide && !says(tokens[start + words.length], "of")) return readBaseline(tokens, start, draft);
  // "90% of Beta throughput".
  const rival = words.slice(0, -1);
  const isSpeed = says(words.at(-1), "throughput", "performance", "speed");
  if (isSpeed && rival.length > 0 && rival.every(looksLikeName) && !says(tokens[start + words.length], "of", "as")) {
    draft.metric.push(words.slice(-1));
    draft.baseline = { kind: "named", names: [phraseOf(rival)] };
    return start + words.length;
  }
  const end = takeMetric(tokens, start, draft);
  const passive = says(tokens[end], "by") && /ed$/.test(tokens[end - 1]?.word ?? "");
  if (passive) draft.metric = [tokens.slice(start, end - 1)];
  if (says(tokens[end], "of", "as") || passive) return readBaseline(tokens, end + 1, draft);
  // "24% of its original size" is no comparison with a rival.
  if (says(tokens[start - 1], "its", "their") || says(words[0], "original"))
    draft.baseline = { kind: "scope", scope: [wordsScope(words)] };
  return end;
}

/** From the comparing word on: "lower p99 overhead", "as fast as B", "reduction in latency". */
function readComparing(tokens: Stretch, at: number, draft: Draft): number {
  const token = tokens[at];
  const position = POSITIONS.get(token?.word ?? "");
  if (position) {
    [draft.sense, draft.contested] = [position, true];
    return readBaseline(tokens, at + 1, draft);
  }
  if (token?.sense) [draft.sense, draft.comparing] = [token.sense, token.word];
  if (is(token, "gain") && says(tokens[at + 1], "in", "of")) {
    const start = skip(tokens, at + 2, "article");
    const measured = namesMetric(wordsFrom(tokens, start)) || token?.sense?.direction === "lower";
    if (measured) return takeMetric(tokens, start, draft);
  }
  const end = takeMetric(tokens, at + 1, draft);
  return is(token, "equative") && says(tokens[end], "as") ? readBaseline(tokens, end + 1, draft) : end;
}

function readFigureCore(tokens: Stretch, at: number, figure: WrittenFigure, draft: Draft): number {
  draft.figure = figure;
  const base = figure.unit?.base;
  const next = tokens[at + 1];
  if (figure.opener === "within" && says(next, "of")) {
    draft.form = "parity";
    if (base !== "%" && base !== "x") {
      const hint = 'Give the margin in percent or as a factor: "within 5% of", "within 2x of".';
      draft.doubt = { message: "A parity's margin must be a percentage or a factor.", hint, span: figure.span };
    }
    return readBaseline(tokens, at + 2, draft);
  }
  const comparing = comparingWordAfter(tokens, at);
  if (comparing !== undefined || leansOnNext(tokens, at)) {
    draft.form = "comparison";
    if (comparing === undefined) return at + 1;
    // "50% as fast as" is half the speed, not half as much again.
    if (is(tokens[comparing], "equative") && base === "%") draft.form = "share";
    if (comparing > at + 1) draft.metric.push(tokens.slice(at + 1, comparing));
    return readComparing(tokens, comparing, draft);
  }
  if (isClippedRatio(tokens, at)) {
    [draft.form, draft.sense] = ["share", { direction: "higher" }];
    return readBaseline(tokens, at + 1, draft);
  }
  const verb = verbOf(tokens[at - 1]?.word ?? "");
  const lost =
    verb?.root === "cost" && says(wordsFrom(tokens, skip(tokens, at + 2, "article")).at(-1), "throughput", "speed");
  const cut = base === "%" && (verb?.sense?.direction === "lower" || lost);
  const changed = cut || says(tokens[at - 1], "by") || (says(tokens[at - 1], "in") && !says(next, "of", "the"));
  const multiplies = !changed && (base === "x" ? is(next, "article", "word") : base === "%" && says(next, "the"));
  const divides = says(next, "of") && (base === "x" || (base === "%" && namesWhole(tokens, at + 2, true))) && !changed;
  if (multiplies || divides || (base === "x" && says(next, "that"))) return readShare(tokens, at + 1, draft);
  return takeMetric(tokens, says(next, "of") ? skip(tokens, at + 2, "article") : at + 1, draft);
}

function readSuperlative(tokens: Stretch, at: number, draft: Draft): number {
  const token = tokens[at];
  draft.form = "superlative";
  if (token?.sense) [draft.sense, draft.comparing] = [token.sense, token.word];
  draft.baseline = { kind: "best" };
  draft.contested = WINNING.has(token?.word ?? "") || token?.word.endsWith("winner");
  // What is won is a number of cases, or all of them.
  if (says(token, "wins", "won")) return at + 1;
  const words = wordsFrom(tokens, at + 1);
  // "The lowest latency" names a metric, and "the fastest parser" names the rivals.
  const namesKind = draft.sense?.family !== undefined || /^(?:faster|slower)$/.test(draft.sense?.direction ?? "");
  const owned =
    (!BENCHMARK_WORDS.has(words.at(-1)?.word ?? "") && isActivity(words.at(-1)?.word ?? "")) ||
    draft.head.some((token) => says(token, "has", "have", "had"));
  if (
    (namesKind || isKindOfProduct(words.at(-1)?.word ?? "")) &&
    !owned &&
    !namesMetric(words.slice(-1)) &&
    !/^(?:payload|output|file)s?$/.test(words.at(-1)?.word ?? "")
  ) {
    readRivals(words, draft);
  } else {
    takeMetric(tokens, at + 1, draft);
  }
  return at + 1 + words.length;
}

/** Reads the anchor at `at` with the words bound to it, and returns the index after them. */
export function readCore(tokens: Stretch, at: number, draft: Draft): number {
  const token = tokens[at];
  if (token?.figure) return readFigureCore(tokens, at, token.figure, draft);
  if (is(token, "superlative")) return readSuperlative(tokens, at, draft);
  draft.form = is(token, "comparative", "contest") ? "comparison" : "parity";
  if (is(token, "contest", "parity-with")) {
    if (token?.sense) [draft.sense, draft.contested] = [token.sense, true];
    return readBaseline(tokens, at + 1, draft);
  }
  const end = readComparing(tokens, at, draft);
  return is(token, "parity") &&
    says(tokens[end], "as", "to", "with") &&
    !(says(tokens[end], "to") && isActivity(tokens[end + 1]?.word ?? ""))
    ? readBaseline(tokens, end + 1, draft)
    : end;
}
