// What stands before a claim's anchor: opening phrases, a label, and the clause itself.

import { ANNOUNCEMENTS, GAINS, PAST } from "../../vocabulary/grammar.ts";
import { readBaseline } from "./baseline.ts";
import { readClause } from "./clause.ts";
import type { Draft } from "./draft.ts";
import { endsInMetric, findName, isAboutBenchmark, isVerb, looksLikeName, namesMetric } from "./phrases.ts";
import { findVerb } from "./predicate.ts";
import { phraseEnd, wordsScope } from "./scope.ts";
import { withoutContrast } from "./sides.ts";
import { is, type Stretch, says, skip, skipBack, spanOf, withoutGrammar, wordsBefore } from "./stretch.ts";
import { readLeadingPhrases, readSubject } from "./subject.ts";
import { readAdverb } from "./tail.ts";
import type { Token } from "./tokens.ts";

interface Segment {
  tokens: Stretch;
  /** The punctuation or conjunction that ends it. */
  closer: Token | undefined;
}

/** An "and" this far into a segment no longer joins two names. */
const LONGEST_NAME = 12;

/** A comma or an "and" between two counts: "at concurrency 1, 4 and 16". */
function isInList(head: Stretch, at: number): boolean {
  const [before, after] = [head[skipBack(head, at, "break")], head[skip(head, at + 1, "and")]];
  return says(head[at], ",", "and") && before?.figure?.unit === null && after?.figure !== undefined;
}

/** A bracket after a name, and an "and" between two names, stay inside their segment. */
function segmentsOf(head: Stretch, first: boolean): Segment[] {
  const segments: Segment[] = [];
  let start = 0;
  for (let at = 0; at < head.length; at++) {
    const token = head[at];
    if (!is(token, "break", "and") || isInList(head, at)) continue;
    const sofar = head.slice(start, at);
    const close = says(token, "(") && sofar.length > 0 ? head.findIndex((other, i) => i > at && says(other, ")")) : -1;
    const named = sofar.length > 0 && sofar.length < LONGEST_NAME && (first || start > 0);
    if (close > 0) at = close;
    else if (!(is(token, "and") && named && findVerb(sofar) === undefined)) {
      segments.push({ tokens: sofar, closer: token });
      start = at + 1;
    }
  }
  return [...segments, { tokens: head.slice(start), closer: undefined }];
}

/** Takes the preposition, the statistic and the noun of change that lean on the anchor: "a median speedup of". */
function withoutLink(run: Stretch, draft: Draft): Stretch {
  let end = skipBack(run, run.length, "article", "adverb") + 1;
  for (const token of run.slice(end)) readAdverb(token, draft);
  if (says(run[end - 1], "median", "mean", "average", "peak") && is(run[end - 2], "article")) {
    draft.metric.unshift(run.slice(end - 1, end));
    end = skipBack(run, end - 1, "article") + 1;
  }
  for (; is(run[end - 1], "preposition"); end--) draft.link ??= run[end - 1]?.word ?? "";
  const noun = draft.link === "of" ? end - 1 : is(run[end - 1], "auxiliary") ? end - 2 : -1;
  const gain = GAINS.get(run[noun]?.word ?? "");
  if (gain && draft.figure && draft.form === "value") {
    [draft.form, draft.sense] = ["comparison", gain];
    draft.link = "of";
    end = noun;
  }
  return run.slice(0, end);
}

/** Words before a colon or a dash name the metric, the subject or the scope, or only announce the claim. */
function readLabel(label: Stretch, draft: Draft): void {
  const words = withoutGrammar(label);
  const than = label.findIndex((token) => is(token, "than"));
  if (than > 0 && draft.form !== "value" && !draft.baseline) {
    readLeadingPhrases(label.slice(readBaseline(label, than + 1, draft)), draft);
    readLabel(label.slice(0, than), draft);
    return;
  }
  // "Cold start (best of 5):" names its metric before the brackets.
  const bracket = says(label.at(-1), ")") ? label.findIndex((token) => says(token, "(")) : -1;
  if (bracket > 0 && draft.subject && !endsInMetric(words) && endsInMetric(withoutGrammar(label.slice(0, bracket)))) {
    readLabel(label.slice(0, bracket), draft);
    readLabel(label.slice(bracket + 1, -1), draft);
    return;
  }
  const gain = GAINS.get(words.at(-1)?.word ?? "");
  if (gain && draft.form === "value" && /^[x%]$/.test(draft.figure?.unit?.base ?? "")) {
    [draft.form, draft.sense] = ["comparison", gain];
    draft.metric.unshift(words.slice(0, -1));
    return;
  }
  if (
    words.every(({ word }, i) => ANNOUNCEMENTS.has(word) || (word.endsWith("ly") && i < words.length - 1)) ||
    isAboutBenchmark(words)
  )
    return;
  const spoken = findVerb(label) !== undefined && words.length > 2;
  if (endsInMetric(words) && !spoken && !draft.metric.some(namesMetric) && draft.subject) draft.metric.unshift(words);
  else if (draft.subject) draft.leading.push(wordsScope(words, "label"));
  else if (spoken) readAside(label, draft);
  else readSubject(label, draft);
}

