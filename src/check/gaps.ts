// Why a verdict that the arithmetic gives may still not be safe to state.

import type { Pair } from "../bind/binding.ts";
import type { Claim, Comparison, Measurement, Problem } from "../model.ts";
import { formatConditions } from "../quantity/format.ts";
import { groupBy } from "../quantity/grouping.ts";
import { wantsLower } from "../sense.ts";
import { sidesOf } from "../sides.ts";
import { summarise } from "../stats/summary.ts";
import { LOAD } from "../vocabulary/scope.ts";
import { assess } from "./outcome.ts";
import { trialOf } from "./outrank.ts";

const NEAR_LOAD = 1.25;
const HINT = "Name the baselines or the conditions that the claim is about.";

/** "90% of the throughput" may boast of how near it comes, or tell how far it lags: only the figure itself is safe. */
export function twoWays({ kind, figure, direction }: Claim, comparisons: Comparison[]): Problem | undefined {
  if (
    kind !== "ratio" ||
    !figure ||
    figure.minimised ||
    figure.value >= 1 ||
    figure.high !== null ||
    figure.hedge.startsWith("at-")
  )
    return undefined;
  const stated = comparisons.filter(
    (one) =>
      one.stated &&
      one.counted &&
      (one.subject.better === "higher" || (direction === "faster" && one.outcome !== "reversed")),
  );
  const isLower = ({ outcome }: Comparison): boolean => outcome === "exceeds" || outcome === "differs";
  const isHigher = ({ outcome }: Comparison): boolean => outcome === "short" || outcome === "reversed";
  if (stated.some(isLower) === stated.some(isHigher)) return undefined;
  const message = `rows give a ${stated.some(isLower) ? "smaller" : "larger"} share than is claimed, and the sentence does not say whether that bears it out`;
  return { message, hint: 'Write "at least" or "at most" before the figure.', span: figure.span };
}

/** A load that the claim lists and no row has. */
export function unmeasuredLoad({ scope }: Claim, comparisons: Comparison[]): Problem | undefined {
  for (const one of scope) {
    if (one.kind === "between" && LOAD.includes(one.name)) {
      const loads = comparisons.flatMap(({ conditions }) => conditions[one.name] ?? []).map(Number);
      const end = [one.low, one.high].find(
        (bound) =>
          bound > 1 &&
          Number.isFinite(bound) &&
          Number.isInteger(bound) &&
          !(loads.some((load) => load <= bound * NEAR_LOAD) && loads.some((load) => load >= bound / NEAR_LOAD)),
      );
      if (end !== undefined && Number.isFinite(one.high) && one.low > 0)
        return {
          message: `it holds where it was measured, but no row comes near ${formatConditions({ [one.name]: end })}`,
          hint: HINT,
          span: one.span,
        };
    }
    if (one.kind !== "equals" || one.values.length < 2 || !LOAD.includes(one.name)) continue;
    const lacking = one.values.find((value) => !comparisons.some(({ conditions }) => conditions[one.name] === value));
    if (lacking !== undefined)
      return {
        message: `it holds where it was measured, but no row has ${formatConditions({ [one.name]: lacking })}`,
        hint: HINT,
        span: one.span,
      };
  }
  return undefined;
}

/** "Always" and "in every trial" are about each sample, and the verdict only about their middle. */
export function exception(claim: Claim, comparisons: Comparison[]): Problem | undefined {
  const isOfAll = claim.scope.some((one) => one.kind === "every" && one.name === null);
  const fails = ({ subject, baseline, stated }: Comparison): boolean => {
    // What was only guessed to be repeats may be cases, each of which a claim is about.
    const values = stated && (isOfAll || subject.guessed !== undefined) ? subject.samples?.values : undefined;
    if (!values || (claim.kind !== "rank" && !claim.figure?.hedge.startsWith("at-"))) return false;
    if (baseline && subject.samples?.kind !== "repeats") return false;
    if (!baseline && claim.metric.statistic !== null && subject.samples?.kind !== "repeats") return false;
    const single = (side: Measurement, value = side.value) => ({
      at: { ...side, value, samples: undefined },
      loaded: side,
    });
    const tried = baseline ? Array.from(values.slice(0, 1000)) : [summarise(values, "min"), summarise(values, "max")];
    return tried.some(
      (value, i) =>
        assess(claim, single(subject, value), baseline && single(baseline, baseline.samples?.values[i])).outcome !==
        "matches",
    );
  };
  return comparisons.some(fails)
    ? {
        message: "it holds on the average, but not in every sample",
        hint: 'Name a statistic, or leave out the word for "every".',
      }
    : undefined;
}

