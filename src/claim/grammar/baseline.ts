import type { Scope } from "../../model.ts";

import { splitWords, stem } from "../../quantity/words.ts";
import { PRONOUNS, SIZED_THINGS } from "../../vocabulary/grammar.ts";
import { verbOf } from "../../vocabulary/verbs.ts";
import { isAnchor } from "./anchors.ts";
import type { Draft } from "./draft.ts";
import { endsInMetric, looksLikeName, namesMetric } from "./phrases.ts";
import { meansAllRivals, readRivals } from "./rivals.ts";
import { isResultFile, phraseEnd, readScope, wordsScope } from "./scope.ts";
import { is, phraseOf, type Stretch, says, skip, spanOf, textOf, withoutGrammar, wordsFrom } from "./stretch.ts";

const STAND_IN = /^(?:equivalents?|counterparts?|ones?|implementations?|versions?|does|did)$/;
const ECHO = /^(?:needs|needed|uses|used|takes|took|requires|manages|achieves|delivers|gets)$/;
const EARLIER = /^(?:previous|prior|last|old|older|earlier|original|previously|ones?|this|these)$/;

const PACKED = /^(?:gzipped|minified|minzipped|compressed|uncompressed|unpacked)$/;
const MANNER = /^(?:single|multi)-?(?:threaded|core)$/;

/** Passes over "that of", "those from" and "it was". */
function skipStandIn(tokens: Stretch, at: number): number {
  const start = skip(tokens, at, "adverb");
  if (says(tokens[start], "that", "those", "what")) {
    const link = skip(tokens, start + 1, "word");
    const passive =
      link === start + 2 && says(tokens[link], "by", "with") && /(?:ed|en|lt|de)$/.test(tokens[start + 1]?.word ?? "");
    return is(tokens[link], "preposition") && (link === start + 1 || passive) ? link + 1 : start + 1;
  }
  return PRONOUNS.has(tokens[start]?.word ?? "") && is(tokens[start + 1], "auxiliary") ? start + 2 : start;
}

/** Gives to the metric what belongs to it, as in "the Vite 7 bundle", and returns the name. */
function nameIn(run: Stretch, draft: Draft): Stretch {
  const known = new Set([...draft.metric, draft.head].flatMap((words) => splitWords(textOf(words)).map(stem)));
  let end = run.length;
  const trailing = (): string =>
    end > 1 && !looksLikeName(run[end - 1]) && !run[end - 1]?.figure ? (run[end - 1]?.word ?? "") : "";
  const repeated = (word: string): boolean =>
    known.has(stem(word)) && (SIZED_THINGS.has(word) || endsInMetric(run.slice(0, end)));
  while (trailing() !== "" && (repeated(trailing()) || STAND_IN.test(trailing()) || ECHO.test(trailing()))) end--;
  // "Than B gzipped" holds for both sides, unless the subject has such a word of its own.
  const shared = (kind: RegExp): boolean => kind.test(trailing()) && !draft.head.some(({ word }) => kind.test(word));
  for (; shared(PACKED) || shared(MANNER); end--) {
    const word = run.slice(end - 1, end);
    if (shared(PACKED)) draft.metric.push(word);
    else draft.trailing.push(wordsScope(word));
  }
  return run.slice(0, end);
}

/** The index of the next name in a list of baselines, if the list goes on at `at`. */
function nextInList(tokens: Stretch, at: number, draft: Draft): number | undefined {
  const comma = says(tokens[at], ",");
  const joined = is(tokens[comma ? at + 1 : at], "and");
  if (!comma && !joined) return undefined;
  const start = skip(tokens, at + Number(comma) + Number(joined), "article");
  const name = wordsFrom(tokens, start);
  const after = tokens[skip(tokens, start + name.length, "adverb", "article")];
  if (name.length === 0 || isAnchor(after) || is(after, "auxiliary")) return undefined;
  if (name.some((token) => !looksLikeName(token) && /(?:s|ed|ing)$/.test(token.word) && verbOf(token.word)))
    return undefined;
  if (name.length > 1 && !name.some(looksLikeName)) return undefined;
  return joined || nextInList(tokens, start + name.length, draft) !== undefined ? start : undefined;
}

/** "With Y" is part of the name where it plainly belongs to this side alone. */
function modifierEnd(tokens: Stretch, at: number, draft: Draft): number {
  const inside = says(tokens[at], "(") ? wordsFrom(tokens, at + 1) : [];
  if (
    inside.length > 0 &&
    says(tokens[at + 1 + inside.length], ")") &&
    !namesMetric(inside) &&
    !says(inside[0], "ignoring", "excluding", "except", "barring") &&
    (inside.length < 3 || inside.some(looksLikeName))
  )
    return at + inside.length + 2;
  if (says(tokens[at], "on") && says(draft.modifier?.[0], "on")) return phraseEnd(tokens, at);
  if (!says(tokens[at], "with", "without", "using")) return at;
  const end = skip(tokens, at + 1, "word", "article");
  const listed = nextInList(tokens, end, draft);
  const oneSided = says(
    draft.head.find((token) => is(token, "preposition") && !token.initial),
    "with",
    "without",
    "using",
  );
  return end > at + 1 && (oneSided || (listed !== undefined && looksLikeName(tokens[listed]))) ? end : at;
}

