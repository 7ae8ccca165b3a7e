// What follows a claim's core: its baseline, its scope, and late words for its metric.
import { readMetricName } from "../../quantity/metric.ts";
import { familyOf } from "../../vocabulary/results.ts";
import { verbOf } from "../../vocabulary/verbs.ts";
import { isAnchor } from "./anchors.ts";
import { readBaseline } from "./baseline.ts";
import type { Draft } from "./draft.ts";
import { endsInMetric, isAboutBenchmark, looksLikeName } from "./phrases.ts";
import { meansAllRivals, readRivals } from "./rivals.ts";
import { phraseEnd, readScope, wordsScope } from "./scope.ts";
import { is, phraseOf, type Stretch, says, skip, spanOf, textOf, withoutGrammar, wordsFrom } from "./stretch.ts";
import type { Token } from "./tokens.ts";

/** An adverb is grammar, but for the few that say something. */
export function readAdverb(token: Token, draft: Draft): void {
  if (token.kind === "qualifier") draft.implied.push("idle");
  if (says(token, "always")) draft.leading.push({ kind: "every", name: null, ...phraseOf([token]) });
  if (says(token, "on average", "overall", "in total", "typically", "usually", "generally")) draft.summary = token;
  if (says(token, "slightly", "marginally", "a bit", "a little")) draft.slight = true;
  if (draft.form === "parity" && says(token, "almost", "nearly")) draft.slight = true;
}

/** "On latency", "at p99", "in requests per second": a phrase that names the metric and not a scope. */
function namesTheMetric(phrase: Stretch, draft: Draft): boolean {
  const words = withoutGrammar(phrase.filter((token) => !is(token, "preposition")));
  if (is(phrase[0], "preposition") && !says(phrase[0], "on", "in", "at", "for", "in terms of", "by")) return false;
  if (says(phrase[0], "in terms of")) return true;
  if (
    !endsInMetric(words) ||
    phrase.some(
      (token) => token.figure || token.word.includes("(") || says(token, "a", "an", "every", "all", "the same"),
    )
  )
    return false;
  const { family, statistic, words: others } = readMetricName(textOf(words));
  if (family === null)
    return statistic === null ? says(words.at(-1), "disk", "gzipped", "minified", "performance") : others.length === 0;
  if (draft.metric.some((run) => readMetricName(textOf(run)).family !== null)) return false;
  const measure = familyOf(family)?.measure;
  const base = draft.figure?.unit?.base;
  if (draft.form === "value") return base === "ms" ? measure === "time" : base === "B" && measure === "size";
  const speed = draft.sense?.direction === "faster" || draft.sense?.direction === "slower";
  return !speed || measure === "time" || measure === "rate";
}

/** Gives a phrase to the metric or to `scopes`. */
export function placePhrase(phrase: Stretch, draft: Draft, scopes: Draft["leading"]): void {
  if (namesTheMetric(phrase, draft))
    draft.metric.push(withoutGrammar(phrase.filter((token) => !is(token, "preposition"))));
  else scopes.push(...readScope(phrase));
}

/** Whether the words that end at `end` are the opening of the next claim. */
function opensNextClaim(tokens: Stretch, end: number): boolean {
  const next = skip(tokens, end, "article", "adverb", "auxiliary", "possessive");
  const linked =
    says(tokens[next], "of") ||
    (says(tokens[next], "at", "in") &&
      verbOf(tokens[next - 1]?.word ?? "")?.kind === "light" &&
      !says(tokens[next - 1], "run", "runs"));
  return isAnchor(tokens[linked ? skip(tokens, next + 1, "adverb") : next]);
}

function takesBaseline(tokens: Stretch, at: number, draft: Draft): boolean {
  if (draft.form === "value" || draft.baseline) return false;
  if (is(tokens[at], "than")) return !isAnchor(tokens[at + 1]);
  if (says(tokens[at - 1], "alternative", "replacement") && says(tokens[at], "to", "for")) return true;
  if (!says(tokens[at], "over", "against") || tokens[at + 1]?.figure) return false;
  return !is(tokens[skip(tokens, at + 1, "word", "article", "preposition", "adverb")], "than");
}

