// What a claim inherits from the words around it: headings, a line that leads into a list, footnotes and links.

import type { Baseline, Claim, Scope } from "../../model.ts";
import { type MetricName, readMetricName } from "../../quantity/metric.ts";
import { remembered } from "../../quantity/remember.ts";
import { parseUnit } from "../../quantity/units.ts";
import { findNames, nameKey, splitWords, stem } from "../../quantity/words.ts";
import { ANNOUNCEMENTS, BENCHMARK_WORDS, setOf } from "../../vocabulary/grammar.ts";
import { familyOf, fitsUnit } from "../../vocabulary/results.ts";
import { nearestContext, OWN_SET_UP, TASKS } from "../../vocabulary/scope.ts";
import { endsInMetric, findName } from "../grammar/phrases.ts";
import { isResultFile, readScope } from "../grammar/scope.ts";
import { is, type Stretch, says, skip, textOf, withoutGrammar, wordsFrom } from "../grammar/stretch.ts";
import { type Token, tokenize } from "../grammar/tokens.ts";
import { exceptionsIn } from "./exceptions.ts";
import { EARLIER_STATE } from "./past.ts";

export interface Context {
  scope: Scope[];
  /** "Compared with B:" gives its baseline to the comparisons that name none. */
  baseline?: Baseline;
}

const LONGEST = 400;
/** After these, "on" opens a topic and not a place. */
const TOPICAL = setOf("note, notes, more, details, thoughts, word, based, depends, impact, effect, focus");

const asText = (token: Token): Token => (is(token, "figure", "parity", "gain") ? { ...token, kind: "word" } : token);

/** A condition may stand anywhere in a phrase: "Latency, 64 connections", "Streaming c=8". */
function knownConditions(phrase: Stretch): Scope[] | undefined {
  const isKnown = (scopes: Scope[]): boolean => scopes.some(({ kind }) => kind === "equals" || kind === "between");
  const whole = readScope(phrase);
  if (isKnown(whole)) return whole;
  const at = phrase.findIndex(
    (token) => token.figure !== undefined || /^(?:c=?\d|concurrency=|single$)/.test(token.word),
  );
  for (const [start, end] of at < 0
    ? []
    : ([
        [at, at + 3],
        [at, at + 2],
        [at - 1, at + 1],
        [at, at + 1],
      ] as const)) {
    const scopes = readScope(phrase.slice(Math.max(0, start), end));
    if (scopes.length === 1 && isKnown(scopes))
      return [...scopes, ...readScope([...phrase.slice(0, Math.max(0, start)), ...phrase.slice(end)])];
  }
  return undefined;
}

function phrasesIn(tokens: Stretch): Stretch[] {
  const phrases: Token[][] = [[]];
  tokens.forEach((token, i) => {
    const valued = says(token, ":", "=") && tokens[i + 1]?.figure?.unit === null;
    const opens = is(token, "preposition") && !says(token, "of");
    if (opens || (is(token, "break", "and", "auxiliary", "than") && !valued)) phrases.push(opens ? [token] : []);
    else if (!valued) phrases.at(-1)?.push(token);
  });
  return phrases.filter((phrase) => phrase.length > 0);
}

/** "On a phone", "measured without TLS", "With TLS"; but not "notes on tuning", nor the tool of "measured with T". */
function namesSetUp(phrase: Stretch, tokens: Stretch): boolean {
  const [opener] = phrase;
  const before = tokens[tokens.indexOf(opener as Token) - 1];
  if (endsInMetric(phrase) || OWN_SET_UP.test(textOf(phrase.slice(1))) || TOPICAL.has(before?.word ?? "")) return false;
  return says(opener, "on", "running on", "without") || (before === undefined && says(opener, "with", "under", "when"));
}

/**
 * Known conditions hold as such. Other words are `context`: they narrow only where the files have them.
 * In text that `governs` the claims below it, a place or a set-up is scope, which the files must have.
 */
export const readContext = (text: string, governs = false): Context => (governs ? governing : plain)(text);

const [governing, plain] = [remembered((text) => contextIn(text, true)), remembered((text) => contextIn(text, false))];

