import { GAINS, PRONOUNS, SIZED_THINGS } from "../../vocabulary/grammar.ts";
import { isActivity, verbOf } from "../../vocabulary/verbs.ts";
import type { Draft } from "./draft.ts";
import { endsInMetric, findName, isAboutBenchmark, looksLikeName } from "./phrases.ts";
import { isKindOfProduct, workOf } from "./rivals.ts";
import { phraseEnd, readScope, wordsScope } from "./scope.ts";
import { is, phraseOf, type Stretch, says, skip, withoutGrammar, wordsFrom } from "./stretch.ts";
import { placePhrase, readAdverb } from "./tail.ts";
import type { Token } from "./tokens.ts";

/** Places a run of prepositional phrases as scope that comes before the claim. */
export function readLeadingPhrases(run: Stretch, draft: Draft): void {
  for (let at = 0; at < run.length; ) {
    const token = run[at];
    if (token && is(token, "adverb", "qualifier", "and", "break")) {
      readAdverb(token, draft);
      at++;
      continue;
    }
    const phrase = run.slice(at, phraseEnd(run, at));
    if (is(token, "preposition", "word", "article")) placePhrase(phrase, draft, draft.leading);
    else draft.unplaced.push(phrase);
    at += phrase.length;
  }
}

/** Words that describe the work and not who did it: "cold builds", "parsing a large file". */
function placeDescription(words: Stretch, draft: Draft): void {
  const isEmpty = (word: string): boolean =>
    !says(words.at(-2), "per") && (isKindOfProduct(word) || GAINS.get(word)?.direction === "faster");
  const telling = words.filter(({ word }, i) => !(i === words.length - 1 && isEmpty(word)) && !PRONOUNS.has(word));
  const work = telling.at(-1) === words.at(-1) ? undefined : workOf(words.at(-1));
  if (work) draft.leading.push(work);
  if (endsInMetric(telling)) draft.metric.push(telling);
  else if (!isAboutBenchmark(telling)) draft.leading.push(wordsScope(telling));
}

const namesWork = (token: Token | undefined): boolean =>
  token !== undefined && !token.quoted && isActivity(token.word) && /(?:s|ion|ing)$/.test(token.word);

/** "Parsing a file", but not "Lightning Router". */
const opensWithGerund = ([first, second]: Stretch): boolean =>
  /^\p{L}\p{Ll}{3,}ing$/u.test(first?.text ?? "") &&
  (namesWork(first) || (second !== undefined && !looksLikeName(second)));

/** `measured` says that the metric comes later, so that these words are all name even if one is "speed". */
function readName(words: Stretch, draft: Draft, determined: boolean, measured: boolean): void {
  if (
    words.every(
      ({ word }) => PRONOUNS.has(word) || /^[\d.]+[x×]$/.test(word) || (word.endsWith("ing") && verbOf(word)?.certain),
    ) ||
    isAboutBenchmark(words) ||
    words.every((token) => /^\p{Ll}+(?:ed|ing|ful|al)ly$/u.test(token.text)) ||
    (words.length === 1 && GAINS.get(words[0]?.word ?? "")?.direction === "faster")
  )
    return;
  const last = words.at(-1);
  const plain = !looksLikeName(last) || words.length === 1;
  // "gzip is faster" and "gzip has a lower latency" name a tool, and not a size.
  const tool =
    words.length === 1 &&
    !determined &&
    SIZED_THINGS.has(last?.word ?? "") &&
    (measured || /^(?:faster|slower)$/.test(draft.sense?.direction ?? ""));
  const describes =
    opensWithGerund(words) ||
    (plain && !tool && (!measured || !findName(words)) && endsInMetric(words)) ||
    (plain && !measured && namesWork(last));
  if (!describes) {
    draft.subject = words;
    return;
  }
  const named = opensWithGerund(words) ? undefined : findName(words);
  if (named) draft.subject = named.name;
  placeDescription(named?.rest ?? words, draft);
}