/** "Of the nine configurations", "among A, B and C". */
function readField(tokens: Stretch, at: number, draft: Draft): number {
  if (looksLikeName(tokens[at + 1])) return readBaseline(tokens, at + 1, draft);
  const end = phraseEnd(tokens, at);
  const field = tokens.slice(at + 1, end);
  draft.baseline = { kind: "best", phrase: phraseOf(field) };
  readRivals(field, draft);
  return end;
}

/** "3,400 req/s for B" names its subject last. */
function namesLateSubject(phrase: Stretch, draft: Draft): boolean {
  const name = phrase.slice(1);
  if (draft.form !== "value" || name.length === 0 || !name.every((token) => is(token, "word"))) return false;
  if (draft.side === "rival") return draft.subject === undefined && says(phrase[0], "for", "with", "in", "from");
  return says(phrase[0], "for") && draft.subject === undefined && looksLikeName(name[0]) && !meansAllRivals(name);
}

function readPhrase(tokens: Stretch, at: number, draft: Draft): number | undefined {
  const figure = tokens[skip(tokens, at + 1, "adverb")];
  if (
    says(tokens[at], "by") &&
    is(figure, "figure") &&
    figure?.figure &&
    draft.form === "comparison" &&
    !draft.figure
  ) {
    draft.figure = figure.figure;
    return tokens.indexOf(figure) + 1;
  }
  const within = says(tokens[at], "to") ? at + 1 : at;
  const margin = says(tokens[within], "within") ? tokens[within + 1]?.figure : undefined;
  if (draft.form === "parity" && !draft.figure && margin?.unit?.base === "%") {
    draft.figure = { ...margin, hedge: "at-most" };
    return within + 2;
  }
  if (draft.form === "superlative" && says(tokens[at], "of", "among", "out of")) return readField(tokens, at, draft);
  const end = phraseEnd(tokens, at);
  if (end === at + 1 || opensNextClaim(tokens, end)) return undefined;
  const phrase = tokens.slice(at, end);
  if (namesLateSubject(phrase, draft)) draft.subject = phrase.slice(1);
  else placeTrailing(phrase, draft);
  return end;
}

function placeTrailing(phrase: Stretch, draft: Draft): void {
  const before = draft.trailing.length;
  placePhrase(phrase, draft, draft.trailing);
  if (draft.trailing.length === before) return;
  const { start, end } = spanOf(phrase);
  draft.parts.trailing = { start: draft.parts.trailing?.start ?? start, end };
}

/** A bracket with no claim in it holds scope, a statistic or a remark. */
function readBracket(tokens: Stretch, at: number, draft: Draft): number | undefined {
  const close = tokens.findIndex((token, i) => i > at && says(token, ")", "]"));
  const inside = tokens.slice(at + 1, close);
  if (close < 0 || inside.some(isAnchor)) return undefined;
  // "(46M vs 34M cycles)" gives the two values, and names no baseline.
  if (inside[0]?.figure && is(inside[1], "than") && inside[2]?.figure) return close + 1;
  const remark = inside.some((token) => is(token, "auxiliary", "negation") || says(token, "see"));
  if ((remark || inside.length > 4) && !is(inside[0], "preposition")) {
    if (remark) draft.remarks.push(inside);
    else draft.trailing.push(wordsScope(inside, "label"));
    return close + 1;
  }
  for (let start = 0; start < inside.length; ) {
    const end = is(inside[start], "than") ? readBaseline(inside, start + 1, draft) : phraseEnd(inside, start);
    const token = inside[start];
    if (token && is(token, "adverb", "qualifier")) readAdverb(token, draft);
    const separator = is(token, "break", "and", "adverb", "qualifier");
    const phrase = inside.slice(start, end);
    // "(test)" may be a row's label as well as a word for the benchmark.
    if (is(token, "word") && isAboutBenchmark(phrase)) draft.trailing.push(wordsScope(phrase, "context"));
    else if (!separator && !is(token, "than")) placePhrase(phrase, draft, draft.trailing);
    start = separator ? start + 1 : Math.max(end, start + 1);
  }
  return close + 1;
}

