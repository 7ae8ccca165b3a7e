// The rows that a quoted figure is judged on: the one that gives it, and all others that its words cover as well.
import { isSummary } from "../../bind/cases.ts";
import { columnOf } from "../../bind/column.ts";
import { ABOUT } from "../../check/against.ts";
import type { Combining } from "../../check/aggregate.ts";
import type { Checker } from "../../check/checker.ts";
import type { Claim, ClaimedFigure } from "../../model.ts";
import { hasDigits } from "../../quantity/digits.ts";
import { groupBy } from "../../quantity/grouping.ts";
import type { Found } from "../bound.ts";
import { bindingOfAll, inTermsOf, queryForAll } from "../bound.ts";
import type { Checked } from "../checked.ts";
import { mayNameSome } from "./objections.ts";
import type { Origin } from "./origins.ts";
import { isRemote } from "./reach.ts";
import { measureOf, ownLabels } from "./siblings.ts";

/** Scores that are this close fit the words as well as each other. */
export const ALIKE = 0.25;

/** A tilde is often put before the very digits of the source, so a hedge widens nothing. */
export const rounds = (observed: number, value: number, { tolerance }: ClaimedFigure): boolean =>
  Math.abs(observed - value) <= tolerance * (1 + 1e-9);

export const isCutOff = (observed: number, { value, tolerance, high }: ClaimedFigure): boolean =>
  high === null && observed > value + tolerance && observed < value + 2 * tolerance;

const isBound = ({ hedge }: ClaimedFigure): boolean => hedge.startsWith("at-");

/** A cell that equals a bound is more likely a copy of it, as a target, than a result. */
const isWithin = (observed: number, { value, hedge }: ClaimedFigure): boolean =>
  hedge === "at-least" ? observed > value : observed < value;

/** A bound is quoted from a figure that was rounded to the safe side: "over 2,400x" from 2,459. */
export const isQuoted = (observed: number, figure: ClaimedFigure): boolean =>
  isBound(figure)
    ? figure.high === null && isWithin(observed, figure) && Math.abs(observed - figure.value) < 2 * figure.tolerance
    : rounds(observed, figure.value, figure) || isCutOff(observed, figure);

const isAbout = (observed: number, { value, hedge }: ClaimedFigure): boolean =>
  hedge === "about" && Math.abs(observed - value) <= ABOUT * value;

/** Origins of one kind have the same measure and the same sides, and differ only in their case. */
export function kindOf({ cell, baseline, factor }: Origin): string {
  const sides = baseline ? [ownLabels(cell, baseline), ownLabels(baseline, cell)].flat().map(({ id }) => id) : [];
  const column = columnOf(cell)?.id;
  return [measureOf(cell), cell.series, factor, ...(baseline ? sides : [cell.metric, column])].join();
}

/** A range may also run over several subjects, each against the one baseline. */
const baselineOf = ({ cell, baseline }: Origin): string =>
  [
    measureOf(cell),
    baseline?.labels.map(({ id }) => id),
    baseline && ownLabels(cell, baseline).map(({ axis }) => axis),
  ].join();

/** A bare number that both sides share is something that they were run with, and a published 1x marks the baseline. */
const isNoCase = ({ cell, baseline }: Origin): boolean =>
  baseline ? cell.unit === "" && cell.value === baseline.value : cell.unit === "x" && cell.value === 1;

/** The rows that the words cover as well as this one, each with the reading that is nearest to the figure. */
function coveredWith(
  origin: Origin,
  all: readonly Origin[],
  { value }: ClaimedFigure,
  keyOf: (origin: Origin) => string,
): Origin[] {
  const kind = keyOf(origin);
  const alike = all.filter(
    (one) =>
      !isNoCase(one) &&
      one.cell.series === origin.cell.series &&
      one.score > origin.score - ALIKE &&
      keyOf(one) === kind,
  );
  const gap = ({ observed }: Origin): number => Math.abs(observed - value);
  return [...groupBy(alike, ({ cell }) => cell.labels.map(({ id }) => id).join()).values()].flatMap(
    (readings) => readings.sort((a, b) => gap(a) - gap(b))[0] ?? [],
  );
}

