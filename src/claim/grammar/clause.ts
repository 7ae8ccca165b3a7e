import type { Scope } from "../../model.ts";
import { verbOf } from "../../vocabulary/verbs.ts";
import type { Draft } from "./draft.ts";
import { endsInMetric, looksLikeName } from "./phrases.ts";
import { findVerb, isReporting, readVerb } from "./predicate.ts";
import { isKindOfProduct, workOf } from "./rivals.ts";
import { phraseEnd, readScope, wordsScope } from "./scope.ts";
import { is, phraseOf, type Stretch, says, skip, skipBack, spanOf, withoutGrammar, wordsBefore } from "./stretch.ts";
import { readLeadingPhrases, readSubject } from "./subject.ts";
import type { Token } from "./tokens.ts";

/** Takes the metric that leans on the anchor, and returns what is before it: "a latency of", "with speed on par". */
function withoutLateMetric(run: Stretch, draft: Draft): Stretch {
  const named = wordsBefore(run, run.length);
  const outer = skipBack(run, run.length, "word", "article");
  const bound =
    draft.link === undefined && says(run[outer], "with") && (draft.form === "parity" || draft.figure?.opener);
  if (named.length === 0 || !(draft.link === "of" || bound) || (outer >= 0 && !endsInMetric(named))) return run;
  draft.metric.unshift(named);
  return run.slice(0, is(run[outer], "preposition") ? outer : run.length - named.length);
}

/** In "A cuts B's latency" the owner of the metric is the baseline, and with no A it is the subject. */
function readOwner(name: Stretch, draft: Draft): void {
  if (draft.subject === undefined) draft.subject = name;
  else if (draft.verb?.kind === "change" && !draft.baseline)
    draft.baseline = { kind: "named", names: [phraseOf(name)] };
  else draft.leading.push(wordsScope(name));
}

/** In "handles 64 concurrent users" the work is a load, and in "makes the parser faster" an operation. */
function asWork(words: Stretch): Scope[] {
  const operation = words.length === 1 && isKindOfProduct(words[0]?.word ?? "") && workOf(words[0]);
  if (operation) return [operation];
  const scopes = words.length > 1 && words[0]?.figure?.unit === null ? readScope(words) : [];
  return scopes[0]?.kind === "equals" ? scopes : [wordsScope(words)];
}

/** The object is the metric ("cuts memory by"), the work ("parses JSON"), or a late subject ("takes A 2 s"). */
function readObject(run: Stretch, draft: Draft): void {
  if (run.length === 0) return;
  const end = is(run[0], "preposition") ? 0 : phraseEnd(run, 0);
  const object = withoutGrammar(run.slice(0, end));
  const owner = object.findIndex((token) => is(token, "possessive"));
  // "Saw throughput climb from".
  const words = object.slice(
    owner + 1,
    draft.link === "from" && verbOf(object.at(-1)?.word ?? "")?.kind === "change" ? -1 : undefined,
  );
  if (owner > 0) readOwner(object.slice(0, owner), draft);
  const of = words.findIndex(
    (token, i) => says(token, "of") && endsInMetric(words.slice(0, i)) && looksLikeName(words[i + 1]),
  );
  if (of > 0) readOwner(words.splice(of).slice(1), draft);
  const { verb, sense } = draft;
  if (words.every((token) => says(token, "it", "you", "us"))) words.length = 0;
  const quantity = verb === undefined ? draft.form !== "comparison" : verb.kind === "change" && draft.form === "value";
  if (/^(?:take|took|make|made)$/.test(verb?.root ?? "") && !draft.subject && looksLikeName(words[0]))
    draft.subject = words;
  else if (verb?.kind !== "content" && (endsInMetric(words) || quantity || sense?.family)) draft.metric.unshift(words);
  else if (!words.every((token) => says(token, "requests", "request"))) draft.leading.push(...asWork(words));
  readLeadingPhrases(run.slice(end), draft);
}

const endsPhrase = (token: Token | undefined): boolean =>
  is(token, "word") && (!looksLikeName(token) || /=\d+$/.test(token?.text ?? ""));

/** An opening phrase with no comma ends where the subject begins: "At concurrency 16 A has". */
function subjectStart(run: Stretch): number {
  const article = run.findLastIndex((token, at) => is(token, "article") && is(run[at - 1], "word"));
  if (article > 0) return article;
  const name = run.findLastIndex((token, at) => looksLikeName(token) && endsPhrase(run[at - 1]));
  return name > 0 ? name : run.length > 2 && is(run.at(-2), "word") ? run.length - 1 : run.length;
}

/** Reads a subject, a verb and its object, any of which may be missing. */
export function readClause(run: Stretch, draft: Draft): void {
  const clause = run.slice(run.findIndex((_, at) => isReporting(run, at)) + 1);
  const verb = findVerb(
    clause,
    draft.link === "by" || (draft.form === "value" && /^[x%]$/.test(draft.figure?.unit?.base ?? "")),
  );
  const end = verb === undefined ? clause.length : readVerb(clause, verb, draft);
  const object = verb === undefined ? [] : withoutLateMetric(clause.slice(end), draft);
  let subject = verb === undefined ? withoutLateMetric(clause, draft) : clause.slice(0, verb);
  if (is(subject[0], "preposition")) {
    const start = verb === undefined ? subject.length : subjectStart(subject);
    readLeadingPhrases(subject.slice(0, start), draft);
    subject = subject.slice(start);
  }
  if (skip(subject, 0, "article") < subject.length) {
    readSubject(subject, draft, endsInMetric(object));
    draft.parts.subject = spanOf(subject);
  }
  readObject(object, draft);
  if (draft.verb?.kind === "content" && verb !== undefined) draft.parts.verb = spanOf(clause.slice(verb));
}