/** "On Linux and macOS": more scope, unless a verb or a claim shows that a new clause has begun. */
function continuesScope(tokens: Stretch, at: number, draft: Draft): boolean {
  const end = phraseEnd(tokens, at);
  const words = tokens.slice(at, end);
  const verb =
    words.some((token) => !looksLikeName(token) && verbOf(token.word)?.certain) || is(tokens[end], "auxiliary");
  const rest = tokens.slice(end, skip(tokens, end, "word", "article", "preposition", "adverb") + 1);
  return (
    draft.parts.trailing?.end === tokens[at - 2]?.end &&
    is(tokens[at], "word", "article", "preposition") &&
    !verb &&
    !rest.some(isAnchor)
  );
}

/** "On tests that do real work": a clause with no comma and no claim restricts the scope that it follows. */
function readRelativeClause(tokens: Stretch, at: number, draft: Draft): number | undefined {
  const end = skip(tokens, at + 1, "word", "article", "auxiliary", "adverb");
  if (draft.parts.trailing?.end !== tokens[at - 1]?.end || end === at + 1 || isAnchor(tokens[end])) return undefined;
  draft.trailing.push(wordsScope(tokens.slice(at + 1, end).filter((token) => is(token, "word"))));
  return end;
}

function readPart(tokens: Stretch, at: number, draft: Draft): number | undefined {
  const token = tokens[at];
  if (token === undefined) return undefined;
  if (is(token, "adverb", "qualifier")) {
    if (isAnchor(tokens[skip(tokens, at, "adverb")])) return undefined;
    readAdverb(token, draft);
    return at + 1;
  }
  // "The fastest parser is A", "Fastest: A".
  if (
    (is(token, "auxiliary") || (says(token, ":") && looksLikeName(tokens[at + 1]))) &&
    draft.form === "superlative" &&
    !draft.subject &&
    !draft.parts.verb
  ) {
    // "The lowest latency is achieved by A".
    const start = /ed$/.test(tokens[at + 1]?.word ?? "") && says(tokens[at + 2], "by", "with") ? at + 3 : at + 1;
    const name = wordsFrom(tokens, start);
    if (name.length === 0 || (name.length > 1 && !looksLikeName(name[0]))) return undefined;
    draft.subject = name;
    return start + name.length;
  }
  if (takesBaseline(tokens, at, draft)) return readBaseline(tokens, at + 1, draft);
  if (is(token, "preposition")) return readPhrase(tokens, at, draft);
  // "Slower (about 15%)", "faster, around 2x".
  const late = tokens[at + 1];
  const closed = !tokens[at + 2] || says(tokens[at + 2], ")", ".", ";");
  if (
    says(token, "(", ",") &&
    draft.form === "comparison" &&
    !draft.figure &&
    is(late, "figure") &&
    closed &&
    /^[x%]$/.test(late?.figure?.unit?.base ?? "")
  ) {
    draft.figure = late?.figure;
    return says(token, "(") ? at + 3 : at + 2;
  }
  if (says(token, "that", "whose") && is(tokens[at - 1], "word")) return readRelativeClause(tokens, at, draft);
  if (says(token, "(", "[")) return readBracket(tokens, at, draft);
  if (says(token, ",")) {
    const next = skip(tokens, at + 1, "adverb");
    const goesOn =
      is(tokens[next], "preposition", "than", "qualifier") || tokens[next] === undefined || says(tokens[next], ".");
    if (goesOn) return readPart(tokens, at + 1, draft);
  }
  const listed = is(token, "and") || (says(token, ",") && is(tokens[skip(tokens, at + 1, "word")], "and"));
  if (is(token, "word") || (listed && continuesScope(tokens, at + 1, draft))) {
    const start = listed ? at + 1 : at;
    const end = phraseEnd(tokens, start);
    if (opensNextClaim(tokens, end)) return undefined;
    const count = draft.trailing.length;
    placeTrailing(tokens.slice(start, end), draft);
    const added = draft.trailing[count];
    if (listed && added?.kind === "words") added.listed = true;
    return end;
  }
  return undefined;
}

/** Reads from `at` for as long as the words belong to this claim, and returns the index after them. */
export function readTail(tokens: Stretch, at: number, draft: Draft): number {
  let end = at;
  for (let next = readPart(tokens, end, draft); next !== undefined && next > end; next = readPart(tokens, end, draft))
    end = next;
  return end;
}
