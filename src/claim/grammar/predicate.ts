// Finding the verb without a dictionary of English: many verbs of benchmarks are nouns as well, so place decides.

import { PRONOUNS, setOf } from "../../vocabulary/grammar.ts";
import { type Verb, verbOf } from "../../vocabulary/verbs.ts";
import type { Draft } from "./draft.ts";
import { endsInMetric, looksLikeName, namesMetric } from "./phrases.ts";
import { wordsScope } from "./scope.ts";
import { is, type Stretch, says, skipBack, spanOf } from "./stretch.ts";
import { readAdverb } from "./tail.ts";
import type { Token } from "./tokens.ts";

const REPORTING = setOf("say, said, show, suggest, find, found, report, indicate, claim, demonstrate");
const PARTICLES = setOf("up, down, out, off");
const MOTION = setOf("go, goes, went, come, came");

/** "Took" is named because it is also a log's word for a time. */
const isInflected = (token: Token | undefined): boolean => /[^s]s$|ed$|^took$/.test(token?.word ?? "");
const inPhrase = (run: Stretch, at: number): boolean => is(run[skipBack(run, at, "word", "article")], "preposition");

/** A word where a verb could stand: after no article, and with no capital but at the start. */
function isFree(run: Stretch, at: number): boolean {
  const token = run[at];
  if (token?.kind !== "word" || token.quoted || is(run[at - 1], "article", "possessive", "preposition")) return false;
  return (
    (at === 0 && token.initial === true) ||
    /^\p{Ll}/u.test(token.text) ||
    (isInflected(token) && verbOf(token.word)?.certain === true)
  );
}

function finiteVerb(run: Stretch, at: number): Verb | undefined {
  const token = run[at];
  const verb = token && isFree(run, at) ? verbOf(token.word) : undefined;
  if (!token || !verb || (token.word.endsWith("ing") && at > 0)) return undefined;
  // "Latency down 40%", but not "wakes up every 10 ms".
  if (PARTICLES.has(token.word) && at > 0) return endsInMetric(run.slice(0, at)) ? verb : undefined;
  // "Failed requests".
  if (verb.root === "fail" && (at === 0 || at < run.length - 1)) return undefined;
  if (isInflected(token)) return verb;
  // "Memory use", "peak memory" and "the release build answered" hold no verb here.
  if (at > 0)
    return endsInMetric(run.slice(at - 1, at + 1)) && !PRONOUNS.has(run[at - 1]?.word ?? "")
      ? undefined
      : isInflected(run[at + 1]) && verbOf(run[at + 1]?.word ?? "") && !isInflected(run[at - 1]) && !verb.certain
        ? undefined
        : verb;
  const opens = token.initial ? verb.kind === "change" && run.length > 1 : verb.kind !== "content";
  return opens && !(namesMetric([token]) && run.length > 1) ? verb : undefined;
}

/** In "our tests show A is", the verb of the claim is the second. */
export const isReporting = (run: Stretch, at: number): boolean =>
  REPORTING.has(verbOf(run[at]?.word ?? "")?.root ?? "") &&
  run
    .slice(at + 2)
    .some((token) => is(token, "auxiliary") || (/s$|ing$/.test(token.word) && verbOf(token.word)?.certain));

/** A lower-case word with a verb's ending, straight after a name or a pronoun. */
function isUnlistedVerb(run: Stretch, at: number): boolean {
  const before = run[skipBack(run, at, "adverb")];
  const subject = looksLikeName(before) || before?.figure !== undefined || PRONOUNS.has(before?.word ?? "");
  // A word between a phrase and a figure can only be the verb: "the test with 8 clients transferred 14 MB".
  if (at > 1 && at === run.length - 1 && /^\p{Ll}{3,}ed$/u.test(run[at]?.text ?? "") && is(before, "word"))
    return isFree(run, at);
  const ending = /^[\p{Ll}-]{3,}(?:[^su]s|ed)$/u.test(run[at]?.text ?? "");
  return subject && ending && isFree(run, at) && !inPhrase(run, at) && !namesMetric(run.slice(at, at + 1));
}

/** `changed` is for a figure after "by", which needs a verb of change wherever one stands. */
export function findVerb(run: Stretch, changed = false): number | undefined {
  const tests: ((at: number) => boolean)[] = [
    (at) =>
      changed &&
      finiteVerb(run, at)?.kind === "change" &&
      !is(run[skipBack(run, at, "adverb")], "auxiliary") &&
      (at === 0 || !PARTICLES.has(run[at]?.word ?? "") || !run.some((token) => verbOf(token.word)?.certain)),
    (at) =>
      is(run[at], "auxiliary") || (finiteVerb(run, at)?.certain === true && (at > 0 || !run[0]?.word.endsWith("ing"))),
    // "Skipping type checks saves 3 s".
    (at) =>
      at === run.length - 1 &&
      (isInflected(run[at]) || isInflected(run[at - 1])) &&
      !PARTICLES.has(run[at]?.word ?? "") &&
      finiteVerb(run, at)?.kind === "change",
    (at) =>
      at > 0 &&
      finiteVerb(run, at) !== undefined &&
      !inPhrase(run, at) &&
      finiteVerb(run, 0)?.kind !== "change" &&
      (finiteVerb(run, 0) === undefined || isInflected(run[at])),
    (at) => at === 0 && finiteVerb(run, at) !== undefined,
    (at) => isUnlistedVerb(run, at),
    (at) => finiteVerb(run, at) !== undefined && isInflected(run[at]) && (!is(run[0], "preposition") || at > 2),
  ];
  for (const test of tests) {
    const at = run.findIndex((_, i) => test(i));
    if (at >= 0) return at;
  }
  return undefined;
}

function takeVerb(token: Token, verb: Verb | undefined, draft: Draft): void {
  draft.verb = verb ?? { kind: "content", root: token.word, certain: false };
  if (draft.verb.kind === "content") draft.leading.push(wordsScope([token], "verb"));
  if (verb?.implies) draft.implied.push(verb.implies);
}

/** Reads the verb with its auxiliaries and particle, and returns the index after them. */
export function readVerb(run: Stretch, at: number, draft: Draft): number {
  let end = at;
  let main: Verb | undefined;
  for (let token = run[end]; token; token = run[++end]) {
    const verb = is(token, "word") && !token.quoted ? verbOf(token.word) : undefined;
    const before = run[skipBack(run, end, "adverb")];
    // After "has", only a participle is a verb: "has reduced", but "has query latency".
    const participle = /(?:ed|ut|wn|en|ing)$/.test(token.word) || PARTICLES.has(token.word);
    if (is(token, "adverb", "qualifier")) readAdverb(token, draft);
    else if (main && PARTICLES.has(token.word)) {
      if (verb && MOTION.has(main.root)) draft.verb = verb;
    } else if (is(token, "word") && !main && (end === at || (verb && participle) || says(before, "can", "will"))) {
      takeVerb(token, verb, draft);
      main = draft.verb;
    } else if (!is(token, "auxiliary")) break;
  }
  draft.parts.verb = spanOf(run.slice(at, end));
  return end;
}
