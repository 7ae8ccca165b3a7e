// "Throughput grows 4x from 1 to 16 clients" compares a subject with itself, at two values of one condition.
import type { Scope, Span } from "../../model.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { parseUnit } from "../../quantity/units.ts";
import { type Draft, isMetricSubject } from "./draft.ts";
import { conditionOf } from "./scope.ts";

export interface Step {
  from: Scope;
  to: Scope;
  /** All of its words. */
  span: Span;
  /** It is the subject of its sentence: "Raising the depth from 2 to 8 doubles the rate". */
  isCause: boolean;
}

const COUNT = String.raw`\d{1,3}(?:,\d{3})+|\d{1,7}`;
const NOUN = String.raw`(?!(?:from|to|the|up)\b)\p{L}[\p{L}_-]*`;
const NAME = `${NOUN}(?: ${NOUN})?`;
const MOVING = "going|moving|scaling|increasing|raising|growing|doubling|decreasing|lowering|reducing";
const MOVES = "goes|went|grows|grew|increases|increased|rises|rose|scales|doubles";
const THE = "(?:the )?(?:number of )?";
/** "Raising the depth", or "as the depth grows". */
const LEAD = `(?:(?:when |by )?(?:${MOVING}) (?:up )?${THE}(?:(?<moved>${NAME}) )?|(?:as|when) ${THE}(?<moves>${NAME}) (?:${MOVES}) )`;
/** "1 to 8", "1 thread to 8", "depth 1 to depth 8" or "c=1 → c=8". */
const ENDS = `(?:(?<before>${NAME})[ =])?(?<from>${COUNT})(?: ${NOUN})?? ?(?:to|and|→|->) ?(?:\\k<before>[ =])?(?<to>${COUNT})`;
/** The noun after the last number, which may not go on as a decimal, a ratio or a word. */
const AFTER = String.raw`(?![\p{L}\d%×]|[.,]\d)(?<after> (?:concurrent |parallel |virtual )?${NOUN})?`;
const STEP = new RegExp(
  String.raw`(?<![\p{L}])(?<lead>${LEAD})?(?:from |between |(?<bracket>\())${ENDS}${AFTER}`,
  "giu",
);
/** A cheap test that most sentences fail. */
const HAS_ENDS = /\d(?: \p{L}+)? ?(?:to|and|→|->) ?(?:\p{L}+[ =]){0,2}\d/u;

/** "From 120 to 72 allocations" are two results. */
function isMetric(noun: string): boolean {
  const { family, words } = readMetricName(noun);
  return family !== null && words.length === 0 && conditionOf(noun) === undefined;
}

/** What a step counts is named before its ends, or else after them. */
function stepOf(match: RegExpExecArray, sentence: string): Step | undefined {
  const { lead, moved, moves, before, from = "", to = "", after = "", bracket } = match.groups ?? {};
  const named = moved ?? moves ?? before;
  const noun = (named ?? after.trim()).toLowerCase();
  if (noun === "" || parseUnit(after.trim()) !== undefined || isMetric(noun)) return undefined;
  const end = match.index + match[0].length - (named === undefined ? 0 : after.length);
  if (bracket && sentence[end] !== ")") return undefined;
  const span = { start: match.index, end: bracket ? end + 1 : end };
  const at = (count: string): Scope => ({
    kind: "equals",
    name: conditionOf(noun) ?? noun,
    values: [Number(count.replaceAll(",", ""))],
    text: named === undefined ? `${count} ${noun}` : `${noun} ${count}`,
  });
  const isCause =
    /^\p{L}+ing /u.test(lead ?? "") && !/\p{L}/u.test(sentence.slice(0, span.start)) && sentence[span.end] === " ";
  return { from: at(from), to: at(to), span, isCause };
}

/** The first step that a sentence speaks of. */
export const findStep = (sentence: string): Step | undefined =>
  HAS_ENDS.test(sentence)
    ? [...sentence.matchAll(STEP)].flatMap((match) => stepOf(match, sentence) ?? [])[0]
    : undefined;

/** Spaces stand in its place, so that offsets hold. */
export const withoutStep = (sentence: string, { span: { start, end } }: Step): string =>
  sentence.slice(0, start) + " ".repeat(end - start) + sentence.slice(end);

/** In "Alpha improves throughput 2x from 8 to 64 clients" the gain is over a rival, at each of those loads. */
function isOwnChange(draft: Draft, { isCause }: Step): boolean {
  const { form, figure, baseline, verb } = draft;
  if (form !== "comparison" || !figure || baseline) return false;
  return isCause || (isMetricSubject(draft) && verb?.kind === "change" && verb.root !== "improve");
}

const LOADS = new RegExp(`\\bbetween (${COUNT}) and (?=(?:${COUNT}) (?:concurrent |virtual )?(\\p{L}+))`, "giu");

/** Where it is no step, "between 8 and 64 clients" is the range of "at 8 to 64 clients". */
export const withRanges = (sentence: string): string =>
  sentence.replace(LOADS, (written, from: string, noun: string) =>
    conditionOf(noun.toLowerCase()) === undefined ? written : `at ${from} to `.padStart(written.length),
  );

/** Gives the step's ends to the claims that tell of it, and says whether all of them do. */
export function applyStep(drafts: readonly Draft[], step: Step): boolean {
  const applied = new Set<Draft>();
  for (const [i, draft] of drafts.entries()) {
    const next = drafts[i + 1];
    if (draft.side === "earlier" && next?.form === "value" && (next.link === "to" || next.link === "→")) {
      draft.side = undefined;
      draft.trailing.push(step.from);
      next.trailing.push(step.to);
      applied.add(draft).add(next);
    } else if (isOwnChange(draft, step)) {
      draft.baseline = { kind: "scope", scope: [step.from] };
      draft.trailing.push(step.to);
      applied.add(draft);
    }
  }
  return applied.size > 0 && applied.size === drafts.length;
}