/** A range's precision is that of its lower end, which may be the rounder: "70 to 95". */
const topSlack = ({ high, tolerance }: ClaimedFigure): number =>
  Number.isInteger(high) && (high ?? 0) % 10 !== 0 ? Math.min(tolerance, 0.5) : tolerance;

/** Nobody says that every row has the same four digits: the "every" is then of something else. */
const isOfAllRows = (claim: Claim, figure: ClaimedFigure): boolean =>
  claim.scope.some((scope) => scope.kind === "every" && !isRemote(scope, claim)) && !hasDigits(figure, 4);

export interface Rows {
  rows: Origin[];
  /** How many rows the words cover, where an unplaced word was taken to pick some of them. */
  covered: number;
}

/** The rows to judge the claim on. Its own figure may not pick the one that suits it out of several. */
export function rowsFor(origin: Origin, all: readonly Origin[], claim: Claim, figure: ClaimedFigure): Rows | undefined {
  const isOfAll = isOfAllRows(claim, figure);
  const isOfOne = origin.isWritten || isSummary(origin.cell) || claim.kind === "value" || figure.hedge === "up-to";
  if (figure.high === null && isOfOne && !isOfAll && !isBound(figure)) return { rows: [origin], covered: 1 };
  return (
    rowsAmong(coveredWith(origin, all, figure, kindOf), origin, claim, figure) ??
    (figure.high !== null && origin.baseline
      ? rowsAmong(coveredWith(origin, all, figure, baselineOf), origin, claim, figure)
      : undefined)
  );
}

function rowsAmong(rows: Origin[], origin: Origin, claim: Claim, figure: ClaimedFigure): Rows | undefined {
  const isOfAll = isOfAllRows(claim, figure);
  if (isBound(figure))
    return rows.every(({ observed }) => isWithin(observed, figure)) ? { rows, covered: rows.length } : undefined;
  const inside = rows.filter(({ observed }) =>
    figure.high === null
      ? rounds(observed, figure.value, figure) || isCutOff(observed, figure) || isAbout(observed, figure)
      : observed >= figure.value - figure.tolerance && observed <= figure.high + topSlack(figure),
  );
  const hasTop =
    figure.high === null || inside.some(({ observed }) => observed >= (figure.high ?? 0) - topSlack(figure));
  const isTelling = hasDigits(figure, figure.high === null ? 3 : 2);
  const isPicked = !isOfAll && isTelling && mayNameSome(claim, origin);
  return hasTop && (inside.length === rows.length || isPicked) ? { rows: inside, covered: rows.length } : undefined;
}

/** The pass that the rows give, one by one or combined as `over` says. */
export function judge(
  rows: readonly Origin[],
  given: Claim,
  figure: ClaimedFigure,
  checker: Checker,
  over?: Combining,
): Checked | undefined {
  const [origin] = rows;
  if (!origin) return undefined;
  const inTerms = ({ cell, baseline, factor }: Origin): Found =>
    baseline
      ? [cell, baseline]
      : [inTermsOf({ figure }, { cell: { ...cell, value: Math.abs(cell.value) }, factor }).cell];
  const binding = bindingOfAll(rows.map(inTerms), () => ({
    ...queryForAll(
      rows.map(({ cell, baseline }) => [cell, baseline]),
      checker.catalog,
    ),
    ...(over && { over }),
  }));
  // A ratio that a file publishes is copied like any value.
  const claim: Claim = origin.baseline ? given : { ...given, kind: "value", direction: null, baseline: null };
  const isOpen = origin.baseline && origin.cell.better === null && !/^(?:lower|higher)$/.test(claim.direction ?? "");
  const direction = isOpen ? (origin.cell.value < (origin.baseline?.value ?? 0) ? "lower" : "higher") : claim.direction;
  const metric = { ...claim.metric, statistic: origin.cell.statistic };
  const judgement = checker.checkBound({ ...claim, direction, metric, over }, [binding], "figure");
  const holds = judgement.verdict === "reproduced" || judgement.verdict === "unstated";
  return holds && judgement.grounds === "figure" ? { claim: { ...claim, direction }, judgement } : undefined;
}
