import type { Claim, Phrase, Statement } from "../../model.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { nameKey, splitWords, stem } from "../../quantity/words.ts";
import { ANNOUNCEMENTS, BENCHMARK_WORDS } from "../../vocabulary/grammar.ts";
import { PRAISE } from "../../vocabulary/scope.ts";
import { verbOf } from "../../vocabulary/verbs.ts";
import { findName, looksLikeName } from "../grammar/phrases.ts";
import { isKindOfProduct, workOf } from "../grammar/rivals.ts";
import { is, says, skip, textOf, wordsFrom } from "../grammar/stretch.ts";
import { tokenize } from "../grammar/tokens.ts";

const NO_NAME =
  /^(?:readme|changelog|introducing|announcing|introduction|overview|welcome|how|why|what|about|notes|docs|documentation|v?\d[\d.]*)$/;

/** The product that a title names: "Acme" of "Acme 2.0: a tiny router" or "Benchmarking Acme". */
export function subjectOfTitle(title: string): string | undefined {
  const [, opening = ""] = /^([\p{L}\d][\w.-]*)(?::| [-–—|]) /u.exec(title) ?? [];
  const isPlain = (word: string): boolean => NO_NAME.test(word) || BENCHMARK_WORDS.has(word) || ANNOUNCEMENTS.has(word);
  if (opening !== "" && !isPlain(opening.toLowerCase())) return opening;
  const tokens = tokenize(title.slice(0, 200)).filter(({ word }) => !isPlain(word));
  const start = skip(tokens, 0, "break", "article", "preposition");
  const words = wordsFrom(tokens, start);
  const whole = tokens[start + words.length] === undefined || is(tokens[start + words.length], "break", "than");
  const name = whole && words.length === 1 ? words : findName(words.length > 0 ? words : tokens)?.name;
  const isSlogan = splitWords(name?.[0]?.word ?? "").every((word) => PRAISE.has(stem(word))) && tokens.length > 2;
  return name?.length && !isSlogan ? textOf(name) : undefined;
}

/** A title may describe the package and not name it: "A fast YAML parser". The text then calls it by its own name. */
export function subjectOfDocument(title: string, project: string | undefined, text: string): string | undefined {
  const named = subjectOfTitle(title);
  if (named === undefined || project === undefined) return named ?? project;
  if (nameKey(title).includes(nameKey(project)) && nameKey(project).includes(nameKey(named)))
    return nameKey(project) === nameKey(named) ? named : project;
  const isDescription =
    title.split(" ").length > 3 && !title.startsWith(named) && !nameKey(title).includes(nameKey(project));
  return isDescription && text.split(project).length > 3 ? project : named;
}

/** The name that a sentence opens with, which the "it" of the next sentence stands for. */
export function openingName(sentence: string): string | undefined {
  const tokens = tokenize(sentence.slice(0, 120));
  const name = looksLikeName(tokens[0]) ? findName(tokens)?.name : undefined;
  const after = name?.length ?? 0;
  const glossed = says(tokens[after], "(") ? tokens.findIndex((token) => says(token, ")")) + 1 : 0;
  const next = tokens[skip(tokens, Math.max(after, glossed), "adverb")];
  return name && (is(next, "auxiliary") || says(next, ",") || verbOf(next?.word ?? ""))
    ? textOf(tokens.slice(0, Math.max(after, glossed)))
    : undefined;
}

/**
 * A slogan is no subject: "A router that is 4x faster" is about the project. Bold words before a dash or a colon may
 * be one or a name, which only the evidence can tell.
 */
export function withoutSlogan(claim: Claim, boldEnd: number, project: string | undefined): Claim {
  const { subject, sentence } = claim;
  if (!subject?.span) return claim;
  const [before, after] = [sentence.slice(0, subject.span.start), sentence.slice(subject.span.end)];
  const kind = isKindOfProduct(subject.text.split(" ").at(-1) ?? "");
  const isTagline = kind && /^(?:an?|the) $/i.test(before) && /^,? (?:that|which|with) /.test(after);
  // "A replacement for Beta that is 4x faster" names its rival too.
  const [, rival] = /^(?:.* )?(?:replacement|alternative)$/.test(subject.text)
    ? (/^ (?:for|to) (\S+),? (?:that|which) /.exec(after) ?? [])
    : [];
  if (rival !== undefined && project !== undefined && claim.baseline?.kind === "unnamed") {
    const name = rival.replace(/^`|[`,]+$/g, "");
    return {
      ...claim,
      subject: { text: project },
      baseline: { kind: "named", names: [{ text: name }] },
      scope: claim.scope.filter(({ text }) => text !== name),
    };
  }
  const isPraise = splitWords(subject.text).every(
    (word, _, all) => PRAISE.has(stem(word)) || (all.length > 1 && readMetricName(word).family !== null),
  );
  const isLabel = subject.span.end <= boldEnd && /^(?::|. ?[:–—-])/.test(sentence.slice(boldEnd - 1));
  const isOurs = kind && (/^this \S+$/i.test(subject.text) || (/\bour $/i.test(before) && !subject.text.includes(" ")));
  if (isTagline || isOurs || (isLabel && isPraise)) {
    const work = isOurs ? workOf(tokenize(subject.text).at(-1)) : undefined;
    const scope = work ? [...claim.scope, { ...work, span: subject.span }] : claim.scope;
    return { ...claim, scope, subject: project === undefined ? null : { text: project } };
  }
  const { family, statistic, words } = readMetricName(subject.text);
  if (family !== null && words.length === 0 && /^:/.test(after)) {
    const metric = { ...claim.metric, family, statistic: claim.metric.statistic ?? statistic };
    return { ...claim, metric, subject: project === undefined ? null : { text: project } };
  }
  return isLabel ? { ...claim, labelled: true } : claim;
}

const rivalsOf = (claim: Claim | null): Phrase[] => (claim?.baseline?.kind === "named" ? claim.baseline.names : []);

/** Under a heading that is a product's name, a claim with no subject of its own is about that product. */
export function withSectionSubjects(statements: Statement[]): Statement[] {
  const names = new Set(
    statements
      .filter(({ tentative, claim }) => !tentative || claim?.figure)
      .flatMap(({ claim }) => [...rivalsOf(claim), claim?.subject ?? []].flat().map(({ text }) => nameKey(text))),
  );
  return statements.map((statement) => {
    const { claim } = statement;
    if (!claim || claim.subject?.span) return statement;
    const rivals = rivalsOf(claim).map(({ text }) => nameKey(text));
    const heading = claim.scope.find(
      (scope) => scope.kind === "words" && scope.role === "context" && names.has(nameKey(scope.text)),
    );
    if (!heading || rivals.includes(nameKey(heading.text))) return statement;
    return {
      ...statement,
      claim: { ...claim, subject: { text: heading.text }, scope: claim.scope.filter((scope) => scope !== heading) },
    };
  });
}
