import type { Claim, Comparison, Verdict } from "../model.ts";
import { inNaturalOrder } from "../quantity/words.ts";
import { FIFTH } from "./against.ts";

export { holds as passes } from "../verdict.ts";

export const accuses = (verdict: Verdict): boolean => verdict === "partial" || verdict === "not-reproduced";

/** Whether one comparison gives what is claimed, or more. */
export const bearsOut = ({ outcome }: Pick<Comparison, "outcome">): boolean =>
  outcome === "matches" || outcome === "exceeds";

const NEAR_VALUE = 0.01;

const versionOf = ({ subject }: Comparison): string =>
  String(subject.conditions.version ?? subject.annotations.version ?? "");

function bestOnly(comparisons: Comparison[], size: (comparison: Comparison) => number): Comparison[] {
  const counted = comparisons.filter((one) => one.counted);
  const stated = counted.filter((one) => one.stated);
  const [best] = (stated.length > 0 ? stated : counted).toSorted((a, b) => size(b) - size(a));
  // Rows that state too little stay as they are: they never outweigh a stated one, and the report names them.
  return comparisons.map((one) =>
    one === best || (!one.stated && stated.length > 0) ? one : { ...one, counted: false },
  );
}

/** Applies the rules that look across comparisons: "up to", "peak throughput", and values within 1% of a match. */
export function weigh(claim: Claim, comparisons: Comparison[]): Comparison[] {
  const { kind, figure, metric } = claim;
  const over = claim.query?.over ?? claim.over;
  if (over === "best" || over === "worst") {
    const merit = ({ advantage, subject }: Comparison): number =>
      advantage ?? (subject.better === "higher" ? subject.value : -subject.value);
    return bestOnly(comparisons, (one) => (over === "best" ? merit(one) : -merit(one)));
  }
  // The top of a range of times is no boast.
  const boastsOfTop = kind === "value" ? comparisons[0]?.subject.better === "higher" : kind !== "parity";
  if (figure && figure.high !== null && boastsOfTop && !figure.hedge.startsWith("at-")) {
    const top = figure.high;
    const reached = comparisons.some(({ counted, observed }) => counted && (observed ?? 0) >= (1 - FIFTH) * top);
    if (!reached)
      return comparisons.map((one) =>
        bearsOut(one) ? { ...one, outcome: "short", reading: "no row comes near the top of the range" } : one,
      );
  }
  if (figure?.hedge === "up-to") {
    const versions = comparisons.filter(({ stated }) => stated).map(versionOf);
    const newest = versions.sort(inNaturalOrder).at(-1) ?? "";
    const current = comparisons.map((one) =>
      [newest, ""].includes(versionOf(one)) || newest === "" ? one : { ...one, counted: false },
    );
    const sign = kind === "ratio" && figure.value < 1 ? -1 : 1;
    return bestOnly(current, ({ observed }) => sign * (observed ?? 0));
  }
  if (metric.statistic === "max" && comparisons[0]?.subject.metric === "throughput")
    return bestOnly(comparisons, ({ subject }) => subject.value);
  if (kind !== "value" || figure?.high !== null || figure.hedge.startsWith("at-")) return comparisons;
  const matched = comparisons
    .filter(({ stated, outcome }) => stated && outcome === "matches")
    .map(({ subject }) => subject.value);
  const isNear = ({ subject }: Comparison): boolean =>
    matched.some((value) => Math.abs(subject.value - value) <= NEAR_VALUE * Math.abs(value));
  return comparisons.map((one) =>
    one.outcome === "differs" && isNear(one) ? { ...one, outcome: "matches", reading: "within 1% of a match" } : one,
  );
}

/** The first row of the table of verdicts that applies. */
export function verdictOf(claim: Claim, comparisons: readonly Comparison[]): Verdict {
  const counted = comparisons.filter((one) => one.counted);
  const stated = counted.filter((one) => one.stated);
  if (counted.length === 0) return "no-evidence";
  if (stated.length > 0 && stated.every(bearsOut))
    return stated.some(({ outcome }) => outcome === "matches") ? "reproduced" : "understated";
  if (stated.some(bearsOut)) return claim.scope.some(({ kind }) => kind === "every") ? "not-reproduced" : "partial";
  if (stated.length > 0) return "not-reproduced";
  if (counted.some(bearsOut)) return "unstated";
  const namesCondition = claim.scope.some(
    (scope) => scope.kind !== "file" && (scope.kind !== "words" || scope.role === "scope"),
  );
  return namesCondition || counted.every(({ missing }) => missing.includes("statistic"))
    ? "no-evidence"
    : "not-reproduced";
}