/** A clause of its own, which may still name the subject: "A is written in Go and uses 20 MB". */
function readAside(run: Stretch, draft: Draft): void {
  const subject = run.slice(0, findVerb(run) ?? (findName(run) && run.length < 5 ? run.length : 0));
  const pronoun = draft.parts.subject === undefined || draft.head.some((token) => says(token, "it", "its"));
  const taken =
    draft.subject === undefined && pronoun && is(subject[0], "word", "article") && !says(subject[0], "unlike", "like");
  if (taken) {
    readSubject(subject, draft);
    draft.parts.subject ??= spanOf(subject);
  }
  if (!taken || subject.length < run.length) draft.unplaced.push(run);
}

/** "Unfortunately, it is slower", but not "Fastly, a rival, is slower". */
const isComment = ([word]: Stretch, closer: Segment["closer"], { head }: Draft): boolean =>
  /\p{Ll}{4}ly$/u.test(word?.text ?? "") &&
  closer?.word === "," &&
  says(head[head.indexOf(closer) + 1], "it", "its", "we", "our", "this");

function readOpening({ tokens, closer }: Segment, draft: Draft): void {
  const run = tokens.slice(skip(tokens, 0, "adverb"));
  for (const token of tokens.slice(0, tokens.length - run.length)) readAdverb(token, draft);
  if (run.length === 0) return;
  const bare = draft.parts.subject === undefined && draft.subject === undefined;
  if ((is(run[0], "than") || says(run[0], "against")) && draft.form !== "value" && !draft.baseline) {
    readLeadingPhrases(run.slice(readBaseline(run, 1, draft)), draft);
  } else if (
    is(run[0], "preposition", "qualifier") &&
    (!run.some((token) => is(token, "auxiliary")) || phraseEnd(run, 0) === run.length)
  ) {
    readLeadingPhrases(run, draft);
  } else if (run.length === 1 && (PAST.has(run[0]?.word ?? "") || isComment(run, closer, draft))) {
    draft.unplaced.push(run);
  } else if (says(closer, ":", "-", "—", "–", "|", "=")) {
    readLabel(run, draft);
  } else if (bare && draft.parts.verb === undefined && findVerb(run) !== undefined && !is(closer, "and")) {
    readClause(run, draft);
  } else if (bare && findVerb(run) === undefined && !says(run[0], "no", "zero", "unlike", "like")) {
    readClause(run, draft);
  } else {
    readAside(run, draft);
  }
}

/** Takes the baseline out of "the speedup over B is", which leaves "the speedup is". */
function withoutEarlyBaseline(head: Stretch, draft: Draft): Stretch {
  if (draft.baseline || !/^[x%]$/.test(draft.figure?.unit?.base ?? "")) return head;
  const over = head.findIndex(
    (token, i) => GAINS.has(head[i - 1]?.word ?? "") && (says(token, "over", "against") || is(token, "than")),
  );
  if (over < 0) return head;
  const name = skip(head, over + 1, "article");
  const end = head.findIndex((token, i) => i > name && (!is(token, "word") || isVerb(token)));
  if (end < 0 || head[name]?.figure || says(head[name], "all", "every")) return head;
  readBaseline(head.slice(0, end), over + 1, draft);
  return [...head.slice(0, over), ...head.slice(end)];
}

/** Reads the tokens between the last claim and this one's anchor. */
export function readHead(draft: Draft, first: boolean): void {
  const segments = segmentsOf(withoutEarlyBaseline(withoutContrast(draft.head, draft), draft), first);
  let clause = segments.pop()?.tokens ?? [];
  if (draft.form === "value" && !first && (is(clause[0], "than") || says(clause[0], "against"))) {
    draft.side = "rival";
    clause = clause.slice(1).filter((token) => !is(token, "possessive"));
  }
  // In "rather than B's 192 MB" the figure is B's, whoever the sentence is about.
  const owner = draft.form === "value" && is(clause.at(-1), "possessive") ? wordsBefore(clause, clause.length - 1) : [];
  const isInstead = clause.some((token) => says(token, "rather than", "instead of"));
  if (draft.form === "value" && !first && (looksLikeName(owner.at(-1)) || isInstead)) {
    draft.side = "rival";
    clause = findName(owner)?.name ?? [];
  }
  // "Compared to B it uses", with no comma.
  const resumes = clause.findIndex((token, i) => i > 1 && says(token, "it", "we", "the", "our", "this"));
  if (is(clause[0], "than") && draft.form !== "value" && resumes > 0) {
    segments.push({ tokens: clause.slice(0, resumes), closer: undefined });
    clause = clause.slice(resumes);
  }
  readClause(withoutLink(clause, draft), draft);
  for (const segment of segments.reverse()) readOpening(segment, draft);
  draft.metric = draft.metric.filter((run) => run.length > 0);
}
