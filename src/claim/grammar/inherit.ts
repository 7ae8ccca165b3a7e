// What a claim leaves out, it takes from the claim before it in the sentence.

import { readMetricName } from "../../quantity/metric.ts";
import { isRate } from "../../quantity/units.ts";
import { familyOf } from "../../vocabulary/results.ts";
import type { Draft } from "./draft.ts";
import { namesMetric } from "./phrases.ts";
import { is, phraseOf, type Stretch, says, spanOf, textOf } from "./stretch.ts";
import type { Token } from "./tokens.ts";

const baseOf = ({ figure }: Draft): string | undefined => figure?.unit?.base;
const isRelative = (base: string | undefined): boolean => base === "x" || base === "%";
const hasFamily = (metric: Stretch[]): boolean => metric.some((run) => readMetricName(textOf(run)).family !== null);

/** Whether a claim's metric could have a value in the base unit. */
export function measures({ metric, sense }: Draft, base: string | undefined): boolean {
  const measure = familyOf(sense?.family ?? readMetricName(textOf(metric.flat())).family ?? "")?.measure;
  return measure === undefined || measure === (base === "ms" ? "time" : base === "B" ? "size" : "rate");
}

/** A value in brackets, after "which" or after "vs" is the baseline's: "12x smaller than B (3.7 MB)". */
function baselineAsSubject(previous: Draft, tokens: Stretch): Token[] | undefined {
  const span = previous.baseline?.kind === "named" ? previous.baseline.names.at(-1)?.span : undefined;
  return span && tokens.filter((token) => token.start >= span.start && token.end <= span.end);
}

/** Whether a value stands in brackets, after "which" or after a possessive, right behind the previous claim's baseline. */
const followsBaseline = (draft: Draft, previous: Draft, tokens: Stretch): boolean =>
  draft.form === "value" &&
  !draft.paired &&
  (says(draft.head.at(-1), "(") ||
    (says(draft.head[1], "which") && draft.verb?.kind === "light") ||
    says(draft.head[1], "whose") ||
    draft.head.length === 0) &&
  previous.parts.baseline?.end === tokens[tokens.indexOf(draft.head[0] ?? draft.anchor) - 1]?.end;

/** A value that describes the rival has the rival for its subject. */
function inheritRival(draft: Draft, previous: Draft, earlier: Draft[], tokens: Stretch): void {
  // "B, which uses 200 MB and takes 6 ms".
  const relativeGoesOn =
    previous.side === "rival" && previous.head.some((token) => says(token, "which")) && says(draft.head[0], "and");
  if (relativeGoesOn && previous.subject && draft.form === "value" && !draft.parts.subject)
    [draft.subject, draft.side] = [previous.subject, "rival"];
  // "B (6 ms, 4 allocs)": a bracket goes on about whom it began with.
  const isInBracket = (one: Draft): boolean =>
    says(
      tokens.findLast(({ start, word }) => start < one.anchor.start && /^[()]$/.test(word)),
      "(",
    );
  const bracketGoesOn =
    previous.side === "rival" &&
    !previous.paired &&
    says(draft.head[0], ",") &&
    draft.head.length === 1 &&
    isInBracket(previous) &&
    isInBracket(draft);
  if (bracketGoesOn && draft.form === "value" && previous.subject)
    [draft.subject, draft.side] = [previous.subject, "rival"];
  // "Faster than B, which uses 4x more memory": B is set against the first subject, unless it has a rival of its own.
  const turnsToRival =
    draft.form === "comparison" &&
    says(draft.head[1], "which") &&
    !draft.subject &&
    previous.parts.baseline?.end === tokens[tokens.indexOf(draft.head[0] as Token) - 1]?.end;
  const name =
    turnsToRival && (draft.baseline || draft.verb?.kind === "light" || draft.metric.length > 0)
      ? baselineAsSubject(previous, tokens)
      : undefined;
  if (name && (draft.baseline || previous.subject)) {
    draft.baseline ??= { kind: "named", names: [phraseOf(previous.subject ?? [])] };
    [draft.subject, draft.parts.subject] = [name, spanOf(name)];
  }
  if (draft.subject !== undefined || !(draft.side === "rival" || followsBaseline(draft, previous, tokens))) return;
  const rival = earlier.map((other) => baselineAsSubject(other, tokens)).findLast((name) => name !== undefined);
  if (rival) draft.subject = rival;
  draft.side = "rival";
}

