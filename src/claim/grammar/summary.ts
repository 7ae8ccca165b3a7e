// What a claim says of many rows at once: an average, a total, a count of wins, the lowest.

import type { Claim, Scope } from "../../model.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { isRate } from "../../quantity/units.ts";
import type { Over } from "../../query.ts";
import { GEOMEAN } from "../../vocabulary/cues.ts";
import type { Draft } from "./draft.ts";
import { says, textOf } from "./stretch.ts";

/** Metrics that are sampled within one run, and so have a mean of their own. */
const SAMPLED = /latency|overhead|first|memory|CPU/;
/** A fraction counts cases only before a plural: "2/3 inputs", and not "1/4 the cost". */
const WINS = /^(\w+)(?: (?:out )?of (?:the )?| ?\/ ?(?=\d+ (?!the |of ).*s\b))(\w+)\b ?(.*)$/;
const COUNTS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Whether "on average" is the statistic: "takes 5 ms on average", "less CPU on average than B". */
function namesMean({ summary, form, metric, following, head, trailing }: Draft): boolean {
  const { family, statistic } = readMetricName(textOf(metric.flat()));
  const spread = [...head, ...following].some((token) => says(token, "across"));
  if (!says(summary, "on average") || spread || statistic !== null) return false;
  if (trailing.some(({ kind }) => kind === "every")) return false;
  return (
    form === "value" ||
    (SAMPLED.test(family ?? "") && metric.some((run) => run.at(-1)?.end === (summary?.start ?? 0) - 1))
  );
}

/** "As low as 2 ms" is the lowest row, where "up to" takes the highest. */
function namesLowest({ anchor, figure, form }: Draft): boolean {
  const lowest =
    /^as (?:low|little) as/.test(anchor.word) || (/^as fast as/.test(anchor.word) && figure?.unit?.base === "ms");
  return lowest && (form === "value" || (figure?.value ?? 0) >= 1);
}

/** A time that is never exceeded bounds the maximum, and not the median. A rate that is always kept bounds more than the peak. */
export function settleCeiling({ form, figure, implied, trailing }: Draft): void {
  const denied = /^(?:never|do|does|did|doesn't|didn't)$/.test(figure?.opener ?? "");
  if (form === "value" && denied && figure?.hedge === "at-most" && figure.unit?.base === "ms") implied.push("peak");
  if (form === "value" && denied && figure?.hedge === "at-least" && isRate(figure.unit?.base ?? ""))
    trailing.push({ kind: "every", name: null, text: "never" });
}

/** How the claim's rows combine. Takes the words that say so out of the draft. */
export function settleOver(draft: Draft): Over | undefined {
  const { summary, metric, sense } = draft;
  const isGeomean = ({ text }: { text: string }): boolean => GEOMEAN.test(text);
  if ([...draft.leading, ...draft.trailing].some(isGeomean) || GEOMEAN.test(textOf(metric.flat()))) {
    draft.leading = draft.leading.filter((scope) => !isGeomean(scope));
    draft.trailing = draft.trailing.filter((scope) => !isGeomean(scope));
    draft.metric = metric.map((run) => run.filter(({ word }) => !/^(?:geo|mean$|average$)/.test(word)));
    return "geomean";
  }
  if (namesLowest(draft)) return draft.form === "value" ? "best" : "worst";
  // "An average speedup of 3x".
  const speed = sense?.direction === "faster" || sense?.direction === "slower";
  if (speed && metric.flat().length === 1 && says(metric.flat()[0], "average")) {
    draft.metric = [];
    return "mean";
  }
  if (says(summary, "in total")) return "sum";
  if (namesMean(draft)) draft.implied.push("mean");
  else if (says(summary, "on average")) return "mean";
  else if (says(summary, "overall") && draft.form !== "value") return "mean";
  else if (summary && draft.form !== "value") return "median";
  return undefined;
}

const countOf = (word = ""): number => (COUNTS.includes(word) ? COUNTS.indexOf(word) : Number(word));

/** Takes "on 7 of 9 queries" out of a comparison's scope. */
export function withWins(claim: Claim): Claim {
  if (claim.baseline === null) return claim;
  for (const scope of claim.scope) {
    const [, won, all, noun = ""] = (scope.kind === "words" && WINS.exec(scope.text.toLowerCase())) || [];
    const [count, of] = [countOf(won), countOf(all)];
    if (!(count <= of && of > 1)) continue;
    const cases: Scope = { kind: "words", role: "context", text: noun };
    return { ...claim, wins: { count, of }, scope: claim.scope.map((one) => (one === scope ? cases : one)) };
  }
  return claim;
}