/** "The fastest" and "in every test" reach beyond the rows that could be paired, to the rivals' rows that could not. */
export function untested(
  claim: Claim,
  comparisons: Comparison[],
  unpaired: readonly Measurement[],
): Problem | undefined {
  const everywhere = claim.scope.some(({ kind }) => kind === "every");
  const [first] = comparisons;
  if (!first || (!everywhere && claim.baseline?.kind !== "best")) return undefined;
  const kindOf = ({ series, qualifiers, unit }: Measurement): string => [series, qualifiers, unit].join("\0");
  const compared = new Set(comparisons.flatMap(sidesOf).map(kindOf));
  const sign = wantsLower(claim, first.subject) ? 1 : -1;
  const isAhead = (row: Measurement): boolean => comparisons.some((one) => sign * (row.value - one.subject.value) < 0);
  const gap = unpaired.find((row) => compared.has(kindOf(row)) && (everywhere || isAhead(row)));
  if (!gap) return undefined;
  const lacking = gap.subject === first.subject.subject ? "the other side" : first.subject.subject;
  return {
    message: `it holds wherever both sides were measured, but ${gap.subject} has a result for ${formatConditions(gap.conditions) || "another case"} and ${lacking} has none`,
    hint: HINT,
  };
}

/** Nothing is "the fastest" beside a result that could not be read. */
export function unread({ baseline }: Claim, pairs: readonly Pair[]): Problem | undefined {
  const place =
    baseline?.kind === "best"
      ? pairs.find(({ subject }) => subject.at.sheet.unread)?.subject.at.sheet.unread
      : undefined;
  return (
    place && {
      message: `it holds among the rows that were read, but the one at ${place.file}:${place.line} could not be`,
      hint: HINT,
    }
  );
}

/** A document's value that its source has, digit for digit, was taken from there and not from the rows that were read. */
export function inUnreadText({ kind, figure, document }: Claim, pairs: readonly Pair[]): Problem | undefined {
  if (kind !== "value" || !figure || document === undefined) return undefined;
  const cell = pairs.find(({ subject: { at } }) => {
    const { authority, loose } = at.copiedFrom ?? at.sheet;
    return authority !== "document" && loose?.has(figure.value);
  });
  return (
    cell && {
      message: `the rows that fit do not give the figure, but ${cell.subject.at.sources[0]?.file} has it in text that was not read as a result`,
      hint: "If the rows are meant, say so with a query.",
    }
  );
}

export function tooCoarse(comparisons: Comparison[]): Problem | undefined {
  if (!comparisons.some(({ coarse, counted }) => coarse && counted)) return undefined;
  return {
    message: "the figures in the files have too few digits to tell",
    hint: "Publish the results with more digits.",
  };
}

/** Four digits. */
const PRECISE = 2000;

/** A figure of many digits that one experiment gives throughout was taken from it, and says nothing of the others. */
export function oneExperiment({ figure }: Claim, comparisons: Comparison[]): Problem | undefined {
  if (figure?.hedge !== "exact" || figure.high !== null || figure.value < PRECISE * figure.tolerance) return undefined;
  const rows = comparisons.filter(({ counted, stated }) => counted && stated);
  const experiments = [...groupBy(rows, ({ subject }) => subject.series).values()];
  const [source] = experiments.find((alike) => alike.every(({ outcome }) => outcome === "matches")) ?? [];
  if (!source) return undefined;
  return {
    message: `${source.subject.sources[0]?.file} gives the figure, other experiments that fit the words do not, and the claim does not say which it is about`,
    hint: "Name the experiment, or give its file as a query's `from`.",
  };
}

/** Trials scatter, so a figure for all of them is not contradicted by some. */
export function onlyTrials(comparisons: Comparison[]): Problem | undefined {
  const trials = comparisons.filter(({ counted }) => counted).map(trialOf);
  if (trials.includes(undefined) || new Set(trials).size < 2) return undefined;
  return {
    message: "the rows are single trials, and only some of them give it",
    hint: "Say how they combine, with a query's `over`.",
  };
}