/** A pronoun takes the subject too, and keeps its own place in the text. */
function inheritSubject(draft: Draft, source: Draft): void {
  if (draft.subject !== undefined || draft.side === "rival") return;
  if (source.subject && source.side !== "rival") draft.subject = source.subject;
  if (source.alsoOf) draft.alsoOf = source.alsoOf;
  if (source.modifier) draft.modifier = source.modifier;
  draft.inherited = true;
  if (source.parts.subject) draft.parts.subject ??= source.parts.subject;
}

/** A bare percentage after a change is a change too: "memory falls 28% and CPU 45%". */
function inheritChange(draft: Draft, previous: Draft): void {
  const sense = previous.form === "comparison" ? previous.verb?.sense : undefined;
  const elliptic = draft.form === "value" && !draft.parts.verb && draft.link === undefined && draft.metric.length > 0;
  const joined = says(draft.head[0], "and", ",") && is(draft.head.at(-1), "word");
  if (sense && elliptic && joined && baseOf(draft) === "%" && baseOf(previous) === "%")
    [draft.form, draft.sense] = ["comparison", sense];
}

/** Scope from before the previous claim holds on, unless this one has its own of that name or its own verb. */
function inheritScope(draft: Draft, previous: Draft, ownVerb: boolean): void {
  const shared = previous.leading.filter((scope) => !(ownVerb && scope.kind === "words" && scope.role === "verb"));
  const named = new Set(draft.leading.map((scope) => ("name" in scope ? scope.name : undefined)));
  draft.leading.unshift(...shared.filter((scope) => !("name" in scope && named.has(scope.name))));
}

/** A bare number that follows at once, or is the rival's, is in the previous unit. */
function inheritUnit(draft: Draft, previous: Draft): void {
  if (draft.form !== "value" || draft.figure?.unit !== null || draft.metric.length > 0) return;
  // What stands in brackets after a ratio is one of its values.
  if (isRelative(baseOf(previous)) && says(draft.head[0], "(")) return;
  if (draft.head.length === 1 || draft.side === "rival")
    draft.figure = { ...draft.figure, unit: previous.figure?.unit ?? null };
}

/** Whether the two figures can be of one metric. "Faster" can only follow a time or a rate. */
function measuresAlike(draft: Draft, previous: Draft): boolean {
  const [base, before] = [baseOf(draft), baseOf(previous)];
  const speed = draft.sense?.direction === "faster" || draft.sense?.direction === "slower";
  if (speed && !(previous.form === "value" && (before === "ms" || isRate(before ?? "")))) return false;
  if (base === before || isRelative(base) || !draft.figure) return true;
  return (isRelative(before) || !previous.figure) && draft.head.length <= 2 && measures(previous, base);
}

const hasOwnMetric = ({ metric, sense }: Draft): boolean =>
  hasFamily(metric) || sense?.family !== undefined || metric.some((run) => !namesMetric(run));

/** A claim that names only a statistic keeps it, and takes the rest of the metric. */
function inheritMetric(draft: Draft, previous: Draft): void {
  const ownStatistic = draft.metric.length > 0;
  draft.metric.push(
    ...previous.metric
      .filter((run) => !says(run[0], "idle") || run.length > 1)
      .map((run) => (ownStatistic ? run.filter((token) => readMetricName(token.text).statistic === null) : run)),
  );
  draft.implied.push(...previous.implied.filter((word) => word !== "idle" || isRelative(baseOf(draft))));
  if (draft.metric.length === 0 && previous.sense?.family) draft.implied.push(previous.sense.family);
  if (draft.metric.length === 0 && isRate(baseOf(previous) ?? "")) draft.implied.push("throughput");
  if (previous.verb && draft.link === "by") draft.verb ??= previous.verb;
}

/** Each step reads what the steps before it have filled in. */
export function inherit(draft: Draft, previous: Draft, earlier: Draft[], tokens: Stretch): void {
  const source = earlier.findLast((other) => other.side !== "rival") ?? previous;
  const ownVerb = draft.parts.verb !== undefined && draft.verb !== undefined;
  inheritRival(draft, previous, earlier, tokens);
  inheritSubject(draft, source);
  inheritChange(draft, previous);
  if (source.parts.verb) draft.parts.verb ??= source.parts.verb;
  inheritScope(draft, previous, ownVerb);
  inheritUnit(draft, previous);
  if (!ownVerb && !hasOwnMetric(draft) && measuresAlike(draft, previous)) inheritMetric(draft, previous);
  if (draft.form === "comparison" && !draft.sense && !draft.verb && previous.sense) draft.sense = previous.sense;
}
