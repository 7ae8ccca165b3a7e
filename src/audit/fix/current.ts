// What a stale figure would now be.

import type { Checker } from "../../check/checker.ts";
import type { Claim, ClaimResult, Comparison, Grounds, Hedge, Judgement } from "../../model.ts";
import { hasDigits } from "../../quantity/digits.ts";
import { withThousands } from "../../quantity/format.ts";
import { claimTolerance, parseNumber } from "../../quantity/number.ts";
import { atStatistic } from "../../samples.ts";
import { statisticNamed, writtenAsMeans } from "./average.ts";

/** A bound is rounded to the side on which it holds. */
const ROUNDING: Record<Hedge, (value: number) => number> = {
  exact: Math.round,
  about: Math.round,
  "up-to": Math.round,
  "at-least": Math.floor,
  "at-most": Math.ceil,
};

/** Beyond this factor a figure is more likely to be about another set-up than to be stale. */
const LARGEST_DRIFT = 3;

/** Whether the claim names its rows, and has no heading or lead-in that the files may have passed over. */
function namesItsRows({ scope }: Claim): boolean {
  const roles = scope.map((one) => (one.kind === "words" ? one.role : one.kind));
  return !roles.includes("context") && roles.some((role) => role === "equals" || role === "file" || role === "scope");
}

/** A match on grounds of the figure alone never accuses, so it changes nothing either. */
const MAY_FIX: Record<Grounds, boolean> = { pinned: true, aligned: true, history: true, named: true, figure: false };

function onlyComparison({ comparisons }: Judgement): Comparison | undefined {
  const [only, ...others] = comparisons.filter(({ stated }) => stated);
  return others.length === 0 ? only : undefined;
}

/** Whether another row gives a value, by more digits than chance would, so that the words may be at fault and not the figure. */
function fitsAnotherRow({ kind, figure }: Claim, { subject }: Comparison, checker: Checker): boolean {
  if (kind !== "value" || !figure || !hasDigits(figure, 3)) return false;
  const scale = (figure.unit ?? subject.writtenUnit)?.scale ?? 1;
  return [...checker.inSeries(subject.series), ...checker.ofSubject(subject.subject)].some(
    (row) =>
      row.metric === subject.metric &&
      row.unit === subject.unit &&
      Math.abs(((subject.statistic && atStatistic(row, subject.statistic)) || row).value / scale - figure.value) <=
        figure.tolerance,
  );
}

/** Words alone bind less surely than a query, a table's other cells or the source's past. */
function mayMeanOtherRows(claim: Claim, only: Comparison, checker: Checker): boolean {
  const drift = (only.observed ?? 0) / (claim.figure?.value ?? 0);
  return (Math.max(drift, 1 / drift) > LARGEST_DRIFT && !namesItsRows(claim)) || fitsAnotherRow(claim, only, checker);
}

/** "Faster" and "slower" in percent are of either side: 150% more speed is 60% less time. */
const readingsOf = ({ kind, direction }: Claim, observed: number): number[] =>
  kind === "percent" && (direction === "faster" || direction === "slower")
    ? [observed, (100 * observed) / (100 + observed)]
    : [observed];

/** The digits that give `observed`, written like the old ones, with any multiple such as `k`. */
function restated(claim: Claim, observed: number, checker: Checker): string | undefined {
  const { figure } = claim;
  if (!figure) return undefined;
  const [, digits = "", multiple = ""] =
    /^([\d.,]+)(\D*)$/.exec(claim.sentence.slice(figure.span.start, figure.span.end)) ?? [];
  const written = parseNumber(digits);
  if (!written?.value) return undefined;

  const scale = figure.value / written.value;
  const decimals = digits.split(".")[1]?.length ?? 0;
  // `4,900` is written to the hundred; where that is too coarse for the new figure, its last digit is the step.
  const coarse = 10 ** Math.floor(Math.log10(2 * claimTolerance(written)) + 1e-9);
  for (const step of [coarse, 2 * written.precision]) {
    const rounded = ROUNDING[figure.hedge](observed / scale / step) * step;
    const plain = rounded.toFixed(decimals);
    const text = digits.includes(",") ? withThousands(plain) : plain;
    const next = parseNumber(text);
    if (!next?.value) continue;
    const value = next.value * scale;
    if (claim.kind === "ratio" && Math.sign(value - 1) !== Math.sign(figure.value - 1)) continue;
    const corrected = { ...claim, figure: { ...figure, value, tolerance: claimTolerance(next) * scale } };
    if (checker.check(corrected).verdict === "reproduced") return text + multiple;
  }
  return undefined;
}

/**
 * There is none unless exactly one stated comparison is in scope and the claim's direction stands; nor for a range, a
 * figure written in words, or one that was held against a tail or an extreme that its text does not name.
 */
function currentFigures(result: ClaimResult, byMean: boolean, checker: Checker): string[] {
  const { claim, grounds, verdict } = result;
  const only = onlyComparison(result);
  if (!claim?.figure || claim.figure.high !== null || claim.kind === "parity" || !only) return [];
  if (!grounds || !MAY_FIX[grounds] || (verdict !== "not-reproduced" && verdict !== "understated")) return [];
  const named = statisticNamed(claim);
  const isAverage = /^(?:mean|p50)$/.test(only.subject.statistic ?? "mean") || only.subject.metric === "memory";
  if (grounds === "named" && ((!named && !isAverage) || mayMeanOtherRows(claim, only, checker))) return [];

  // Cells that were found by their figures would not be found by the new one, so the verdict's query holds them.
  const found = grounds === "aligned" || grounds === "history";
  const held = { ...claim, query: found ? (result.query ?? undefined) : claim.query };
  const averaged: Claim = { ...held, query: { ...held.query, statistic: "mean" } };
  const atMean = byMean && !statisticNamed(held) ? onlyComparison(checker.check(averaged)) : undefined;
  const { observed, outcome } = atMean ?? only;
  if (!observed || observed < 0 || outcome === "reversed") return [];
  return readingsOf(claim, observed).flatMap((value) => restated(atMean ? averaged : held, value, checker) ?? []);
}

/** Gives each figure of a document that the files no longer match the digits that they would. */
export function withCurrentFigures(
  results: readonly ClaimResult[],
  checkerAt: (index: number) => Checker,
): ClaimResult[] {
  const byMean = writtenAsMeans(results);
  return results.map((result, index) => {
    const current = result.figureAt && currentFigures(result, byMean(result), checkerAt(index));
    return current?.length ? { ...result, currentFigures: current } : result;
  });
}