/** "A with X and B with Y" have the same: the second is the baseline. */
function readTwoSides(run: Stretch, and: number, draft: Draft): void {
  const [first, second] = [run.slice(0, and), run.slice(and + 1)].map((side) =>
    side.slice(skip(side, 0, "article", "adverb")),
  );
  if (!first?.length || !second?.length) return;
  draft.subject = first;
  draft.baseline = { kind: "named", names: [phraseOf(second.filter((token) => !is(token, "adverb")))] };
}

/** Reads "A", "A's p99 latency" or "the image of A", and returns the index after it. */
function readNounPhrase(run: Stretch, draft: Draft, measured: boolean): number {
  const start = skip(run, 0, "article", "adverb");
  for (const token of run.slice(0, start)) readAdverb(token, draft);
  const end = run[start]?.word.endsWith("ing") ? skip(run, start, "word", "article") : skip(run, start, "word");
  const words = withoutGrammar(run.slice(start, end));
  const second = skip(run, end + 1, "article");
  const secondEnd = skip(run, second, "word");
  if (is(run[end], "possessive")) {
    if (!says(words.at(-1), "world", "industry", "today")) readName(words, draft, start > 0, true);
    placeDescription(run.slice(second, secondEnd), draft);
    return secondEnd;
  }
  const version = says(words[0], "version", "release");
  const owned = says(run[end], "of") || (says(run[end], "for") && endsInMetric(words));
  if (owned && secondEnd > second && (start > 0 || version || !looksLikeName(words[0]))) {
    readName(run.slice(second, secondEnd), draft, second > end + 1, true);
    if (version) draft.leading.push(...readScope(words));
    else if (draft.subject && namesWork(words.at(-1))) placeDescription(words, draft);
    else draft.metric.push(words);
    return secondEnd;
  }
  readName(words, draft, start > 0, measured);
  return end;
}

/** "A on X is faster than B on Y": each side has its own platform. */
function isMirrored({ following }: Draft): boolean {
  const than = following.findIndex((token) => is(token, "than"));
  const on = skip(following, than + 1, "word");
  return than >= 0 && on > than + 1 && says(following[on], "on") && looksLikeName(following[on + 1]);
}

/** Reads what stands before the verb. */
export function readSubject(run: Stretch, draft: Draft, metricFollows = false): void {
  const and = run.findIndex((token) => is(token, "and"));
  if (and > 0 && draft.form === "parity" && !draft.baseline) {
    readTwoSides(run, and, draft);
    return;
  }
  // "Throughput and latency are close to B's".
  if (and > 0 && endsInMetric(run.slice(and + 1)) && !run.slice(1).some(looksLikeName)) {
    draft.metric.push(withoutGrammar(run.filter((token) => !is(token, "and"))));
    return;
  }
  let end = readNounPhrase(run, draft, metricFollows || draft.metric.length > 0);
  const [link, next] = [run[end], run[end + 1]];
  if (is(link, "and") && draft.subject) {
    const second = skip(run, end + 1, "article");
    const name = wordsFrom(run, second);
    if (name.length > 0) draft.alsoOf = [name];
    readLeadingPhrases(run.slice(second + name.length), draft);
    return;
  }
  const named = looksLikeName(next) || (says(link, "with") && is(next, "word") && !next?.figure);
  if (draft.subject === undefined && end > 0 && says(link, "with", "using", "by", "in") && named) {
    // "Installing with A is faster than with B".
    draft.subject = run.slice(end + 1, skip(run, end + 1, "word"));
    end += 1 + draft.subject.length;
  } else if (
    draft.subject &&
    (says(link, "with", "without", "using", "(") || (says(link, "on") && looksLikeName(next) && isMirrored(draft)))
  ) {
    draft.modifier = run.slice(
      end,
      says(link, "(") ? run.findLastIndex((token) => says(token, ")")) + 1 : phraseEnd(run, end),
    );
    end += draft.modifier.length;
  }
  readLeadingPhrases(run.slice(end), draft);
}