function contextIn(text: string, governs: boolean): Context {
  const exceptions = governs ? exceptionsIn(text.slice(0, LONGEST)) : [];
  if (exceptions[0] && !/\p{L}/u.test(text.slice(0, exceptions[0].whole.start)))
    return { scope: exceptions.flatMap(({ scopes }) => scopes.map(({ span: _, ...one }) => one)) };
  const tokens = tokenize(text.slice(0, LONGEST).replace(/(?<=\d) ?(?:…|\.{2,3}|→) ?(?=\d)/g, "–")).map(asText);
  const than = tokens.findIndex((token) => is(token, "than"));
  const rival = than < 0 ? undefined : findName(wordsFrom(tokens, skip(tokens, than + 1, "article")))?.name;
  const sides = rival ? [...rival, ...(findName(tokens.slice(0, than))?.name ?? [])] : [];
  const scope = phrasesIn(tokens.filter((token) => !sides.includes(token))).flatMap((phrase) => {
    const words = withoutGrammar(phrase.filter((token) => !is(token, "preposition") || says(token, "without")));
    const telling = words.filter(
      ({ word }) =>
        (!ANNOUNCEMENTS.has(word) || TASKS.has(stem(word))) && !BENCHMARK_WORDS.has(word) && !parseUnit(word),
    );
    const scopes =
      knownConditions(phrase) ??
      (telling.length > 0 ? [{ kind: "words", role: "context", text: textOf(telling) } as const] : []);
    const role = governs && namesSetUp(phrase, tokens) ? "scope" : "context";
    return scopes.map(({ span: _, ...one }: Scope): Scope => (one.kind === "words" ? { ...one, role } : one));
  });
  return { scope, ...(rival && { baseline: { kind: "named", names: [{ text: textOf(rival) }] } }) };
}

/** The result file that a link points to, as the end of its path. */
export function linkedFile(target: string): string | undefined {
  const [address = ""] = target.split(/[?#]/);
  // A link to another page of prose is no link to results.
  if (!isResultFile(address) || /\.(?:md|txt)$|(?:^|\/)(?:package|tsconfig|composer|\w*config)\.json$/i.test(address))
    return undefined;
  const steps = address.replaceAll("%20", " ").split("/");
  return /^[a-z]+:/i.test(address) ? steps.at(-1) : steps.filter((step) => !/^\.{0,2}$/.test(step)).join("/");
}

const nameOf = (scope: Scope): string =>
  scope.kind === "words" ? splitWords(scope.text).join(" ") : scope.kind === "file" ? "file" : `=${scope.name}`;

/** Under "Startup time" or "p99", a claim that names no metric or no statistic of its own has that one. */
export function withMetricOfContext(claim: Claim): Claim {
  const { metric, figure, kind } = claim;
  const nearest = nearestContext(claim);
  const named = readMetricName(nearest?.text ?? "");
  if (named.words.length > 0 || metric.words.length > 0) return claim;
  const unit = kind === "value" ? (figure?.unit ?? null) : null;
  const fits =
    named.family !== null &&
    couldBeOf(claim, named) &&
    fitsUnit(named.family, unit) &&
    (kind !== "value" || unit !== null);
  const family = metric.family ?? (fits ? named.family : null);
  const isTimed =
    family === null ? claim.direction === "faster" || unit?.base === "ms" : familyOf(family)?.measure === "time";
  const statistic = metric.statistic ?? (isTimed && named.statistic?.startsWith("p") ? named.statistic : null);
  return { ...claim, metric: { ...metric, family, statistic } };
}

/** "Faster" is of no size, whatever its row or its heading is called. */
export const couldBeOf = ({ direction }: Claim, { family }: MetricName): boolean =>
  (direction !== "faster" && direction !== "slower") || familyOf(family ?? "")?.measure !== "size";

/** Contexts come nearest first, and the nearest word on a condition stands: the claim's own before all. */
export function inContext(claim: Claim, contexts: readonly Context[]): Claim {
  const compared = claim.baseline?.kind === "scope" ? claim.baseline.scope : [];
  const named = new Set([...claim.scope, ...compared].map(nameOf));
  const scope = [...claim.scope];
  for (const context of contexts) {
    const added = context.scope.filter((one) => !named.has(nameOf(one)));
    for (const one of added) named.add(nameOf(one));
    scope.push(...added);
  }
  const inherited =
    claim.baseline?.kind === "unnamed" || claim.baseline === EARLIER_STATE
      ? contexts.find((context) => context.baseline)?.baseline
      : undefined;
  // Under "Alpha vs Beta", a sentence may as well be about Beta.
  const isItself =
    inherited?.kind === "named" &&
    inherited.names.some(({ text }) => findNames(text, new Set([nameKey(claim.subject?.text ?? "")])).length > 0);
  return { ...claim, scope, baseline: (isItself ? undefined : inherited) ?? claim.baseline };
}