function readNames(tokens: Stretch, at: number, draft: Draft): number {
  const names: Stretch[] = [];
  let end = at;
  for (let start: number | undefined = at; start !== undefined; start = nextInList(tokens, end, draft)) {
    const all = wordsFrom(tokens, start);
    const per = all.findIndex((token, i) => i > 0 && says(token, "per"));
    const words = per < 0 ? all : all.slice(0, per);
    if (per > 0) draft.metric.push(all.slice(per));
    end = start + all.length;
    if (says(tokens[end], "of") && endsInMetric(words) && is(tokens[skip(tokens, end + 1, "article")], "word")) {
      draft.metric.push(words);
      return readNames(tokens, skip(tokens, end + 1, "article"), draft);
    }
    const modified = modifierEnd(tokens, end, draft);
    names.push(modified > end ? tokens.slice(start, modified) : nameIn(words, draft));
    end = modified;
    if (is(tokens[end], "possessive")) {
      const owned = wordsFrom(tokens, end + 1);
      if (endsInMetric(owned) || draft.form === "share") draft.metric.push(owned);
      // "Go's sync.Map", "the standard library's `json`".
      else if (/\w(?:\.|::|\/)\w/.test(owned[0]?.text ?? "")) names.splice(-1, 1, owned);
      else if (owned.length === 1 && /^\p{Lu}\p{Ll}/u.test(owned[0]?.text ?? ""))
        names.splice(-1, 1, [...words, ...owned]);
      else if (owned[0]?.quoted) names.splice(-1, 1, words.some(looksLikeName) ? [...words, ...owned] : owned);
      else if (owned.length > 0) draft.trailing.push(wordsScope(owned));
      end += 1 + owned.length;
    }
  }
  draft.baseline = { kind: "named", names: names.map(phraseOf) };
  const echo =
    is(tokens[end], "auxiliary") && !is(tokens[skip(tokens, end + 1, "adverb", "article")], "word", "figure");
  return echo ? end + 1 : end;
}

/** "Than on t3.medium": the same subject under other conditions. */
function readOtherScope(tokens: Stretch, at: number, draft: Draft): number {
  const end = phraseEnd(tokens, at);
  const alone = end === at + 1;
  const modifier = draft.head.findLastIndex((token) => says(token, "with"));
  const scope: Scope[] = alone ? [wordsScope(tokens.slice(at, end))] : readScope(tokens.slice(at, end));
  const [lone] = scope;
  if (alone && lone && says(tokens[at], "without") && modifier >= 0) {
    lone.text += ` ${textOf(withoutGrammar(draft.head.slice(modifier + 1, skip(draft.head, modifier + 1, "word", "article"))))}`;
  }
  draft.baseline = { kind: "scope", scope };
  return end;
}

function readBaselineAt(tokens: Stretch, at: number, draft: Draft): number {
  let start = skipStandIn(tokens, at);
  // "Than replaying with B".
  const tool = skip(tokens, start, "word", "article");
  const done = /^\p{Ll}+ing$/u.test(tokens[start]?.text ?? "") && !tokens.slice(start, tool).some(looksLikeName);
  if (done && says(tokens[tool], "with", "using", "via", "through") && looksLikeName(tokens[tool + 1])) start = tool;
  const next = tokens[start + 1];
  const byName =
    (says(tokens[start], "over", "through", "under") && looksLikeName(next)) ||
    says(tokens[start], "with", "from", "using", "for", "via") ||
    (says(tokens[start], "in") && looksLikeName(next) && !isResultFile(next?.text ?? ""));
  if (byName && is(next, "word") && !next?.figure && !says(next, "no")) start++;
  else if (is(tokens[start], "preposition")) return readOtherScope(tokens, start, draft);
  const end = skip(tokens, start, "article", "word", "adverb");
  const words = withoutGrammar(tokens.slice(start, end));
  if (words.length === 0) {
    const span = spanOf(tokens.slice(at - 1, at));
    draft.doubt = { message: "The comparison does not go on to say with what.", hint: "Name the baseline.", span };
    return start;
  }
  // "Of each other": the subject names both sides.
  if (/^(?:each other|one another)$/.test(textOf(words))) return end;
  // "Its throughput at 256 connections".
  if (says(tokens[start], "its", "their") && endsInMetric(words) && is(tokens[end], "preposition")) {
    if (draft.metric.length === 0) draft.metric.push(words);
    return readOtherScope(tokens, end, draft);
  }
  if (meansAllRivals(words)) {
    const whole = says(tokens[end], "of") ? skip(tokens, end + 1, "article", "word") : end;
    draft.baseline = { kind: "best", phrase: phraseOf(tokens.slice(start, whole)) };
    readRivals(tokens.slice(start, whole), draft);
    return whole;
  }
  if (EARLIER.test(words[0]?.word ?? "") && !words.some(looksLikeName)) {
    draft.baseline = { kind: "scope", scope: [wordsScope(words)] };
    return end;
  }
  return readNames(tokens, skip(tokens, start, "article", "adverb"), draft);
}

/** Reads what follows "than", and returns the index after it. */
export function readBaseline(tokens: Stretch, at: number, draft: Draft): number {
  const end = readBaselineAt(tokens, at, draft);
  if (end > at) draft.parts.baseline = spanOf(tokens.slice(Math.max(0, at - 1), end));
  return end;
}
